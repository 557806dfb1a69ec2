package dev.ballast.contract.engine;

import static dev.ballast.backend.JointDefinition.WORLD;
import static dev.ballast.contract.engine.Box2dRig.angle;
import static dev.ballast.contract.engine.Box2dRig.moving;
import static dev.ballast.contract.engine.Box2dRig.pose;
import static dev.ballast.contract.engine.Box2dRig.sixDof;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.backend.BodyState;
import dev.ballast.backend.Drive;
import dev.ballast.backend.JointAxis;
import dev.ballast.backend.Limit;
import dev.ballast.geometry.MassProperties;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Rotations;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class Box2dJointTest {
    private static final List<Limit> LIMITS = List.of(Limit.LOCKED, Limit.within(0.5), Limit.FREE);
    private static final List<JointAxis> AXES = List.of(JointAxis.LINEAR_X, JointAxis.LINEAR_Y, JointAxis.ANGULAR_Z);

    @AutoClose
    private final Rig rig = Box2dRig.open(Map.of());

    static Stream<Arguments> mixes() {
        return LIMITS.stream()
                .flatMap(x -> LIMITS.stream().flatMap(y -> LIMITS.stream().map(angle -> Arguments.of(x, y, angle))));
    }

    /** Joins a weightless box to the world, with the joint's frame turned by a radian. */
    private void join(Limit x, Limit y, Limit angle) {
        rig.add(0, Rig.dynamic().weightless(), pose(3, 4, 1));
        rig.world().addJoint(0, new Box2dRig.DrivenJoint(sixDof(WORLD, 0, pose(3, 4, 1), Pose.IDENTITY, x, y, angle)));
    }

    private void drive(Drive drive, Limit... limits) {
        IntStream.range(0, 3)
                .filter(i -> !limits[i].isLocked())
                .forEach(i -> rig.world().setDrive(0, AXES.get(i), drive));
    }

    private void assertAt(double x, double y, double angle) {
        Vector3d position = pose(3, 4, 1).transformInverse(rig.position(0));
        assertThat(position.x).isCloseTo(x, within(0.02));
        assertThat(position.y).isCloseTo(y, within(0.02));
        assertThat(Rotations.wrap(angle(rig.state(0)) - 1 - angle)).isCloseTo(0, within(0.02));
    }

    @ParameterizedTest
    @MethodSource("mixes")
    void everyMixOfAxesIsDrivenToItsLimitsAndBack(Limit x, Limit y, Limit angle) {
        join(x, y, angle);
        drive(Drive.rigid(1, 100), x, y, angle);
        rig.step(60);
        assertAt(Math.min(1, x.max()), Math.min(1, y.max()), Math.min(1, angle.max()));
        BodyState asleep = rig.state(0);
        rig.world().setState(0, BodyState.of(asleep.pose(), asleep.linearVelocity(), asleep.angularVelocity(), false));
        drive(Drive.of(0, -1, 0, 500, 200), x, y, angle);
        rig.step(120);
        assertAt(Math.max(-1, x.min()), Math.max(-1, y.min()), Math.max(-1, angle.min()));
    }

    @ParameterizedTest
    @MethodSource("mixes")
    void aDriveAtItsBoundPushesWithJustThat(Limit x, Limit y, Limit angle) {
        join(x, y, angle);
        drive(Drive.of(0, 50, 0, 100, 0.1), x, y, angle);
        rig.step(60);
        assertAt(x.isLocked() ? 0 : 0.05, y.isLocked() ? 0 : 0.05, angle.isLocked() ? 0 : 0.305);
        List<Double> load = new ArrayList<>();
        rig.world().readLoad(0, (force, torque) -> load.addAll(List.of(force, torque)));
        assertThat(load.get(0)).isCloseTo(Math.hypot(x.isLocked() ? 0 : 0.1, y.isLocked() ? 0 : 0.1), within(0.002));
        assertThat(load.get(1)).isCloseTo(angle.isLocked() ? 0 : 0.1, within(0.002));
    }

    @ParameterizedTest
    @MethodSource("mixes")
    void aJoinedPairSpinsThroughManyTurnsWithNoJolt(Limit x, Limit y, Limit angle) {
        rig.add(0, Rig.dynamic().weightless(), moving(pose(0, 0, 3), 0, 0, 40));
        rig.add(1, Rig.dynamic().weightless(), moving(pose(0, 0, -3), 0, 0, 40));
        rig.world().addJoint(0, sixDof(0, 1, pose(0, 0, -3), pose(0, 0, 3), x, y, angle));
        rig.step(240);
        assertThat(Rotations.wrap(angle(rig.state(0)) - 163)).isCloseTo(0, within(0.01));
        assertThat(Rotations.wrap(angle(rig.state(1)) - 157)).isCloseTo(0, within(0.01));
    }

    @Test
    void aLeastDistanceLetsABodySlideRoundItAndLeave() {
        rig.add(0, Rig.dynamic(), pose(0.01, 2, 0));
        rig.world().addJoint(0, TestJoint.distance(WORLD, 0, Pose.IDENTITY, Pose.IDENTITY, new Limit(2, 3)));
        double leavesAt = 2;
        for (int i = 0; i < 400; i++) {
            rig.step(1);
            assertThat(rig.position(0).length()).isBetween(1.98, 3.02);
            leavesAt = rig.position(0).length() < 2.012
                            && rig.state(0).linearVelocity().x() > 0
                            && rig.position(0).x() > 0
                    ? Math.min(leavesAt, rig.position(0).y())
                    : leavesAt;
        }
        assertThat(leavesAt).as("two thirds of the radius, or a little later").isBetween(0.8, 1.34);
    }

    @ParameterizedTest
    @ValueSource(doubles = {5, 20})
    void aFastHingePassesItsLimitByLessThanAStepAndReturns(double spin) {
        rig.add(0, Rig.dynamic().weightless(), moving(pose(1, 0, 0), 0, spin, spin));
        rig.world()
                .addJoint(
                        0,
                        sixDof(WORLD, 0, Pose.IDENTITY, pose(-1, 0, 0), Limit.LOCKED, Limit.LOCKED, Limit.within(1)));
        for (int i = 0; i < 30; i++) {
            rig.step(1);
            assertThat(angle(rig.state(0))).isLessThan(1 + spin * Rig.STEP);
        }
        assertThat(angle(rig.state(0))).isCloseTo(1, within(0.02));
    }

    @Test
    void moreIterationsLetAMotorHoldASmallWeightOnALongArm() {
        try (Rig firm = Box2dRig.open(Map.of("velocity_iterations", 1000))) {
            firm.add(
                    0,
                    Rig.dynamic().weighing(new MassProperties(1, Pose.IDENTITY, new Vector3d(0.005))),
                    pose(2, 0, 0));
            firm.world()
                    .addJoint(
                            0,
                            new Box2dRig.DrivenJoint(sixDof(
                                    WORLD, 0, Pose.IDENTITY, pose(-2, 0, 0), Limit.LOCKED, Limit.LOCKED, Limit.FREE)));
            firm.world().setDrive(0, JointAxis.ANGULAR_Z, Drive.rigid(0, 1000));
            for (int i = 0; i < 60; i++) {
                firm.step(1);
                assertThat(angle(firm.state(0))).isCloseTo(0, within(0.01));
            }
        }
    }
}
