package dev.ballast.contract;

import static dev.ballast.contract.Parts.ball;
import static dev.ballast.contract.Parts.box;
import static dev.ballast.contract.Parts.degrees;
import static dev.ballast.contract.Parts.joint;
import static dev.ballast.contract.Parts.v;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.backend.Backend;
import dev.ballast.backend.JointAxis;
import dev.ballast.backend.JointKind;
import dev.ballast.component.RigidBody;
import dev.ballast.component.SixDof;
import dev.ballast.geometry.Dimension;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Interval;
import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Joints with a limit and a drive for each axis. */
abstract class SixDofCases extends Cases {
    SixDofCases(Backend backend) {
        super(backend);
    }

    static Entity locked(Entity joint) {
        Entity result = joint;
        for (JointAxis axis : JointAxis.values()) {
            result = result.with(SixDof.limit(axis), new Interval(0, 0));
        }
        return result;
    }

    private static Entity weld(String body) {
        return locked(joint("joint", JointKind.SIX_DOF, 0, 0, body));
    }

    @Test
    void withNoLimitsItHoldsNothingAndWithAllLockedItWelds() {
        bench.add(box("free", 9, 0), joint("loose", JointKind.SIX_DOF, 9, 0, "free"), JointCases.rod(0), weld("rod"))
                .run(1);
        assertThat(-bench.position("free").y()).isBetween(4.9, 5.0);
        assertNear(bench.position("rod"), 1, 0, 0);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void twoLinearLimitsMakeAPen(boolean turns) {
        Entity joint =
                weld("box").with(SixDof.LINEAR_X, new Interval(-1, 0.5)).with(SixDof.LINEAR_Y, new Interval(-1.5, 2));
        bench.setting(PhysicsSettings.GRAVITY, v(4, -G, 3))
                .add(
                        box("box", 0, 0)
                                .with(RigidBody.ANGULAR_DAMPING, 0.0)
                                .with(RigidBody.ANGULAR_VELOCITY, v(0, 0, turns ? 1 : 0)),
                        turns ? joint.without(SixDof.ANGULAR_Z) : joint)
                .run(2);
        assertNear(bench.position("box"), 0.5, -1.5, 0);
        assertThat(bench.degreesAboutZ("box")).isCloseTo(turns ? Math.toDegrees(2) : 0, DEGREES);
    }

    @Test
    void anAngularLimitNeedNotBeSymmetric() {
        bench.add(JointCases.rod(0), weld("rod").with(SixDof.ANGULAR_Z, degrees(-25, 80)));
        assertThat(bench.run(3).degreesAboutZ("rod")).isCloseTo(-25, DEGREES);
        assertThat(bench.setting(PhysicsSettings.GRAVITY, v(-3, G, 0)).run(4).degreesAboutZ("rod"))
                .isCloseTo(80, DEGREES);
    }

    @Test
    void aWheelHasASpringOnOneAxisAndAMotorOnAnother() {
        bench.add(
                        ball("wheel", 0, 0, 0.5).with(RigidBody.MASS, 2.0),
                        weld("wheel")
                                .with(SixDof.LINEAR_Y, new Interval(-1, 1))
                                .without(SixDof.ANGULAR_Z)
                                .with(SixDof.LINEAR_DRIVES.maxForce(), v(0, 1e4, 0))
                                .with(SixDof.LINEAR_DRIVES.stiffness(), v(0, 100, 0))
                                .with(SixDof.LINEAR_DRIVES.damping(), v(0, 20, 0))
                                .with(SixDof.LINEAR_DRIVES.target(), v(0, 0.5, 0))
                                .with(SixDof.ANGULAR_DRIVES.maxForce(), v(0, 0, 100))
                                .with(SixDof.ANGULAR_DRIVES.speed(), v(0, 0, -5)))
                .run(3);
        assertNear(bench.position("wheel"), 0, 0.5 - 2 * G / 100, 0);
        assertNear(bench.state("wheel").angularVelocity(), 0, 0, -5);
    }

    @Test
    void aDampedDriveGivesUnderLoad() {
        bench.add(
                        box("box", 0, 0),
                        weld("box")
                                .without(SixDof.LINEAR_Y)
                                .with(SixDof.LINEAR_DRIVES.maxForce(), v(0, 1e4, 0))
                                .with(SixDof.LINEAR_DRIVES.damping(), v(0, 20, 0))
                                .with(SixDof.LINEAR_DRIVES.speed(), v(0, 2, 0)))
                .run(1);
        assertNear(bench.velocity("box"), 0, 2 - G / 20, 0);
    }

    @ParameterizedTest
    @EnumSource(names = {"ANGULAR_X", "ANGULAR_Y", "ANGULAR_Z"})
    void anyOneAxisCanTurnWithoutEnd(JointAxis axis) {
        bench.onlyIn(Dimension.THREE_D);
        Vector3d spin = new Vector3d().setComponent(axis.component(), 4);
        bench.add(
                        box("box", 0, 0),
                        weld("box")
                                .without(SixDof.limit(axis))
                                .with(SixDof.ANGULAR_DRIVES.maxForce(), v(50, 50, 50))
                                .with(SixDof.ANGULAR_DRIVES.speed(), spin))
                .run(0.2);
        assertThat(bench.peak(3, () -> bench.state("box").angularVelocity().distance(spin)))
                .isLessThan(0.05);
    }

    @Test
    void aWheelOnARailReportsItsTravelInEitherDimension() {
        Entity joint = joint("joint", JointKind.SIX_DOF, 0, 0, "wheel").with(SixDof.LINEAR_Y, new Interval(-0.1, 0.1));
        for (JointAxis axis :
                List.of(JointAxis.LINEAR_X, JointAxis.LINEAR_Z, JointAxis.ANGULAR_X, JointAxis.ANGULAR_Y)) {
            joint = joint.with(SixDof.limit(axis), new Interval(0, 0));
        }
        bench.add(
                        box("wheel", 0, 0)
                                .with(RigidBody.ANGULAR_VELOCITY, v(0, 0, 1))
                                .with(RigidBody.ANGULAR_DAMPING, 0.0),
                        joint)
                .run(1);
        assertThat(bench.joint("joint").axis()).isEqualTo(JointAxis.LINEAR_Y);
        assertThat(bench.joint("joint").position()).isCloseTo(-0.1, POSITION);

        bench.set("joint", SixDof.LINEAR_Y, new Interval(-0.1, -0.1));
        assertThat(bench.joint("joint").axis()).isEqualTo(JointAxis.ANGULAR_Z);
        assertThat(bench.jointDegrees("joint")).isCloseTo(Math.toDegrees(1), DEGREES);
    }
}
