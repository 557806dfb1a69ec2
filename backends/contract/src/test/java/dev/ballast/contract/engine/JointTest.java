package dev.ballast.contract.engine;

import static dev.ballast.backend.JointDefinition.WORLD;
import static dev.ballast.contract.engine.Rig.STILL;
import static dev.ballast.contract.engine.Rig.dynamic;
import static dev.ballast.contract.engine.Rig.moving;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.backend.BodyState;
import dev.ballast.backend.BodyType;
import dev.ballast.backend.JointAxis;
import dev.ballast.backend.JointKind;
import dev.ballast.backend.Limit;
import dev.ballast.backend.Material;
import dev.ballast.geometry.MassProperties;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Rotations;
import java.util.List;
import java.util.Map;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

class JointTest {
    private static final Pose ARM = Pose.at(-1, 0, 0);

    private static TestJoint ball(Limit twist, Limit aboutY, Limit aboutZ) {
        return TestJoint.of(
                JointKind.SPHERICAL,
                WORLD,
                1,
                Pose.IDENTITY,
                ARM,
                Map.of(JointAxis.ANGULAR_X, twist, JointAxis.ANGULAR_Y, aboutY, JointAxis.ANGULAR_Z, aboutZ));
    }

    private static Limit degrees(double reach) {
        return Limit.within(Math.toRadians(reach));
    }

    /** Hangs an arm along X from the joint, pulls it toward a direction, and returns how far it swung, in degrees. */
    private static double swingToward(Rig rig, TestJoint joint, Vector3dc pull) {
        rig.world().setGravity(pull);
        rig.add(1, dynamic().damped(2), Pose.at(1, 0, 0));
        rig.world().addJoint(0, joint);
        rig.step(420);
        assertThat(rig.position(1).length()).isCloseTo(1, within(0.01));
        rig.world().removeJoint(0);
        rig.world().removeBody(1);
        return Math.toDegrees(rig.position(1).angle(new Vector3d(1, 0, 0)));
    }

    @OnEachEngine
    void aSwingConeIsRoundInEveryDirection(Rig rig) {
        for (double reach : new double[] {2, 45, 120}) {
            for (int around = 0; around < 360; around += 45) {
                Vector3d pull = new Vector3d(-8, 5, 0).rotateX(Math.toRadians(around));
                assertThat(swingToward(rig, ball(degrees(20), degrees(reach), degrees(reach)), pull))
                        .as("%s toward %d", reach, around)
                        .isCloseTo(reach, within(1.5));
            }
        }
    }

    @OnEachEngine
    void anOvalConeHasItsOwnReachAboutEachAxis(Rig rig) {
        TestJoint oval = ball(Limit.FREE, degrees(20), degrees(60));
        assertThat(swingToward(rig, oval, new Vector3d(0, -9, 0))).isCloseTo(60, within(1.5));
        assertThat(swingToward(rig, oval, new Vector3d(5, 0, 9))).isCloseTo(20, within(1.5));
        swingToward(rig, oval, new Vector3d(0, 5, 9));
        Vector3dc end = rig.position(1);
        Quaterniond swing = new Quaterniond().rotationTo(new Vector3d(1, 0, 0), end);
        assertThat(Math.hypot(swing.y / Math.sin(Math.toRadians(10)), swing.z / Math.sin(Math.toRadians(30))))
                .isCloseTo(1, within(0.04));
    }

    @OnEachEngine
    void aConeMayBeFlatOrShut(Rig rig) {
        Vector3d pull = new Vector3d(0, -9, 5);
        assertThat(swingToward(rig, ball(Limit.FREE, Limit.LOCKED, degrees(40)), pull))
                .isCloseTo(40, within(1.5));
        assertThat(rig.position(1).z()).isCloseTo(0, within(0.02));
        assertThat(swingToward(rig, ball(Limit.FREE, Limit.LOCKED, Limit.LOCKED), pull))
                .isCloseTo(0, within(1.5));
        assertThat(swingToward(rig, ball(degrees(10), Limit.FREE, Limit.FREE), new Vector3d(0, -9, 0)))
                .isCloseTo(90, within(2.0));
    }

    @OnEachEngine
    void twistStopsAtItsLimitWhileSwung(Rig rig) {
        Quaterniond swing = Rotations.about(0, 0.6, 0.8, 1.7);
        Vector3d axis = swing.transform(new Vector3d(1, 0, 0));
        rig.add(1, dynamic().weightless(), moving(Pose.of(axis, swing), STILL, new Vector3d(axis).mul(2)));
        rig.world().addJoint(0, ball(degrees(30), degrees(140), degrees(140)));
        double most = 0;
        for (int i = 0; i < 60; i++) {
            rig.step(1);
            most = Math.max(
                    most, Math.toDegrees(Rotations.twistAboutX(rig.state(1).rotation())));
        }
        assertThat(most).isCloseTo(30, within(2.0));
    }

