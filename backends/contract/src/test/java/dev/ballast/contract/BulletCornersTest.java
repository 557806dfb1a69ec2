package dev.ballast.contract;

import static dev.ballast.contract.Parts.aboutZ;
import static dev.ballast.contract.Parts.at;
import static dev.ballast.contract.Parts.ball;
import static dev.ballast.contract.Parts.block;
import static dev.ballast.contract.Parts.box;
import static dev.ballast.contract.Parts.floor;
import static dev.ballast.contract.Parts.joint;
import static dev.ballast.contract.Parts.kinematic;
import static dev.ballast.contract.Parts.prism;
import static dev.ballast.contract.Parts.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.ballast.backend.Backends;
import dev.ballast.backend.JointKind;
import dev.ballast.component.Collider;
import dev.ballast.component.Joint;
import dev.ballast.component.RigidBody;
import dev.ballast.component.ShapeKind;
import dev.ballast.geometry.Axes;
import dev.ballast.geometry.Rotations;
import dev.ballast.geometry.Shape;
import dev.ballast.scene.Entity;
import dev.ballast.simulation.Hit;
import dev.ballast.simulation.QueryFilter;
import dev.ballast.simulation.Ray;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Scenes that reach the ways in which the adapter makes up for what Bullet lacks. */
class BulletCornersTest extends Cases {
    private static final List<ShapeKind> SOLIDS =
            List.of(ShapeKind.BOX, ShapeKind.SPHERE, ShapeKind.CAPSULE, ShapeKind.CYLINDER, ShapeKind.HULL);

    BulletCornersTest() {
        super(Backends.installed().find("bullet").orElseThrow());
    }

    private static Entity shaped(Entity entity, ShapeKind kind) {
        Entity solid = entity.with(Collider.SHAPE, kind)
                .with(Collider.SIZE, v(0.1, 0.2, 0.3))
                .with(Collider.RADIUS, 0.06)
                .with(Collider.HEIGHT, 0.3);
        return kind == ShapeKind.HULL ? solid.with(Collider.POINTS, prism(-0.1, -0.1, 0.1, -0.1, 0, 0.1)) : solid;
    }

    private static Entity fast(Entity body, Vector3dc velocity) {
        return body.with(RigidBody.CCD, true).with(RigidBody.LINEAR_VELOCITY, velocity);
    }

    private static Vector3d any(Random random, double size) {
        return v(random.nextGaussian(), random.nextGaussian(), random.nextGaussian())
                .mul(size);
    }

    private static Entity sprung(Entity joint, double stiffness, double damping) {
        return joint.with(Joint.MOTOR_MAX_FORCE, 1e6)
                .with(Joint.MOTOR_TARGET, v(0, 0, 0))
                .with(Joint.MOTOR_STIFFNESS, stiffness)
                .with(Joint.MOTOR_DAMPING, damping);
    }

    @ParameterizedTest
    @CsvSource({"50, 0", "400, 10", "4000, 0", "4000, 300", "40000, 100", "1e6, 1e4"})
    void aSpringMovesAsAnImplicitOneDoes(double stiffness, double damping) {
        bench.add(
                box("box", 0, 0),
                sprung(
                        joint("joint", JointKind.PRISMATIC, 0, 0, "box").with(Joint.AXIS, v(0, 1, 0)),
                        stiffness,
                        damping));
        bench.set("box", RigidBody.CAN_SLEEP, false)
                .set("box", RigidBody.LINEAR_DAMPING, 0.0)
                .set("box", RigidBody.LINEAR_VELOCITY, v(0, 2, 0));
        double height = 0;
        double speed = 2;
        for (int i = 0; i < 120; i++) {
            speed = (speed - STEP * (G + stiffness * height)) / (1 + STEP * (damping + stiffness * STEP));
            height += speed * STEP;
            assertThat(bench.steps(1).position("box").y()).isCloseTo(height, within(0.02));
        }
        assertThat(bench.position("box").y()).isCloseTo(height, within(0.002));
    }

