package dev.ballast.editor.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.backend.JointKind;
import dev.ballast.component.Collider;
import dev.ballast.component.Joint;
import dev.ballast.component.RigidBody;
import dev.ballast.component.ShapeKind;
import dev.ballast.component.Space2d;
import dev.ballast.editor.play.Touches;
import dev.ballast.project.Project;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import dev.ballast.simulation.Command;
import dev.ballast.simulation.Simulation;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class ReadoutTest {
    @Test
    void aFlatBodyAndItsJointNameThe2dEngineAndSayWhenTheyAreBrokenOrStripped() {
        Entity disc = Entity.of("disc")
                .with(Space2d.COMPONENT)
                .with(Collider.COMPONENT)
                .with(RigidBody.COMPONENT);
        Entity pin = Entity.of("pin").with(Joint.BODY2, "disc").with(Joint.BREAK_FORCE, 1.0);

        try (Simulation simulation = Simulation.start(Scene.of(disc, pin), Project.defaults())) {
            simulation.step();
            simulation.step();
            assertThat(readout(simulation, "pin"))
                    .containsEntry("Joint", "Broken")
                    .extractingByKey("Engine")
                    .asString()
                    .startsWith("Box2D");
            assertThat(readout(simulation, "disc")).containsEntry("Spin (°/s)", "0.0");

            simulation.push(Command.strip("disc"));
            simulation.step();
            assertThat(readout(simulation, "disc")).containsEntry("State", "Stripped from the world");
        }
    }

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

            assertThat(readout(simulation, "axle")).containsEntry("Joint position", "45.0°");
            assertThat(readout(simulation, "wheel")).containsEntry("Spin (°/s)", "90.0,  0.0,  0.0");
            assertThat(readout(simulation, "group")).isEmpty();
        }
    }

    @Test
    void aJointShowsItsLoad() {
        Scene scene = Scene.of(
                Entity.of("arm")
                        .with(Entity.POSITION, new Vector3d(2, 0, 0))
                        .with(Collider.SIZE, new Vector3d(1))
                        .with(RigidBody.MASS, 1.0),
                Entity.of("weld").with(Joint.KIND, JointKind.FIXED).with(Joint.BODY2, "arm"));
        try (Simulation simulation = Simulation.start(scene, Project.defaults())) {
            IntStream.range(0, 20).forEach(step -> simulation.step());
            assertThat(readout(simulation, "weld"))
                    .containsEntry("Joint force", "9.81 N")
                    .extractingByKey("Joint torque")
                    .asString()
                    .matches("19\\.6\\d N·m");
        }
    }

    private static Map<String, String> readout(Simulation simulation, String id) {
        return Readout.of(simulation.frame(), Touches.of(simulation, id), simulation.jointLoad(id));
    }
}
