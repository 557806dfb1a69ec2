package dev.ballast.contract;

import dev.ballast.backend.BodyState;
import dev.ballast.file.ProjectFile;
import dev.ballast.file.SceneFile;
import dev.ballast.geometry.Dimension;
import dev.ballast.project.Project;
import dev.ballast.scene.Scene;
import dev.ballast.simulation.Command;
import dev.ballast.simulation.Hit;
import dev.ballast.simulation.QueryFilter;
import dev.ballast.simulation.Ray;
import dev.ballast.simulation.Simulation;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.Optional;
import org.joml.Vector3d;

/** The example of docs/embedding.md. */
final class EmbeddingExample {
    private EmbeddingExample() {}

    static void play(Path file, PrintStream out) throws IOException {
        Project project = ProjectFile.projectOf(file);
        Scene scene = SceneFile.read(file, project.components());
        try (Simulation simulation = Simulation.start(scene, project)) {
            simulation.onEvent(event -> out.println(event.type().key() + " " + event.a()));
            simulation.push(Command.impulse("crate", new Vector3d(0, 5, 0)));
            for (int frame = 0; frame < 180; frame++) {
                simulation.advance(1.0 / 60); // Your frame's real time.
            }
            BodyState crate = simulation.frame().body("crate").orElseThrow();
            Ray down = Ray.of(crate.position(), new Vector3d(0, -1, 0), 10);
            Optional<Hit> below = simulation.queries(Dimension.THREE_D).castRay(down, QueryFilter.SOLIDS);
            below.ifPresent(hit -> out.println("The crate stands on " + hit.entity()));
        }
    }
}
