package dev.ballast.editor.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.advice.internal.Checkup;
import dev.ballast.backend.JointAxis;
import dev.ballast.backend.JointKind;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.blueprint.JointState;
import dev.ballast.component.Collider;
import dev.ballast.component.Joint;
import dev.ballast.component.RigidBody;
import dev.ballast.component.Space2d;
import dev.ballast.geometry.Dimension;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.project.Project;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import dev.ballast.simulation.Frame;
import dev.ballast.simulation.Simulation;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReadyMadeTest {
    private static List<ReadyMade> moving() {
        return Stream.of(ReadyMade.bodies(), ReadyMade.assemblies(), FlatObjects.all())
                .flatMap(List::stream)
                .toList();
    }

    private static Scene parts(String name) {
        return moving().stream()
                .filter(object -> object.name().equals(name))
                .findFirst()
                .orElseThrow()
                .parts();
    }

    private static Entity plank() {
        return parts("Plank").entity("Plank");
    }

    private static Entity floor() {
        return Parts.box(Parts.part("floor", 0, -0.5, 0), 100, 1, 100);
    }

    private static Scene flat(Scene parts) {
        Scene scene = Scene.of(Entity.of("space").with(Space2d.COMPONENT)).add(floor(), "space");
        for (Entity part : parts.entities()) {
            scene = scene.add(part, parts.parent(part.id()).orElse("space"));
        }
        return scene;
    }

    private static Simulation run(Scene scene, Dimension world, String engine, int steps) {
        Project project =
                Project.defaults().withSettings(PhysicsSettings.DEFAULTS.with(PhysicsSettings.backend(world), engine));
        Simulation simulation = Simulation.start(scene, project);
        IntStream.range(0, steps).forEach(step -> simulation.step());
        return simulation;
    }

    @Test
    void everyReadyMadeBodyMatchesAPreset() {
        for (ReadyMade object : moving()) {
            object.parts().entities().stream()
                    .filter(part -> part.has(RigidBody.COMPONENT))
                    .forEach(body -> assertThat(new Matter(object.parts(), List.of(body.id())).presets())
                            .as(body.id())
                            .singleElement()
                            .matches(Optional::isPresent));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"jolt", "bullet"})
    void aBridgeOfTenPlanksCarriesABarrel(String engine) {
        Scene bridge = Scene.of(parts("Barrel").entity("Barrel").with(Entity.POSITION, new Vector3d(2, 0.5, 0)));
        for (int i = 0; i <= 10; i++) {
            Entity hinge = Parts.part("hinge" + i, 0.45 * i - 0.225, 0, 0)
                    .with(Joint.KIND, JointKind.REVOLUTE)
                    .with(Joint.AXIS, new Vector3d(0, 0, 1))
                    .with(Joint.BODY2, "plank" + Math.min(i, 9));
            bridge = bridge.add(i % 10 == 0 ? hinge : hinge.with(Joint.BODY1, "plank" + (i - 1)));
            if (i < 10) {
                bridge = bridge.add(plank().withId("plank" + i).with(Entity.POSITION, new Vector3d(0.45 * i, 0, 0)));
            }
        }

        try (Simulation simulation = run(bridge, Dimension.THREE_D, engine, 300)) {
            assertThat(simulation
                            .frame()
                            .blueprint()
                            .body("plank0")
                            .orElseThrow()
                            .mass()
                            .mass())
                    .isCloseTo(0.4 * 0.08 * 1.4 * 600, within(1e-6));
            assertThat(simulation.frame().worldPose("Barrel").position().y()).isBetween(-0.5, 0.5);
            IntStream.rangeClosed(0, 10)
                    .forEach(i -> assertThat(simulation
                                    .frame()
                                    .joint("hinge" + i)
                                    .orElseThrow()
                                    .gap())
                            .isLessThan(0.03));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"box2d", "dyn4j"})
    void theCarReachesItsWheelsSpeedUpATenDegreeSlope(String engine) {
        Scene slope = flat(parts("Car"))
                .update("space", space -> space.with(Entity.ROTATION, new Quaterniond().rotateZ(Math.toRadians(10))));

        try (Simulation simulation = run(slope, Dimension.TWO_D, engine, 180)) {
            assertThat(simulation
                            .frame()
                            .body("Chassis")
                            .orElseThrow()
                            .linearVelocity()
                            .x())
                    .isCloseTo(2 * Math.PI * 0.36 * Math.cos(Math.toRadians(10)), within(0.1));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"box2d", "dyn4j"})
    void aDroppedWheelStaysDown(String engine) {
        Scene dropped =
                flat(parts("Wheel")).update("Wheel", wheel -> wheel.with(Entity.POSITION, new Vector3d(0, 1.36, 0)));

        try (Simulation simulation = run(dropped, Dimension.TWO_D, engine, 45)) {
            assertThat(simulation.frame().worldPose("Wheel").position().y()).isCloseTo(0.36, within(0.02));
        }
    }

    @ParameterizedTest
    @CsvSource({"box2d, 0, 0", "dyn4j, 0, 0", "box2d, 2, 70", "dyn4j, 2, 70", "box2d, 2, -110", "dyn4j, 2, -110"})
    void theRagdollFallsAndComesToRestWithinItsLimits(String engine, double lift, double tilt) {
        Scene scene = flat(parts("Ragdoll"))
                .update(
                        "Ragdoll",
                        doll -> doll.with(Entity.POSITION, new Vector3d(0, lift, 0))
                                .with(Entity.ROTATION, new Quaterniond().rotateZ(Math.toRadians(tilt))));
        assertThat(Checkup.of(Blueprint.of(scene, Project.defaults())).problems())
                .isEmpty();

        try (Simulation simulation = run(scene, Dimension.TWO_D, engine, 420)) {
            Frame frame = simulation.frame();
            assertThat(frame.worldPose("Head").position().y()).isBetween(0.0, 0.6);
            assertThat(frame.blueprint().joints()).hasSize(12).allSatisfy(joint -> {
                JointState state = frame.joint(joint.id()).orElseThrow();
                assertThat(frame.body(joint.body2())
                                .orElseThrow()
                                .linearVelocity()
                                .length())
                        .isLessThan(0.02);
                assertThat(state.gap()).isLessThan(0.01);
                assertThat(Math.toDegrees(joint.limit(JointAxis.ANGULAR_Z).excess(state.position())))
                        .isBetween(-3.0, 3.0);
            });
        }
    }

    @Test
    void theRagdollsKneesBendBackwardAndItsElbowsForward() {
        Blueprint doll = Blueprint.of(flat(parts("Ragdoll")), Project.defaults());

        assertThat(doll.worldPose("Right Foot")
                        .transform(doll.scene().entity("Right Foot").get(Collider.OFFSET))
                        .x())
                .as("it faces +X, toward which a positive angle swings a hanging limb")
                .isGreaterThan(doll.worldPose("Right Ankle").position().x());
        for (String side : List.of("Left ", "Right ")) {
            assertThat(doll.joint(side + "Knee")
                            .orElseThrow()
                            .limit(JointAxis.ANGULAR_Z)
                            .max())
                    .isZero();
            assertThat(doll.joint(side + "Elbow")
                            .orElseThrow()
                            .limit(JointAxis.ANGULAR_Z)
                            .min())
                    .isZero();
        }
    }
}
