package dev.ballast.contract;

import static dev.ballast.contract.Parts.aboutZ;
import static dev.ballast.contract.Parts.ball;
import static dev.ballast.contract.Parts.block;
import static dev.ballast.contract.Parts.box;
import static dev.ballast.contract.Parts.degrees;
import static dev.ballast.contract.Parts.floor;
import static dev.ballast.contract.Parts.joint;
import static dev.ballast.contract.Parts.v;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.backend.Backend;
import dev.ballast.backend.JointAxis;
import dev.ballast.backend.JointKind;
import dev.ballast.component.Collider;
import dev.ballast.component.Joint;
import dev.ballast.component.RigidBody;
import dev.ballast.component.SixDof;
import dev.ballast.geometry.Axes;
import dev.ballast.geometry.Dimension;
import dev.ballast.geometry.Rotations;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Interval;
import dev.ballast.simulation.Command;
import dev.ballast.simulation.Snapshot;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Axis locks together with joints and contacts. */
abstract class LockCases extends Cases {
    LockCases(Backend backend) {
        super(backend);
    }

    private static Axes axes(String letters) {
        return new Axes(letters.contains("x"), letters.contains("y"), letters.contains("z"));
    }

    @ParameterizedTest
    @CsvSource({"z, xy", "z, x", "z, y", "y, xz", "y, x", "y, z", "x, yz", "x, y"})
    void aHingeTurnsAboutTheAxisThatTheLocksLeaveAndAboutNoOther(String letter, String locked) {
        if (!letter.equals("z")) {
            bench.onlyIn(Dimension.THREE_D);
        }
        Vector3d axis = new Vector3d().setComponent("xyz".indexOf(letter), 1);
        bench.withoutGravity()
                .add(
                        box("door", 0.5, 0.5).with(RigidBody.LOCK_ROTATION, axes(locked)),
                        joint("hinge", JointKind.REVOLUTE, 0, 0, "door")
                                .with(Joint.AXIS, axis)
                                .with(Joint.MOTOR_MAX_FORCE, 100.0)
                                .with(Joint.MOTOR_SPEED, Math.PI / 2));
        bench.run(1, () -> bench.push(Command.torque("door", v(5, 5, 5))));
        assertThat(bench.jointDegrees("hinge")).isCloseTo(90, DEGREES);
        assertNear(Rotations.toVector(bench.state("door").rotation()).div(Math.PI / 2), axis.x, axis.y, axis.z);
    }

    @ParameterizedTest
    @CsvSource({"REVOLUTE, xy, z", "REVOLUTE, x, ''", "SPHERICAL, xy, z", "SIX_DOF, xy, z", "SIX_DOF, y, ''"})
    void aLockedPendulumHasItsComputedPeriod(JointKind kind, String turns, String travels) {
        double swing = Math.toRadians(10);
        bench.add(
                ball("bob", 2 * Math.sin(swing), -2 * Math.cos(swing), 0.1)
                        .with(RigidBody.LOCK_ROTATION, axes(turns))
                        .with(RigidBody.LOCK_POSITION, axes(travels)),
                joint("joint", kind, 0, 0, "bob"));
        for (JointAxis axis : JointAxis.values()) {
            if (kind == JointKind.SIX_DOF && axis != JointAxis.ANGULAR_Z) {
                bench.set("joint", SixDof.limit(axis), new Interval(0, 0));
            }
        }
        assertThat(bench.run(Math.PI * Math.sqrt(2 / G)).position("bob").x()).isCloseTo(-2 * Math.sin(swing), POSITION);
    }

