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
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.ballast.backend.Backend;
import dev.ballast.backend.JointKind;
import dev.ballast.component.Collider;
import dev.ballast.component.Joint;
import dev.ballast.component.RigidBody;
import dev.ballast.geometry.Dimension;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Interval;
import java.util.Optional;
import org.joml.Quaterniond;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The joint kinds and their limits, under load. */
abstract class JointCases extends Cases {
    JointCases(Backend backend) {
        super(backend);
    }

    /** Returns a rod of 2 m with one end at the origin, damped so that it comes to rest. */
    static Entity rod(double degrees) {
        Vector3d centre = aboutZ(degrees).transform(v(1, 0, 0));
        return box("rod", centre.x, centre.y)
                .with(Entity.ROTATION, aboutZ(degrees))
                .with(Collider.SIZE, v(2, 0.2, 0.2))
                .with(RigidBody.ANGULAR_DAMPING, 2.0);
    }

    private void holdBy(String holder) {
        if (!holder.equals("world")) {
            bench.add(box("post", 0, 0).with(RigidBody.MASS, 10.0).withData("rigidBody", "type", holder))
                    .set("joint", Joint.BODY1, "post");
        }
        if (holder.equals("dynamic")) {
            bench.add(joint("weld", JointKind.FIXED, 0, 0, "post"));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "world, -30, 60, 0, -30",
        "static, -30, 60, 0, -30",
        "kinematic, -30, 60, 0, -30",
        "dynamic, -30, 60, 0, -30",
        "world, 20, 70, 45, 20",
        "dynamic, 20, 70, 45, 20",
        "world, 100, 200, 120, -160",
        "world, 10, 10, 10, 10"
    })
    void aHingedRodRestsAtItsLimit(String holder, double min, double max, double start, double rest) {
        bench.add(
                rod(start),
                joint("joint", JointKind.REVOLUTE, 0, 0, "rod")
                        .with(Joint.LIMITS, degrees(min, max))
                        .with(Joint.REST_ROTATION, new Quaterniond()));
        holdBy(holder);
        assertThat(bench.jointDegrees("joint")).isCloseTo(start, within(1e-6));
        bench.run(4);
        assertThat(bench.jointDegrees("joint")).isCloseTo(rest, DEGREES);
        assertThat(bench.degreesAboutZ("rod")).isCloseTo(rest, DEGREES);
        assertThat(bench.joint("joint").gap()).isLessThan(0.01);
    }

    @ParameterizedTest
    @CsvSource({"0, 0, -1, 60", "0, 1, 0, 60", "0, -1, 1, -30", "0, -1, -1, 60"})
    void aHingeFollowsTheRightHandRuleAboutAnyAxis(double x, double y, double z, double rest) {
        bench.onlyIn(Dimension.THREE_D);
        bench.setting(PhysicsSettings.GRAVITY, v(0, -G, -3))
                .add(
                        rod(0),
                        joint("joint", JointKind.REVOLUTE, 0, 0, "rod")
                                .with(Joint.AXIS, v(x, y, z))
                                .with(Joint.LIMITS, degrees(-30, 60)));
        Vector3d tip = v(1, 0, 0).rotateAxis(Math.toRadians(rest), 0, y / Math.hypot(y, z), z / Math.hypot(y, z));
        assertThat(bench.run(6).jointDegrees("joint")).isCloseTo(rest, DEGREES);
        assertNear(bench.position("rod"), tip.x, tip.y, tip.z);
    }

    @ParameterizedTest
    @EnumSource(names = {"REVOLUTE", "SPHERICAL", "DISTANCE"})
    void aPendulumHasItsComputedPeriod(JointKind kind) {
        double swing = Math.toRadians(10);
        bench.add(
                ball("bob", 2 * Math.sin(swing), -2 * Math.cos(swing), 0.1).with(RigidBody.CAN_SLEEP, false),
                joint("joint", kind, 0, 0, "bob"));
        double period = 2 * Math.PI * Math.sqrt(2 / G);
        assertThat(bench.run(period / 2).position("bob").x()).isCloseTo(-2 * Math.sin(swing), POSITION);
        assertThat(bench.run(period / 4).position("bob").x()).isCloseTo(0, POSITION);
    }

    @Test
    void aFixedJointHoldsABodyAsPlaced() {
        bench.add(rod(30), joint("joint", JointKind.FIXED, 0, 0, "rod").with(Entity.ROTATION, aboutZ(70)))
                .run(2);
        assertThat(bench.degreesAboutZ("rod")).isCloseTo(30, DEGREES);
        assertNear(bench.position("rod"), Math.sqrt(0.75), 0.5, 0);
    }

    @ParameterizedTest
    @CsvSource({
        "world, 0, 1, -2, 1, -2",
        "dynamic, 0, -1, -2, 1, 1",
        "world, 1, 1, -1.5, 0, -1.5",
        "world, 0, -1, 0.5, 1.5, 1.5",
        "world, 0, 1, 0, 0, 0"
    })
    void aSliderRestsAtItsLimit(String holder, double x, double y, double min, double max, double rest) {
        bench.add(
                box("box", 0, 0),
                joint("joint", JointKind.PRISMATIC, 0, 0, "box")
                        .with(Joint.AXIS, v(x, y, 0))
                        .with(Joint.LIMITS, new Interval(min, max)));
        holdBy(holder);
        Vector3d end = v(x, y, 0).normalize(rest);
        assertThat(bench.run(3).joint("joint").position()).isCloseTo(rest, POSITION);
        assertNear(bench.position("box"), end.x, end.y, 0);
        assertThat(bench.degreesAboutZ("box")).isCloseTo(0, DEGREES);
    }

