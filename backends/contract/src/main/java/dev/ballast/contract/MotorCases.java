package dev.ballast.contract;

import static dev.ballast.contract.Parts.box;
import static dev.ballast.contract.Parts.degrees;
import static dev.ballast.contract.Parts.joint;
import static dev.ballast.contract.Parts.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.ballast.backend.Backend;
import dev.ballast.backend.JointKind;
import dev.ballast.component.Joint;
import dev.ballast.component.RigidBody;
import dev.ballast.geometry.Dimension;
import dev.ballast.geometry.Rotations;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Interval;
import org.joml.Quaterniond;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Motors, springs, friction and soft limits. The rod weighs 1 kg, and gravity turns it with g·cos(angle) N·m. */
abstract class MotorCases extends Cases {
    MotorCases(Backend backend) {
        super(backend);
    }

    private static Entity hinge(JointKind kind) {
        return joint("joint", kind, 0, 0, "rod").with(Joint.AXIS, v(0, 0, 1));
    }

    /** Returns a joint along which a box of 2 kg hangs: at position 0 on a slider, and 2 on a distance joint. */
    private Entity hoist(JointKind kind) {
        bench.add(box("box", 0, kind == JointKind.DISTANCE ? -2 : 0).with(RigidBody.MASS, 2.0));
        return joint("joint", kind, 0, 0, "box").with(Joint.AXIS, v(0, -1, 0));
    }

    private double lowered() {
        return -bench.position("box").y()
                - (bench.scene().entity("joint").get(Joint.KIND) == JointKind.DISTANCE ? 2 : 0);
    }

    /** Solves stiffness·(angle − rest) = −g·cos(angle), in degrees. */
    static double sagging(double rest, double stiffness) {
        double angle = Math.toRadians(rest);
        for (int i = 0; i < 50; i++) {
            angle = Math.toRadians(rest) - G * Math.cos(angle) / stiffness;
        }
        return Math.toDegrees(angle);
    }

    @ParameterizedTest
    @CsvSource({"REVOLUTE, 45, 2", "REVOLUTE, -200, 1.5", "SPHERICAL, 45, 2", "REVOLUTE, 1, 10"})
    void aMotorHoldsItsSpeedAgainstGravity(JointKind kind, double speed, double seconds) {
        bench.add(
                        JointCases.rod(0),
                        hinge(kind).with(Joint.MOTOR_MAX_FORCE, 2000.0).with(Joint.MOTOR_SPEED, Math.toRadians(speed)))
                .run(seconds);
        assertThat(Math.IEEEremainder(bench.degreesAboutZ("rod") - speed * seconds, 360))
                .isCloseTo(0, within(Math.abs(speed * seconds) * 0.02 + 0.5));
    }

    @ParameterizedTest
    @CsvSource({"PRISMATIC, 1000, -0.5", "DISTANCE, 1000, -0.5", "PRISMATIC, 15.62, 1.02", "DISTANCE, 15.62, 1.02"})
    void aLinearMotorLiftsWhatItCanAndSlipsUnderMore(JointKind kind, double maxForce, double afterASecond) {
        bench.add(hoist(kind).with(Joint.MOTOR_MAX_FORCE, maxForce).with(Joint.MOTOR_SPEED, -0.5))
                .run(1);
        assertThat(lowered()).isCloseTo(afterASecond, POSITION);
    }

    @Test
    void aMotorsTorqueIsBoundedAndActsOnBothBodies() {
        bench.withoutGravity()
                .add(
                        box("a", 0, 0).with(RigidBody.ANGULAR_DAMPING, 0.0),
                        box("rod", 0, 0).with(RigidBody.MASS, 2.0).with(RigidBody.ANGULAR_DAMPING, 0.0));
        bench.add(hinge(JointKind.REVOLUTE)
                        .with(Joint.BODY1, "a")
                        .with(Joint.MOTOR_MAX_FORCE, 0.5)
                        .with(Joint.MOTOR_SPEED, 50.0))
                .run(1);
        assertThat(bench.state("rod").angularVelocity().z()).isCloseTo(1.5, withinPercentage(2));
        assertThat(bench.state("a").angularVelocity().z()).isCloseTo(-3, withinPercentage(2));
    }

    @Test
    void aMotorStopsAtTheLimit() {
        bench.add(
                        JointCases.rod(0),
                        hinge(JointKind.REVOLUTE)
                                .with(Joint.LIMITS, degrees(-10, 60))
                                .with(Joint.MOTOR_MAX_FORCE, 50.0)
                                .with(Joint.MOTOR_SPEED, 2.0))
                .run(2);
        assertThat(bench.jointDegrees("joint")).isCloseTo(60, DEGREES);
    }