    @OnEachEngine
    void hingesAndSlidersStopAtTheirLimitsEvenWhenLocked(Rig rig) {
        Quaterniond axisAlongZ = Rotations.about(0, 1, 0, -Math.PI / 2);
        for (double reach : new double[] {0, 30, 130}) {
            TestJoint hinge = TestJoint.of(
                    JointKind.REVOLUTE,
                    WORLD,
                    1,
                    Pose.of(STILL, axisAlongZ),
                    Pose.of(ARM.position(), axisAlongZ),
                    Map.of(JointAxis.ANGULAR_X, degrees(reach)));
            assertThat(swingToward(rig, hinge, new Vector3d(-9, -4, 3))).isCloseTo(reach, within(1.5));
        }
        for (double reach : new double[] {0, 0.5}) {
            rig.add(1, dynamic(), Pose.at(1, 0, 0));
            rig.world()
                    .addJoint(
                            0,
                            TestJoint.of(
                                    JointKind.PRISMATIC,
                                    WORLD,
                                    1,
                                    Pose.IDENTITY,
                                    ARM,
                                    Map.of(JointAxis.LINEAR_X, Limit.within(reach))));
            rig.step(90);
            assertThat(rig.position(1).distance(1 - reach, 0, 0)).isLessThan(0.02);
            rig.world().removeJoint(0);
            rig.world().removeBody(1);
        }
    }

    @OnEachEngine
    void aRodHoldsItsLengthThroughASwingAndARopeOnlyWhenTaut(Rig rig) {
        rig.add(1, dynamic(), Pose.at(2, 0, 0));
        rig.world().addJoint(0, TestJoint.distance(WORLD, 1, Pose.IDENTITY, Pose.IDENTITY, new Limit(2, 2)));
        rig.add(2, dynamic(), Pose.IDENTITY);
        rig.world().addJoint(1, TestJoint.distance(WORLD, 2, Pose.IDENTITY, Pose.IDENTITY, new Limit(0, 3)));
        rig.add(3, dynamic(), Pose.at(0, 3, 0));
        rig.world().addJoint(2, TestJoint.distance(WORLD, 3, Pose.IDENTITY, Pose.IDENTITY, new Limit(1, 5)));
        rig.step(30);
        assertThat(rig.state(2).linearVelocity().y()).isCloseTo(-4.905, within(0.01));
        double farthest = 0;
        for (int i = 0; i < 90; i++) {
            rig.step(1);
            assertThat(rig.position(1).length()).isCloseTo(2, within(0.02));
            farthest = Math.min(farthest, rig.position(1).x());
        }
        assertThat(farthest).isLessThan(-1.95);
        assertThat(rig.position(2).y()).isCloseTo(-3, within(0.02));
        assertThat(rig.position(3).y()).isCloseTo(1, within(0.02));
    }

    @OnEachEngine
    void aJointAddedFarFromItsZeroPullsTheBodyThere(Rig rig) {
        Pose frame = Pose.of(new Vector3d(0.2, 0, 0), Rotations.fromAngles(0.4, 0.5, 0.6));
        MassProperties lopsided = new MassProperties(
                3, Pose.of(new Vector3d(0, 0.3, 0), Rotations.fromAngles(1, 0, 1)), new Vector3d(1, 2, 2.5));
        rig.add(
                0,
                new TestBody(BodyType.STATIC).with(0, TestBody.CUBE, Pose.at(1, 0, 0), Material.of(0, 0)),
                Pose.at(0, 5, 0));
        rig.add(1, dynamic().weighing(lopsided), Pose.of(new Vector3d(3, 1, 2), Rotations.fromAngles(1, 2, 0.5)));
        rig.world().addJoint(0, TestJoint.of(JointKind.FIXED, 0, 1, frame, frame, Map.of()));
        rig.step(180);
        assertThat(rig.position(1).distance(0, 5, 0)).isLessThan(0.02);
        assertThat(Math.abs(rig.state(1).rotation().w())).isGreaterThan(0.9999);
    }

    @OnEachEngine
    void aKinematicPartnerWakesAndDragsASleeperFromEitherEnd(Rig rig) {
        rig.add(0, new TestBody(BodyType.KINEMATIC), Pose.IDENTITY);
        rig.add(1, dynamic(), Pose.at(1, 0, 0));
        rig.add(2, dynamic(), Pose.at(-1, 0, 0));
        rig.world().addJoint(0, TestJoint.of(JointKind.FIXED, 0, 1, Pose.IDENTITY, ARM, Map.of()));
        rig.world().addJoint(1, TestJoint.of(JointKind.FIXED, 2, 0, Pose.IDENTITY, ARM, Map.of()));
        rig.step(240);
        assertThat(rig.state(1).isSleeping()).isTrue();
        rig.world().setState(0, moving(Pose.IDENTITY, new Vector3d(0, 0, 1), STILL));
        rig.step(60);
        assertThat(rig.position(1).distance(1, 0, 1)).isLessThan(0.01);
        assertThat(rig.position(2).distance(-1, 0, 1)).isLessThan(0.01);
    }

    @OnEachEngine
    void bodiesCollideAgainOnlyWhenTheLastJointAgainstItGoes(Rig rig) {
        rig.addFloor();
        TestJoint slack = null;
        for (int i = 1; i <= 100; i++) {
            rig.addCube(i, BodyState.at(Pose.at(1.5 * i - 75, 0.5, 0)));
        }
        rig.step(1);
        for (int i = 1; i <= 100; i++) {
            slack = TestJoint.distance(Rig.FLOOR, i, Pose.IDENTITY, Pose.IDENTITY, new Limit(0, 1000));
            rig.world().addJoint(i, slack);
        }
        rig.world().addJoint(0, slack);
        rig.step(10);
        assertThat(rig.touching()).isEmpty();
        assertThat(rig.position(1).y()).isLessThan(0.4);
        rig.world().removeJoint(0);
        rig.step(1);
        assertThat(rig.touching()).isEmpty();
        rig.world().removeJoint(100);
        rig.step(1);
        assertThat(rig.touching()).containsExactly(List.of(0, 100));
    }
}