    @ParameterizedTest
    @CsvSource({"-2, 3", "2, 1"})
    void aDistanceJointStopsAtItsMaximumAndItsMinimum(double y, double rest) {
        bench.add(
                ball("ball", 0, y, 0.2),
                joint("joint", JointKind.DISTANCE, 0, 0, "ball").with(Joint.LIMITS, new Interval(1, 3)));
        assertThat(bench.run(0.2).velocity("ball").y())
                .as("it falls freely between them")
                .isCloseTo(-0.2 * G, withinPercentage(1));
        assertThat(bench.run(0.8).joint("joint").position()).isCloseTo(rest, POSITION);
    }

    @Test
    void anchorsScaleWithTheirEntities() {
        bench.add(
                block("beam", 0, 5, 1, 1).with(Entity.SCALE, v(4, 1, 1)),
                box("sign", 2, 4).with(Entity.SCALE, v(2, 2, 2)));
        bench.add(joint("joint", JointKind.SPHERICAL, 9, 9, "sign")
                .with(Joint.BODY1, "beam")
                .with(Joint.ANCHOR1, v(0.5, 0, 0))
                .with(Joint.ANCHOR2, v(0, 0.5, 0)));
        assertThat(bench.joint("joint").gap()).isCloseTo(0, within(1e-9));
        assertNear(bench.run(2).position("sign"), 2, 4, 0);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 45, 90, 200})
    void aSwingLimitIsARoundCone(double direction) {
        bench.onlyIn(Dimension.THREE_D);
        Vector3d pull = v(0, -G, 0).rotateX(Math.toRadians(direction));
        bench.setting(PhysicsSettings.GRAVITY, pull)
                .add(
                        rod(0),
                        joint("joint", JointKind.SPHERICAL, 0, 0, "rod")
                                .with(Joint.SWING_LIMIT, new Vector2d(Math.toRadians(40))));
        assertThat(Math.toDegrees(bench.run(4).position("rod").angle(v(1, 0, 0))))
                .isCloseTo(40, DEGREES);
    }

    @ParameterizedTest
    @CsvSource({"0, 1, 20", "1, 0, 50"})
    void anOvalConeHasOneAngleAboutYAndOneAboutZ(double pullY, double pullZ, double rest) {
        bench.onlyIn(Dimension.THREE_D);
        bench.setting(PhysicsSettings.GRAVITY, v(0, G * pullY, G * pullZ))
                .add(
                        rod(0),
                        joint("joint", JointKind.SPHERICAL, 0, 0, "rod")
                                .with(Joint.SWING_LIMIT, new Vector2d(Math.toRadians(20), Math.toRadians(50)))
                                .with(Joint.TWIST_LIMITS, degrees(0, 60)));
        assertThat(Math.toDegrees(bench.run(3).position("rod").angle(v(1, 0, 0))))
                .isCloseTo(rest, DEGREES);
    }

    @ParameterizedTest
    @CsvSource({"1, 50", "-1, -20"})
    void aSphericalJointStopsAtItsTwistLimits(double side, double rest) {
        bench.onlyIn(Dimension.THREE_D);
        bench.add(box("flag", 0, 0).with(Collider.OFFSET, v(0, 0, side)).with(RigidBody.ANGULAR_DAMPING, 2.0));
        bench.add(joint("joint", JointKind.SPHERICAL, 0, 0, "flag")
                .with(Joint.SWING_LIMIT, new Vector2d(Math.toRadians(1)))
                .with(Joint.TWIST_LIMITS, degrees(-20, 50)));
        assertThat(bench.run(4).jointDegrees("joint")).isCloseTo(rest, DEGREES);
    }

    @ParameterizedTest
    @CsvSource({"true, 0.5", "false, -1"})
    void jointedBodiesCollideOnlyWhenAskedTo(boolean collide, double rest) {
        bench.add(floor(), box("box", 0, 1), box("bystander", 3, 1));
        bench.add(joint("joint", JointKind.PRISMATIC, 0, 1, "box")
                        .with(Joint.BODY1, "floor")
                        .with(Joint.AXIS, v(0, 1, 0))
                        .with(Joint.LIMITS, new Interval(-2, 0))
                        .with(Joint.COLLIDE_CONNECTED, collide))
                .run(2);
        assertThat(bench.position("box").y()).isCloseTo(rest, POSITION);
        assertThat(bench.position("bystander").y()).isCloseTo(0.5, POSITION);
    }

    @ParameterizedTest
    @CsvSource({"180, 0", "450, 1"})
    void limitsMoreThanAWholeTurnApartAreAWarning(double reach, int warnings) {
        bench.expectingProblems()
                .add(
                        rod(0),
                        joint("joint", JointKind.REVOLUTE, 0, 0, "rod").with(Joint.LIMITS, degrees(-reach, reach)));
        assertThat(bench.simulation().problems())
                .filteredOn(problem -> problem.entity().equals(Optional.of("joint"))
                        && problem.message().contains("whole turn"))
                .hasSize(warnings);
    }
}
