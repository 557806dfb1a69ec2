package dev.ballast.contract.engine;

import static dev.ballast.contract.engine.Rig.STILL;
import static dev.ballast.contract.engine.Rig.asleep;
import static dev.ballast.contract.engine.Rig.dynamic;
import static dev.ballast.contract.engine.Rig.moving;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.ballast.backend.BodyState;
import dev.ballast.backend.BodyType;
import dev.ballast.geometry.MassProperties;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Rotations;
import java.util.List;
import org.joml.Vector3d;

class MotionTest {
    @OnEachEngine
    void aBodyWithNoColliderFallsThroughTheFloor(Rig rig) {
        rig.addFloor();
        rig.add(1, dynamic(), Pose.at(0, 1, 0));
        rig.step(60);
        assertThat(rig.position(1).y()).isBetween(-4.0, -3.9);
    }

    @OnEachEngine
    void dampingIsExponentialHoweverStrong(Rig rig) {
        double[] dampings = {0.1, 2, 15, 40};
        for (int i = 0; i < dampings.length; i++) {
            rig.add(
                    i,
                    dynamic().weightless().damped(dampings[i]),
                    moving(Pose.IDENTITY, new Vector3d(30, 0, 0), new Vector3d(0, 30, 0)));
        }
        rig.step(6);
        for (int i = 0; i < dampings.length; i++) {
            double expected = 30 * Math.exp(-dampings[i] * 0.1);
            assertThat(rig.state(i).linearVelocity().x()).isCloseTo(expected, withinPercentage(0.2));
            assertThat(rig.state(i).angularVelocity().y()).isCloseTo(expected, withinPercentage(0.2));
        }
    }

    @OnEachEngine
    void fastBodiesKeepTheirSpeedAndSpin(Rig rig) {
        rig.add(1, dynamic().weightless(), moving(Pose.IDENTITY, new Vector3d(2000, 0, 0), new Vector3d(300, 0, 0)));
        rig.step(60);
        assertThat(rig.position(1).x()).isCloseTo(2000, within(1.0));
        assertThat(rig.state(1).angularVelocity().x()).isCloseTo(300, within(0.1));
        assertThat(Rotations.twistAboutX(rig.state(1).rotation())).isCloseTo(Rotations.wrap(300), within(0.02));
    }

    @OnEachEngine
    void slowBodiesAreNotFrozen(Rig rig) {
        rig.add(
                1,
                dynamic().weightless().with(1, TestBody.CUBE),
                moving(Pose.IDENTITY, new Vector3d(0.055, 0, 0), STILL));
        rig.add(
                2,
                dynamic().weightless().with(2, TestBody.box(5, 0.5, 0.5)),
                moving(Pose.at(0, 9, 0), STILL, new Vector3d(0, 0.05, 0)));
        rig.add(3, new TestBody(BodyType.KINEMATIC), moving(Pose.IDENTITY, new Vector3d(0.001, 0, 0), STILL));
        rig.step(600);
        assertThat(rig.position(1).x()).isCloseTo(0.55, within(0.001));
        assertThat(rig.state(2).rotation().angle()).isCloseTo(0.5, within(0.001));
        assertThat(rig.position(3).x()).isCloseTo(0.01, within(0.0001));
    }

    @OnEachEngine
    void aBodySpinsSteadilyAboutItsOwnPrincipalAxisAndCentre(Rig rig) {
        Pose frame = Pose.of(new Vector3d(1, 2, 0), Rotations.fromAngles(0.3, 0.7, 0.2));
        Vector3d axis = frame.rotate(new Vector3d(0, 0, 1));
        TestBody body = dynamic()
                .weightless()
                .with(1, TestBody.CUBE)
                .weighing(new MassProperties(2, frame, new Vector3d(1, 2, 2.5)));
        rig.add(1, body, moving(Pose.IDENTITY, STILL, new Vector3d(axis).mul(Math.PI)));
        rig.step(60);
        Pose expected =
                frame.mul(Pose.of(STILL, Rotations.about(0, 0, 1, Math.PI))).mul(frame.inverse());
        assertThat(rig.position(1).distance(expected.position())).isLessThan(0.01);
    }

