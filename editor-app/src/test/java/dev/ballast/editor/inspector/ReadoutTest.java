package dev.ballast.editor.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.backend.JointKind;
import dev.ballast.component.Collider;
import dev.ballast.component.Joint;
import dev.ballast.component.RigidBody;
import dev.ballast.component.ShapeKind;
import dev.ballast.project.Project;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import dev.ballast.simulation.Simulation;
import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class ReadoutTest {
    @Test
    void aHingeReportsItsAngleInDegreesAndAGroupReportsNothing() {
        Entity wheel = Entity.of("wheel")
                .with(Collider.SHAPE, ShapeKind.SPHERE)
                .with(RigidBody.ANGULAR_DAMPING, 0.0)
                .with(RigidBody.ANGULAR_VELOCITY, new Vector3d(Math.toRadians(90), 0, 0));
        Entity axle = Entity.of("axle").with(Joint.KIND, JointKind.REVOLUTE).with(Joint.BODY2, "wheel");

        try (Simulation simulation = Simulation.start(Scene.of(wheel, axle, Entity.of("group")), Project.defaults())) {
            for (int step = 0; step < 30; step++) {
                simulation.step();
            }

            assertThat(Readout.of(simulation.frame(), List.of(), "axle")).containsEntry("Joint position", "45.0°");
            assertThat(Readout.of(simulation.frame(), List.of(), "wheel"))
                    .containsEntry("Spin (°/s)", "90.0,  0.0,  0.0");
            assertThat(Readout.of(simulation.frame(), List.of(), "group")).isEmpty();
        }
    }
}
