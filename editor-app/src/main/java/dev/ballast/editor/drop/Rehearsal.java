package dev.ballast.editor.drop;

import dev.ballast.backend.BodyState;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.blueprint.BodyPlan;
import dev.ballast.component.RigidBody;
import dev.ballast.geometry.Pose;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import dev.ballast.simulation.Frame;
import dev.ballast.simulation.Simulation;
import dev.ballast.simulation.internal.Overseer;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Plays a drop's result as it will be played. A heap that only the drop's damping holds up, or that only creeps, gives way here. */
final class Rehearsal {
    private static final double SECONDS = 4;
    /** In metres and half-radians. */
    private static final double TOLERATED = 0.015;

    private Rehearsal() {}

    /**
     * Returns where the props end, or nothing if they all stay.
     *
     * @param dropped the drop's scene with the props where they came to rest
     */
    static Map<String, Pose> slipsOf(Scene dropped, List<String> props, Blueprint authored) {
        Scene played = dropped;
        for (String id : props) {
            Entity own = authored.scene().entity(id);
            played = played.update(
                    id,
                    prop -> prop.with(RigidBody.LINEAR_DAMPING, own.get(RigidBody.LINEAR_DAMPING))
                            .with(RigidBody.ANGULAR_DAMPING, own.get(RigidBody.ANGULAR_DAMPING))
                            .with(RigidBody.CCD, own.get(RigidBody.CCD)));
        }
        try (Simulation simulation =
                Simulation.start(played, authored.project().withRole(Overseer.class, Overseer.NONE))) {
            while (simulation.stepCount() * simulation.stepSeconds() < SECONDS
                    && !Thread.currentThread().isInterrupted()
                    && !props.stream()
                            .flatMap(id -> simulation.body(id).stream())
                            .allMatch(BodyState::isSleeping)) {
                simulation.step();
            }
            Frame end = simulation.frame();
            List<BodyPlan> bodies = props.stream()
                    .flatMap(id -> end.blueprint().body(id).stream())
                    .toList();
            return bodies.stream().allMatch(body -> end.poseOf(body).isCloseTo(body.pose(), TOLERATED))
                    ? Map.of()
                    : bodies.stream().collect(Collectors.toMap(BodyPlan::id, end::poseOf));
        }
    }
}