    @OnEachEngine
    void sleepersStayAsleepAndUnreportedUntilHit(Rig rig) {
        rig.addFloor();
        for (int i = 1; i <= 3; i++) {
            rig.addCube(i, asleep(Pose.at(0, i - 0.5, 0)));
        }
        rig.addCube(4, asleep(Pose.at(5, 5, 0)));
        rig.step(30);
        assertThat(rig.reported()).isZero();
        assertThat(rig.position(4).y()).isEqualTo(5);

        rig.addCube(5, BodyState.at(Pose.at(0, 4, 0)));
        rig.step(30);
        assertThat(rig.reported()).isEqualTo(4);
        assertThat(rig.touching())
                .containsExactlyInAnyOrder(List.of(0, 1), List.of(1, 2), List.of(2, 3), List.of(3, 5));
        assertThat(rig.position(5).y()).isCloseTo(3.5, within(0.05));
        rig.step(240);
        assertThat(rig.state(1).isSleeping()).isTrue();
        assertThat(rig.reported()).isZero();
    }

    @OnEachEngine
    void aStackOfTenStandsAndSleeps(Rig rig) {
        rig.addFloor();
        for (int i = 1; i <= 10; i++) {
            rig.addCube(i, BodyState.at(Pose.at(0, i - 0.5, 0)));
        }
        rig.step(600);
        assertThat(rig.position(10).distance(0, 9.5, 0)).isLessThan(0.03);
        assertThat(rig.state(10).isSleeping()).isTrue();
    }

    @OnEachEngine
    void aKinematicPlatformWakesAndCarriesItsLoad(Rig rig) {
        rig.add(0, new TestBody(BodyType.KINEMATIC).with(0, TestBody.box(3, 0.5, 3)), Pose.at(0, -0.5, 0));
        rig.addCube(1, BodyState.at(Pose.at(0, 0.5, 0)));
        rig.step(180);
        assertThat(rig.state(1).isSleeping()).isTrue();

        rig.world().setState(0, moving(Pose.at(0, -0.5, 0), new Vector3d(0.02, -0.02, 0), STILL));
        rig.step(300);
        assertThat(rig.position(0).distance(0.1, -0.6, 0)).isLessThan(0.001);
        assertThat(rig.position(1).distance(0.1, 0.4, 0)).isLessThan(0.01);

        rig.world().setState(0, moving(rig.state(0).pose(), new Vector3d(0, 1, 0), new Vector3d(0, 0.5, 0)));
        rig.step(120);
        assertThat(rig.position(1).y()).isCloseTo(2.4, within(0.02));
        assertThat(rig.state(1).angularVelocity().y()).isCloseTo(0.5, within(0.02));
    }

    @OnEachEngine
    void aKinematicBodyPushesASleeperAside(Rig rig) {
        rig.addFloor();
        rig.addCube(1, asleep(Pose.at(2, 0.5, 0)));
        rig.add(
                2,
                new TestBody(BodyType.KINEMATIC).with(2, TestBody.CUBE),
                moving(Pose.at(0, 0.5, 0), new Vector3d(1, 0, 0), STILL));
        rig.step(180);
        assertThat(rig.position(1).x()).isCloseTo(4, within(0.03));
        assertThat(rig.touching()).containsExactlyInAnyOrder(List.of(0, 1), List.of(1, 2));
    }

    @OnEachEngine
    void aTeleportedSleeperIsFoundAtItsNewPlace(Rig rig) {
        rig.addFloor();
        rig.addCube(1, BodyState.at(Pose.at(0, 0.5, 0)));
        rig.step(1);
        rig.world().setState(1, asleep(Pose.at(9, 0.5, 0)));
        rig.addCube(2, BodyState.at(Pose.at(9, 2, 0)));
        rig.step(90);
        assertThat(rig.position(2).y()).isCloseTo(1.5, within(0.02));
    }
}
