package dev.ballast.editor.plot;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.component.Collider;
import dev.ballast.component.RigidBody;
import dev.ballast.editor.play.Ghost;
import dev.ballast.project.Project;
import dev.ballast.recording.Recorder;
import dev.ballast.recording.Recording;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.joml.Vector3d;

/** Recorded runs for the tests of plots. */
final class Runs {
    static final double G = 9.81;
    static final double STEP = 1.0 / 60;

    private Runs() {}

    static Entity box(String id, double x, double y) {
        return Entity.of(id)
                .with(Entity.POSITION, new Vector3d(x, y, 0))
                .with(Collider.COMPONENT)
                .with(RigidBody.MASS, 2.0)
                .with(RigidBody.LINEAR_DAMPING, 0.0)
                .with(RigidBody.ANGULAR_DAMPING, 0.0);
    }

    static Entity floor() {
        return Entity.of("floor")
                .with(Entity.POSITION, new Vector3d(0, -0.5, 0))
                .with(Collider.SIZE, new Vector3d(2000, 1, 10));
    }

    static Recorder start(Scene scene) {
        return new Recorder(Blueprint.of(scene, Project.defaults()), Recorder.BUDGET);
    }

    static Recording run(Recorder recorder, int steps) {
        IntStream.range(0, steps).forEach(step -> recorder.step());
        return recorder.recording();
    }

    static Recording record(Scene scene, int steps) {
        try (Recorder recorder = start(scene)) {
            return run(recorder, steps);
        }
    }

    static Plot plot(Recording run, List<Ghost> ghosts, Set<Quantity> chosen, String... selected) {
        return Plot.of(run, ghosts, run.at(0).frame(), List.of(selected), chosen);
    }
}
