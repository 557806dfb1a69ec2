package dev.ballast.vehicle;

import static dev.ballast.feature.Yard.at;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.ballast.backend.BodyState;
import dev.ballast.backend.BodyType;
import dev.ballast.backend.JointKind;
import dev.ballast.component.Collider;
import dev.ballast.component.Joint;
import dev.ballast.component.RigidBody;
import dev.ballast.feature.OnBothEngines;
import dev.ballast.feature.Yard;
import dev.ballast.geometry.Rotations;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.project.Project;
import dev.ballast.scene.Entity;
import dev.ballast.simulation.Controls;
import java.util.List;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VehicleTest {
    private static final double G = 9.81;
    /** The tyres' 2.5 with the ground's 0.5. */
    private static final double FRICTION = Math.sqrt(2.5 * 0.5);

    private static final Entity GROUND = at("ground", 0, -0.5).with(Collider.SIZE, new Vector3d(600, 1, 600));
    private static final Entity CAR = at("car", 0, 0.6)
            .with(RigidBody.MASS, 1200.0)
            .with(Collider.SIZE, new Vector3d(1.5, 0.4, 3.8))
            .with(Vehicle.COMPONENT);

    @ParameterizedTest
    @CsvSource({
        "jolt, 1200, 1.5, 60",
        "bullet, 1200, 1.5, 60",
        "jolt, 1, 1, 30",
        "bullet, 40000, 3, 120",
        "jolt, 1200, 20, 60"
    })
    void atRestItSagsByGravityOverTheSquareOfItsSpringsRate(String engine, double mass, double hertz, double tickRate) {
        Project project = Project.defaults()
                .withSettings(Project.defaults().settings().with(PhysicsSettings.TICK_RATE, tickRate));
        try (Yard yard = new Yard(
                engine,
                project,
                GROUND,
                CAR.with(RigidBody.MASS, mass)
                        .with(Vehicle.FREQUENCY, hertz)
                        .with(Entity.POSITION, new Vector3d(0, 1, 0)))) {
            yard.run(6);

            assertThat(yard.position("car").distance(0, 0.7 - G / Math.pow(2 * Math.PI * hertz, 2), 0))
                    .isLessThan(0.002);
            assertThat(state(yard).wheelsOnGround()).isEqualTo(4);
            assertThat(yard.events).isEmpty();
        }
    }

    @OnBothEngines
    void itSpeedsUpKeepsItsTopSpeedBrakesAndReverses(String engine) {
        try (Yard yard = new Yard(engine, GROUND, CAR)) {
            yard.run(1);
            yard.control(0, 1);
            yard.run(2);
            assertThat(state(yard).speed()).isCloseTo(10, within(0.15));
            yard.run(4);
            assertThat(state(yard).speed()).isCloseTo(20, within(0.05));
            assertThat(yard.position("car").x()).isCloseTo(0, within(0.05));

            double from = yard.position("car").z();
            yard.control(0, -1);
            yard.runUntil("it stands", () -> state(yard).speed() <= 0);
            assertThat(yard.position("car").z() - from).isCloseTo(20 * 20 / (2 * 9.0), withinPercentage(6));
            yard.run(3);
            assertThat(state(yard).speed()).isCloseTo(-20 / 3.0, within(0.05));
        }
    }

    @OnBothEngines
    void slowlyItTurnsRightOnTheCircleThatItsWheelbaseGives(String engine) {
        try (Yard yard = new Yard(engine, GROUND, CAR.with(Vehicle.TOP_SPEED, 3.0))) {
            yard.control(1, 1);
            yard.run(3);

            BodyState body = yard.simulation.body("car").orElseThrow();
            double radius = body.pose().rotate(new Vector3d(0, 0, 1)).dot(body.linearVelocity())
                    / body.angularVelocity().y();
            assertThat(radius).isCloseTo(-2.6 / Math.tan(Math.toRadians(32)), withinPercentage(2));
            assertThat(state(yard).wheelsSliding()).isZero();
        }
    }

    @ParameterizedTest
    @CsvSource({"jolt, all", "bullet, all", "jolt, front", "bullet, rear"})
    void atTopSpeedFullLockNeitherSpinsNorRollsIt(String engine, String driven) {
        try (Yard yard = new Yard(engine, GROUND, CAR.withData("vehicle", "driven", driven))) {
            yard.control(0, 1);
            yard.run(6);
            yard.control(-1, 1);

            yard.run(5, () -> {
                BodyState body = yard.simulation.body("car").orElseThrow();
                assertThat(body.pose().rotate(new Vector3d(0, 1, 0)).y).isGreaterThan(0.98);
                assertThat(body.pose().rotate(new Vector3d(0, 0, 1)).angle(body.linearVelocity()))
                        .isLessThan(0.35);
            });
            assertThat(yard.position("car").x()).isGreaterThan(20);
        }
    }

    @OnBothEngines
    void onIceItPullsOnlyAsHardAsItsDrivenTyresGrip(String engine) {
        Entity car = CAR.with(Vehicle.DRIVEN, Vehicle.Driven.REAR).with(Vehicle.LEAN, 0.0);
        try (Yard yard = new Yard(engine, GROUND.with(Collider.FRICTION, 0.004), car)) {
            yard.run(2);
            yard.control(0, 1);
            yard.run(2);

            assertThat(state(yard).speed()).isCloseTo(2 * 0.1 * G / 2, withinPercentage(3));
            assertThat(state(yard).wheelsSliding()).isEqualTo(2);
        }
    }

    @OnBothEngines
    void theHandbrakeLocksTheRearWheels(String engine) {
        Entity rolling = CAR.with(Vehicle.LEAN, 0.0).with(RigidBody.LINEAR_VELOCITY, new Vector3d(0, 0, 15));
        try (Yard yard = new Yard(engine, GROUND, rolling)) {
            yard.control(0, 0, Controls.JUMP);
            yard.run(1);

            // The front wheels add half of the 1 m/s² that it coasts with.
            assertThat(15 - state(yard).speed()).isCloseTo(FRICTION * G / 2 + 0.5, withinPercentage(4));
        }
    }

    @OnBothEngines
    void itStaysParkedAlongAndAcrossASlope(String engine) {
        Quaterniondc slope = Rotations.fromAngles(0.25, 0, 0.2);
        Entity hill = Entity.of("ground").with(Entity.ROTATION, slope).with(Collider.SIZE, new Vector3d(50, 1, 50));
        Entity car = CAR.with(Entity.ROTATION, slope).with(Entity.POSITION, slope.transform(new Vector3d(0, 1.1, 0)));
        try (Yard yard = new Yard(engine, hill, car)) {
            yard.run(3);
            Vector3dc parked = yard.position("car");
            yard.run(10);

            assertThat(yard.position("car").distance(parked)).isLessThan(0.02);
        }
    }

    @OnBothEngines
    void itRidesAPlatformAndWeighsOnAScale(String engine) {
        Entity ferry =
                GROUND.with(RigidBody.TYPE, BodyType.KINEMATIC).with(RigidBody.LINEAR_VELOCITY, new Vector3d(1, 0, 0));
        try (Yard yard = new Yard(engine, ferry, CAR)) {
            yard.run(3);
            assertThat(yard.simulation
                            .body("car")
                            .orElseThrow()
                            .linearVelocity()
                            .distance(1, 0, 0))
                    .isLessThan(0.01);
        }
        Entity plate = at("plate", 0, -0.1).with(RigidBody.MASS, 500.0).with(Collider.SIZE, new Vector3d(4, 0.2, 5));
        Entity mount = at("mount", 0, -0.1).with(Joint.KIND, JointKind.FIXED).with(Joint.BODY2, "plate");
        try (Yard yard = new Yard(engine, plate, mount, CAR)) {
            yard.run(3);
            assertThat(yard.simulation.jointLoad("mount").orElseThrow().force())
                    .isCloseTo(1700 * G, withinPercentage(2));
        }
    }

    @OnBothEngines
    void itsWheelsIgnoreSensorsAndWhatItsColliderDoes(String engine) {
        Entity zone = at("zone", 0, 0.1)
                .with(Collider.SIZE, new Vector3d(10, 0.2, 10))
                .with(Collider.SENSOR, true);
        Entity grass = at("grass", 0, 0.1)
                .with(Collider.SIZE, new Vector3d(10, 0.2, 10))
                .with(Collider.IGNORE, List.of("car"));
        try (Yard yard = new Yard(engine, GROUND, zone, grass, CAR)) {
            yard.run(3);

            assertThat(yard.position("car").y()).isCloseTo(0.59, within(0.005));
        }
    }

    @OnBothEngines
    void theUseButtonPutsItBackOnItsWheels(String engine) {
        try (Yard yard = new Yard(engine, GROUND, CAR.with(Entity.ROTATION, Rotations.fromAngles(0, 1, Math.PI)))) {
            yard.run(2);
            assertThat(state(yard).wheelsOnGround()).isZero();
            yard.control(0, 0, Controls.USE);
            yard.run(3);

            assertThat(state(yard).wheelsOnGround()).isEqualTo(4);
            assertThat(Rotations.toAngles(yard.simulation.worldPose("car").rotation()).y)
                    .isCloseTo(1, within(0.02));
        }
    }

    @OnBothEngines
    void theUseButtonDoesNothingInTheAir(String engine) {
        try (Yard yard = new Yard(engine, CAR)) {
            yard.control(0, 0, Controls.USE);
            yard.run(1);

            assertThat(yard.position("car").y()).isCloseTo(0.6 - G / 2, within(0.1));
        }
    }

    @OnBothEngines
    void itGoesOnAlikeAfterASwitchAndARewind(String engine) {
        try (Yard yard = new Yard(engine, GROUND, CAR)) {
            yard.control(0, 1);
            yard.run(2);
            yard.control(1, 1);
            yard.run(0.15);

            yard.assertGoesOnAlike(2, 0.05, () -> yard.position("car"));
        }
    }

    @Test
    void withoutADynamicBodyOrIn2dItIsAnErrorAndDoesNothing() {
        try (Yard yard = new Yard("jolt", GROUND, CAR.with(RigidBody.TYPE, BodyType.KINEMATIC))) {
            yard.run(0.1);
            assertThat(yard.simulation.problems()).singleElement().asString().contains("needs a dynamic rigid body");
        }
        try (Yard yard = new Yard("box2d", GROUND, CAR)) {
            yard.run(1);
            assertThat(yard.simulation.problems()).singleElement().asString().contains("does not work in the 2D world");
            assertThat(yard.position("car").y()).isCloseTo(0.2, within(0.03));
        }
    }

    private static VehicleState state(Yard yard) {
        return Vehicle.stateIn(yard.simulation.frame(), "car").orElseThrow();
    }
}