    @ParameterizedTest
    @EnumSource(names = {"REVOLUTE", "SPHERICAL"})
    void aServoGoesToItsTargetAtItsTopSpeed(JointKind kind) {
        bench.add(
                JointCases.rod(0),
                hinge(kind)
                        .with(Joint.MOTOR_MAX_FORCE, 500.0)
                        .with(Joint.MOTOR_SPEED, Math.toRadians(30))
                        .with(Joint.MOTOR_TARGET, v(Math.toRadians(60), 0, 0)));
        assertThat(bench.run(1).degreesAboutZ("rod")).isCloseTo(30, DEGREES);
        assertThat(bench.run(2).degreesAboutZ("rod")).isCloseTo(60, DEGREES);
        assertThat(bench.set("joint", Joint.MOTOR_TARGET, v(Math.toRadians(45), 0, 0))
                        .switchBackend()
                        .run(1)
                        .degreesAboutZ("rod"))
                .isCloseTo(45, DEGREES);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 400})
    void aSphericalMotorReachesARotation(double stiffness) {
        bench.onlyIn(Dimension.THREE_D);
        Vector3d angles = v(20, -35, 40).mul(Math.PI / 180);
        bench.withoutGravity()
                .add(
                        JointCases.rod(0),
                        joint("joint", JointKind.SPHERICAL, 0, 0, "rod")
                                .with(Joint.TWIST_LIMITS, degrees(-30, 90))
                                .with(Joint.SWING_LIMIT, new Vector2d(1.4))
                                .with(Joint.MOTOR_MAX_FORCE, 500.0)
                                .with(Joint.MOTOR_TARGET, angles)
                                .with(Joint.MOTOR_STIFFNESS, stiffness)
                                .with(Joint.MOTOR_DAMPING, 40.0))
                .run(3);
        Quaterniond error = Rotations.fromAngles(angles.x, angles.y, angles.z)
                .conjugate()
                .mul(bench.state("rod").rotation());
        assertThat(Math.toDegrees(Rotations.toVector(error).length())).isCloseTo(0, DEGREES);
    }

    @ParameterizedTest
    @CsvSource({"PRISMATIC, 0, 100, 20", "DISTANCE, 2, 100, 20", "PRISMATIC, 0, 1e6, 1e4", "PRISMATIC, 0, 40, 200"})
    void aSpringSagsByWeightOverStiffness(JointKind kind, double target, double stiffness, double damping) {
        bench.add(hoist(kind)
                .with(Joint.MOTOR_MAX_FORCE, 1e4)
                .with(Joint.MOTOR_TARGET, v(target, 0, 0))
                .with(Joint.MOTOR_STIFFNESS, stiffness)
                .with(Joint.MOTOR_DAMPING, damping));
        bench.set("box", RigidBody.CAN_SLEEP, false).run(4);
        assertThat(lowered()).isCloseTo(2 * G / stiffness * (1 - Math.exp(-4 * stiffness / damping)), POSITION);
        assertThat(bench.peak(0.2, () -> bench.velocity("box").length())).isLessThan(0.06);
    }

    @ParameterizedTest
    @EnumSource(names = {"REVOLUTE", "SPHERICAL"})
    void aTorsionSpringSagsByTorqueOverStiffness(JointKind kind) {
        bench.add(
                        JointCases.rod(0),
                        hinge(kind)
                                .with(Joint.MOTOR_MAX_FORCE, 1e3)
                                .with(Joint.MOTOR_TARGET, v(Math.toRadians(30), 0, 0))
                                .with(Joint.MOTOR_STIFFNESS, 40.0)
                                .with(Joint.MOTOR_DAMPING, 8.0))
                .run(4);
        assertThat(bench.degreesAboutZ("rod")).isCloseTo(sagging(30, 40), DEGREES);
    }

    @ParameterizedTest
    @CsvSource({"25, 0", "15.62, 1.02"})
    void jointFrictionHoldsUpToItsForce(double friction, double afterASecond) {
        bench.add(hoist(JointKind.PRISMATIC).with(Joint.FRICTION, friction)).run(1);
        assertThat(lowered()).isCloseTo(afterASecond, POSITION);
    }

    @ParameterizedTest
    @EnumSource(names = {"REVOLUTE", "SPHERICAL"})
    void jointFrictionHoldsARodOut(JointKind kind) {
        assertThat(bench.add(JointCases.rod(0), hinge(kind).with(Joint.FRICTION, 12.0))
                        .run(2)
                        .degreesAboutZ("rod"))
                .isCloseTo(0, DEGREES);
    }

    @Test
    void frictionTakesFromAMotor() {
        bench.withoutGravity()
                .add(hoist(JointKind.PRISMATIC)
                        .with(Joint.FRICTION, 6.0)
                        .with(Joint.MOTOR_MAX_FORCE, 10.0)
                        .with(Joint.MOTOR_SPEED, 50.0))
                .run(1);
        assertThat(-bench.velocity("box").y()).isCloseTo(2, withinPercentage(3));
    }

    @ParameterizedTest
    @CsvSource({
        "PRISMATIC, -1, 0.5, 0.01, 0.5",
        "DISTANCE, 1, 2.5, 0.01, 0.5",
        "DISTANCE, 2, 2, 0.02, 0",
        "PRISMATIC, -1, 0.5, 1e-7, 0.5"
    })
    void aSoftLimitGivesByLoadTimesCompliance(
            JointKind kind, double min, double max, double compliance, double atLimit) {
        bench.add(hoist(kind).with(Joint.LIMITS, new Interval(min, max)).with(Joint.COMPLIANCE, compliance))
                .run(5);
        assertThat(lowered()).isCloseTo(atLimit + 2 * G * compliance, POSITION);
    }

    @ParameterizedTest
    @EnumSource(names = {"REVOLUTE", "SPHERICAL"})
    void aSoftAngularLimitGivesWhileTheAnchorsStayPinned(JointKind kind) {
        Entity joint = joint("joint", kind, 0, 0, "rod")
                .with(Joint.LIMITS, degrees(-20, 50))
                .with(Joint.SWING_LIMIT, new Vector2d(Math.toRadians(20)));
        bench.add(JointCases.rod(0), joint.with(Joint.COMPLIANCE, 0.025)).run(5);
        assertThat(bench.degreesAboutZ("rod")).isCloseTo(sagging(-20, 40), DEGREES);
        assertThat(bench.joint("joint").gap()).isLessThan(0.01);
    }
}