    @ParameterizedTest
    @CsvSource({"300, 30", "3000, 100", "1e5, 1e3"})
    void aLimbOfSprungBallJointsSagsByItsTorquesAndSleeps(double stiffness, double damping) {
        for (int i = 0; i < 3; i++) {
            bench.add(
                    box("bone" + i, 0.2 + 0.4 * i, 0)
                            .with(Collider.SIZE, v(0.4, 0.1, 0.1))
                            .with(RigidBody.MASS, 2.0),
                    sprung(joint("joint" + i, JointKind.SPHERICAL, 0.4 * i, 0, "bone" + i), stiffness, damping)
                            .with(Joint.BODY1, i == 0 ? "" : "bone" + (i - 1)));
        }
        double torques = 2 * G * 0.2 * (9 + 4 + 1);
        assertThat(bench.run(4).degreesAboutZ("bone2")).isCloseTo(-Math.toDegrees(torques / stiffness), within(1.0));
        assertThat(bench.state("bone2").isSleeping()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.9, 1.1})
    void twoRopesShareALoadByTheirAngle(double margin) {
        bench.add(ball("ball", 0, -3, 0.2).with(RigidBody.MASS, 6.0));
        for (int side : new int[] {-4, 4}) {
            bench.add(
                    joint("rope" + side, JointKind.DISTANCE, side, 0, "ball").with(Joint.BREAK_FORCE, 5 * G * margin));
        }
        assertThat(bench.run(1).joint("rope4").isBroken()).isEqualTo(margin < 1);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.9, 1.1})
    void aWhirledBodyLoadsItsHingeByItsSpeed(double margin) {
        bench.withoutGravity()
                .add(
                        box("box", 1, 0)
                                .with(RigidBody.LINEAR_VELOCITY, v(0, 5, 0))
                                .with(RigidBody.ANGULAR_VELOCITY, v(0, 0, 5)),
                        joint("joint", JointKind.REVOLUTE, 0, 0, "box").with(Joint.BREAK_FORCE, 25 * margin));
        assertThat(bench.run(2).joint("joint").isBroken()).isEqualTo(margin < 1);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void noFastSolidPassesASheetHoweverItTumbles(boolean compound) {
        Random random = new Random(1);
        bench.withoutGravity().add(bench.piecewiseGround("ground", 60));
        for (int i = 0; i < 25; i++) {
            Entity body = at("body" + i, 0, 0)
                    .with(Entity.POSITION, v(i % 5 * 5 - 10, 3 + random.nextDouble(), i / 5 * 5 - 10))
                    .with(Entity.ROTATION, Rotations.fromVector(any(random, 2)))
                    .with(RigidBody.ANGULAR_VELOCITY, any(random, 10));
            bench.add(shaped(fast(body, any(random, 5).sub(0, 40 + 12 * i, 0)), SOLIDS.get(i % 5)));
            if (compound) {
                bench.addBelow("body" + i, shaped(at("part" + i, 0.3, 0), SOLIDS.get(i / 5)));
            }
        }
        bench.run(0.25);
        for (int i = 0; i < 25; i++) {
            assertThat(bench.position("body" + i).y()).as("body %d", i).isPositive();
        }
    }

    @Test
    void twoFastBallsMeetHeadOn() {
        bench.withoutGravity()
                .add(fast(ball("a", -4.1, 0, 0.05), v(100, 0, 0)), fast(ball("b", 4.1, 0, 0.05), v(-100, 0, 0)))
                .run(0.5);
        assertNear(bench.position("a"), -0.05, 0, 0);
        assertNear(bench.position("b"), 0.05, 0, 0);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void continuousCollisionsDoNotHoldBackASlide(boolean onMesh) {
        bench.add(
                onMesh ? bench.piecewiseGround("ground", 60) : floor(),
                fast(block("puck", -20, 0.1, 0.2, 0.2), v(30, 0, 0))
                        .with(Collider.FRICTION, 0.0)
                        .with(RigidBody.LINEAR_DAMPING, 0.0));
        assertThat(bench.run(1).position("puck").x()).isCloseTo(10, within(0.3));
    }

    @Test
    void aFastBallPassesWhatItIgnoresAndBouncesOffTheRest() {
        bench.withoutGravity()
                .add(
                        block("ghost", 3, 0, 0.1, 2),
                        block("wall", 6, 0, 0.1, 2),
                        fast(ball("ball", 0, 0, 0.05), v(100, 0, 0))
                                .with(Collider.IGNORE, List.of("ghost"))
                                .with(Collider.RESTITUTION, 0.5));
        assertThat(bench.run(0.3).velocity("ball").x()).isCloseTo(-50, withinPercentage(3));
        assertThat(bench.pairLog()).containsExactly("collisionStarted ball wall", "collisionEnded ball wall");
    }

    @Test
    void aTiltedRodThatTurnsAboutOneAxisHasItsMomentAboutThatAxis() {
        bench.withoutGravity()
                .add(box("rod", 0, 0)
                        .with(Entity.ROTATION, aboutZ(30))
                        .with(RigidBody.INERTIA, v(0.1, 1, 1))
                        .with(RigidBody.ANGULAR_DAMPING, 0.0)
                        .with(RigidBody.LOCK_ROTATION, new Axes(true, false, true))
                        .with(RigidBody.ANGULAR_VELOCITY, v(0, 5, 0)));
        assertNear(bench.run(1).state("rod").angularVelocity(), 0, 5, 0);
    }

    @Test
    void aTiltedRodNeverTurnsAboutItsOneLockedAxis() {
        bench.add(
                floor(),
                box("rod", 0, 2)
                        .with(Collider.SIZE, v(2, 0.2, 0.3))
                        .with(Entity.ROTATION, Rotations.fromAngles(0.3, 0.7, 0.5))
                        .with(RigidBody.LOCK_ROTATION, new Axes(false, true, false))
                        .with(RigidBody.ANGULAR_VELOCITY, v(3, 0, 2)));
        assertThat(bench.peak(
                        3, () -> Math.abs(bench.state("rod").angularVelocity().y())))
                .isLessThan(0.01);
        assertThat(bench.position("rod").y()).isBetween(0.09, 0.3);
    }

    @Test
    void raysAgreeWithTheRuntimesOwnShapesAsBodiesMove() {
        Random random = new Random(2);
        bench.add(kinematic(bench.piecewiseGround("ground", 8), v(0, 0.1, 0)));
        for (int i = 0; i < 40; i++) {
            Entity solid = shaped(at("solid" + i, 0, 0), SOLIDS.get(i % 5))
                    .with(Entity.POSITION, any(random, 0.7))
                    .with(Entity.ROTATION, Rotations.fromVector(any(random, 2)));
            bench.add(i % 2 == 0 ? solid : solid.with(RigidBody.COMPONENT));
        }
        for (int i = 0; i < 3000; i++) {
            Vector3d origin = any(random, 1);
            Ray ray = Ray.of(origin, any(random, 0.5).sub(origin), 20);
            Optional<Hit> hit = bench.queries().castRay(ray, QueryFilter.SOLIDS);
            Optional<Hit> expected =
                    bench.queries().sweep(new Shape.Sphere(0), new Quaterniond(), ray, QueryFilter.SOLIDS);
            assertThat(hit.map(Hit::entity)).isEqualTo(expected.map(Hit::entity));
            assertThat(hit.map(Hit::distance).orElse(0.0))
                    .isCloseTo(expected.map(Hit::distance).orElse(0.0), within(1e-3));
            bench.steps(i % 200 == 199 ? 3 : 0);
        }
    }
}