    @ParameterizedTest
    @ValueSource(strings = {"xy", "x", "y"})
    void aLockedChainRestsAtItsLimitsAlsoInARestoredCopy(String locked) {
        bench.add(
                JointCases.rod(0).with(RigidBody.LOCK_ROTATION, axes(locked)),
                block("tip", 3, 0, 0.2, 0.2)
                        .with(Collider.SIZE, v(2, 0.2, 0.2))
                        .with(RigidBody.LOCK_ROTATION, axes(locked)),
                joint("shoulder", JointKind.REVOLUTE, 0, 0, "rod")
                        .with(Joint.LIMITS, degrees(-40, 60))
                        .with(Joint.BREAK_FORCE, 1e4),
                joint("elbow", JointKind.REVOLUTE, 2, 0, "tip")
                        .with(Joint.BODY1, "rod")
                        .with(Joint.LIMITS, degrees(-20, 20)));
        Snapshot snapshot = bench.run(1).simulation().save();
        long hash = bench.run(4).simulation().hash();
        assertThat(bench.jointDegrees("shoulder")).isCloseTo(-40, DEGREES);
        assertThat(bench.jointDegrees("elbow")).isCloseTo(-20, DEGREES);
        if (snapshot.isExact()) {
            bench.simulation().restore(snapshot);
            assertThat(bench.run(4).simulation().hash()).isEqualTo(hash);
        }
    }

    @ParameterizedTest
    @CsvSource({"0.9, true", "1.1, false"})
    void aLockedHingeAtItsLimitBreaksByItsTrueTorque(double strength, boolean breaks) {
        bench.withoutGravity()
                .add(
                        box("door", 0, 0)
                                .with(RigidBody.LOCK_ROTATION, axes("xy"))
                                .with(RigidBody.MASS, 100.0),
                        joint("hinge", JointKind.REVOLUTE, 0, 0, "door")
                                .with(Joint.LIMITS, degrees(-30, 0))
                                .with(Joint.BREAK_TORQUE, 10 * strength));
        bench.run(
                2,
                () -> bench.push(Command.torque(
                        "door", v(0, 0, 10 * Math.min(1, bench.frame().time())))));
        assertThat(bench.joint("hinge").isBroken()).isEqualTo(breaks);
    }

    @ParameterizedTest
    @CsvSource({"xy, 0.9, true", "xy, 1.1, false", "x, 0.9, true", "x, 1.1, false"})
    void aLockedWeldHoldsItsBodyOutAndBreaksByItsTrueTorque(String locked, double strength, boolean breaks) {
        bench.add(
                JointCases.rod(0).with(RigidBody.LOCK_ROTATION, axes(locked)).with(RigidBody.GRAVITY_SCALE, 0.0),
                joint("weld", JointKind.FIXED, 0, 0, "rod").with(Joint.BREAK_TORQUE, 10 * strength));
        bench.run(
                2,
                () -> bench.push(Command.force(
                        "rod", v(0, -10 * Math.min(1, bench.frame().time()), 0))));
        assertThat(bench.joint("weld").isBroken()).isEqualTo(breaks);
        assertThat(bench.position("rod").distance(1, 0, 0) > POSITION.value).isEqualTo(breaks);
    }

    @Test
    void bodiesLockedAlongOneAxisRestOnASlope() {
        bench.add(
                block("slope", 0, 0, 30, 0.2).with(Entity.ROTATION, aboutZ(30)).with(Collider.FRICTION, 0.0));
        double slope = Math.tan(Math.toRadians(30));
        IntStream.range(-4, 5)
                .forEach(i -> bench.add(
                        ball("ball" + i, 2 * i, 2 * i * slope + 1, 0.5).with(RigidBody.LOCK_POSITION, axes("x"))));
        bench.run(2);
        IntStream.range(-4, 5)
                .forEach(i ->
                        assertNear(bench.position("ball" + i), 2 * i, 2 * i * slope + 0.6 * Math.hypot(1, slope), 0));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.01, 1, 1e4, 3e7})
    void aBodyThatCanOnlyTurnIsStoppedByScenery(double mass) {
        bench.add(
                floor(),
                box("lever", 0, 1)
                        .with(Collider.SIZE, v(4, 0.02, 0.2))
                        .with(RigidBody.MASS, mass)
                        .with(RigidBody.LOCK_POSITION, Axes.ALL));
        bench.run(3, () -> bench.push(Command.torque("lever", v(0, 0, mass))));
        assertThat(bench.degreesAboutZ("lever")).isCloseTo(30, DEGREES);
        assertThat(bench.position("lever").distance(0, 1, 0)).isLessThan(1e-3);
    }
}
