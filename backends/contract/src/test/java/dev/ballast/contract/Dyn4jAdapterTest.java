package dev.ballast.contract;

import static dev.ballast.contract.Parts.aboutZ;
import static dev.ballast.contract.Parts.block;
import static dev.ballast.contract.Parts.box;
import static dev.ballast.contract.Parts.joint;
import static dev.ballast.contract.Parts.kinematic;
import static dev.ballast.contract.Parts.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.ballast.backend.Backends;
import dev.ballast.backend.BodyType;
import dev.ballast.backend.JointKind;
import dev.ballast.component.Collider;
import dev.ballast.component.Joint;
import dev.ballast.component.RigidBody;
import dev.ballast.component.ShapeKind;
import dev.ballast.geometry.Axes;
import dev.ballast.geometry.Dimension;
import dev.ballast.scene.Entity;
import dev.ballast.simulation.Hit;
import dev.ballast.simulation.QueryFilter;
import dev.ballast.simulation.Ray;
import dev.ballast.simulation.Simulation;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Harder cases for what the dyn4j backend does in its engine's stead: seams, CCD, axis locks, joints and rays. */
class Dyn4jAdapterTest extends Cases {
    private static final List<ShapeKind> SOLIDS =
            List.of(ShapeKind.BOX, ShapeKind.SPHERE, ShapeKind.CAPSULE, ShapeKind.POLYGON);

    Dyn4jAdapterTest() {
        super(Backends.installed().find("dyn4j").orElseThrow());
    }

    /** Returns a body that is this wide and whose lowest point is half as far below it. A polygon is an arch. */
    private static Entity solid(String id, ShapeKind kind, double x, double y, double size) {
        double half = size / 2;
        return box(id, x, y)
                .with(Collider.SHAPE, kind)
                .with(Collider.SIZE, v(size, size, size))
                .with(Collider.RADIUS, kind == ShapeKind.CAPSULE ? half / 2 : half)
                .with(Collider.HEIGHT, size)
                .with(
                        Collider.POINTS,
                        List.of(
                                v(-half, -half, 0),
                                v(0, -half / 2, 0),
                                v(half, -half, 0),
                                v(half, half, 0),
                                v(-half, half, 0)));
    }

    private static Entity outline(String id, ShapeKind kind, List<Vector3dc> points) {
        return Entity.of(id).with(Collider.SHAPE, kind).with(Collider.POINTS, points);
    }

    static Stream<Arguments> slides() {
        return Stream.of("chain", "reversedChain", "polygon", "tiles")
                .flatMap(ground -> SOLIDS.stream()
                        .flatMap(kind -> Stream.of(0.7, -5.0, 40.0).map(speed -> Arguments.of(ground, kind, speed))));
    }

    private void addGround(String kind) {
        List<Vector3dc> points = new ArrayList<>();
        for (int i = -100; i <= 100; i++) {
            points.add(v(i / 2.0, kind.equals("polygon") ? -1 - Math.abs(i % 2) : 0, 0));
        }
        switch (kind) {
            case "polygon" -> {
                // The top is arched by too little to feel, so that its corners are kept and the pieces meet there.
                IntStream.rangeClosed(-25, 25).forEach(i -> points.add(v(-2 * i, -1e-4 * i * i, 0)));
                bench.add(outline("ground", ShapeKind.POLYGON, points));
            }
            case "tiles" -> {
                bench.add(Entity.of("ground").with(RigidBody.TYPE, BodyType.STATIC));
                IntStream.range(-50, 50).forEach(i -> bench.addBelow("ground", block("tile" + i, i, -0.5, 1, 1)));
            }
            case "reversedChain" ->
                bench.add(outline("ground", ShapeKind.CHAIN, points).with(Entity.ROTATION, aboutZ(180)));
            default -> bench.add(outline("ground", ShapeKind.CHAIN, points));
        }
    }

    @ParameterizedTest
    @MethodSource("slides")
    void nothingCatchesOnASeam(String ground, ShapeKind kind, double speed) {
        addGround(ground);
        bench.add(solid("sled", kind, 0.13, 0.55, 1)
                .with(Collider.FRICTION, 0.0)
                .with(RigidBody.CCD, true)
                .with(RigidBody.LINEAR_DAMPING, 0.0)
                .with(RigidBody.LINEAR_VELOCITY, v(speed, 0, 0)));
        double seconds = Math.min(4, 40 / Math.abs(speed));

        assertThat(bench.peak(seconds, () -> Math.abs(bench.velocity("sled").x() - speed)))
                .isLessThan(0.03);
        assertThat(bench.position("sled").x()).isCloseTo(0.13 + speed * seconds, within(0.1));
    }

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("ballast.seeds", 12));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void noBulletLeavesARoom(int seed) {
        Random random = new Random(seed);
        if (seed % 2 == 0) {
            bench.add(outline(
                            "room",
                            ShapeKind.CHAIN,
                            List.of(v(-3, -3, 0), v(0, -3, 0), v(3, -3, 0), v(3, 3, 0), v(0, 2, 0), v(-3, 3, 0)))
                    .with(Collider.LOOP, true));
        } else {
            bench.add(
                    block("left", -3, 0, 0.02, 6),
                    block("right", 3, 0, 0.02, 6),
                    block("top", 0, 3, 6, 0.02),
                    block("bottom", 0, -3, 6, 0.02));
        }
        for (int i = 0; i < 8; i++) {
            bench.add(solid(
                            "bullet" + i,
                            SOLIDS.get(i % 4),
                            0.6 * i - 2,
                            random.nextDouble(-1, 1),
                            random.nextDouble(0.04, 0.4))
                    .with(Entity.ROTATION, aboutZ(random.nextDouble(360)))
                    .with(Collider.RESTITUTION, random.nextDouble())
                    .with(RigidBody.CCD, true)
                    .with(RigidBody.ANGULAR_VELOCITY, v(0, 0, random.nextDouble(-50, 50)))
                    .with(RigidBody.LINEAR_VELOCITY, v(random.nextDouble(-300, 300), random.nextDouble(-300, 300), 0)));
        }

        bench.run(
                3,
                () -> IntStream.range(0, 8)
                        .forEach(i -> assertThat(bench.position("bullet" + i).absolute(new Vector3d()))
                                .as("bullet %d at step %d", i, bench.frame().step())
                                .matches(at -> Math.max(at.x, at.y) < 3.02)));
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 2, 2.9, 4.4})
    void twoBulletsMeetHeadOn(double distance) {
        bench.withoutGravity()
                .add(
                        solid("a", ShapeKind.BOX, 0, 0, 0.1)
                                .with(RigidBody.CCD, true)
                                .with(RigidBody.LINEAR_VELOCITY, v(90, 0, 0)),
                        solid("b", ShapeKind.BOX, distance, 0, 0.1)
                                .with(RigidBody.CCD, true)
                                .with(RigidBody.LINEAR_VELOCITY, v(-90, 0, 0)))
                .run(0.5);

        assertNear(bench.position("a"), distance / 2 - 0.05, 0, 0);
        assertNear(bench.position("b"), distance / 2 + 0.05, 0, 0);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aFastBatHitsABodyWithCcd(boolean asleep) {
        bench.withoutGravity().add(solid("ball", ShapeKind.SPHERE, 0, 0, 0.1).with(RigidBody.CCD, true));
        if (asleep) {
            bench.runUntilAsleep("ball");
        }
        bench.add(kinematic(block("bat", -2.5, 0, 0.1, 2), v(60, 0, 0))).run(0.2);

        assertThat(bench.position("ball").x())
                .isGreaterThan(bench.position("bat").x());
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aMixedPileComesToRestOnRoughGround(int seed) {
        Random random = new Random(seed);
        List<Vector3dc> bowl = new ArrayList<>(List.of(v(-4, 30, 0)));
        IntStream.rangeClosed(-16, 16).forEach(i -> bowl.add(v(i / 4.0, random.nextDouble(0.3), 0)));
        bowl.add(v(4, 30, 0));
        if (seed % 2 == 0) {
            bowl.addAll(List.of(v(5, 30, 0), v(5, -2, 0), v(-5, -2, 0), v(-5, 30, 0)));
        }
        bench.add(outline("bowl", seed % 2 == 0 ? ShapeKind.POLYGON : ShapeKind.CHAIN, bowl));
        for (int i = 0; i < 24; i++) {
            bench.add(solid(
                            "part" + i,
                            SOLIDS.get(random.nextInt(4)),
                            1.3 * (i % 6) - 3.25,
                            1.5 + 1.3 * Math.floorDiv(i, 6),
                            random.nextDouble(0.5, 0.9))
                    // Nothing else would stop a capsule from rocking.
                    .with(RigidBody.ANGULAR_DAMPING, 1.0)
                    .with(Entity.ROTATION, aboutZ(random.nextDouble(360))));
        }
        bench.run(15);

        for (int i = 0; i < 24; i++) {
            assertThat(bench.runUntilAsleep("part" + i).position("part" + i).y())
                    .isGreaterThan(0.1);
        }
    }

    @Test
    void aLightBodyThatIsLockedOnOneAxisBearsAHeavyOne() {
        bench.add(
                        box("shelf", 0, 0)
                                .with(RigidBody.LOCK_POSITION, new Axes(false, true, false))
                                .with(RigidBody.LOCK_ROTATION, new Axes(true, true, true)),
                        box("load", 0.2, 1.1).with(RigidBody.MASS, 1000.0))
                .runUntilAsleep("load");

        assertNear(bench.position("load"), 0.2, 1, 0);
        assertThat(bench.position("shelf").y()).isZero();
        assertThat(bench.contacts("load").get(0).impulse()).isCloseTo(1000 * G * STEP, withinPercentage(1));
    }

    @Test
    void aBodyThatIsLockedOnOneAxisStaysOnASlipperySlope() {
        bench.add(
                        box("rider", 30, 3)
                                .with(RigidBody.LOCK_POSITION, new Axes(true, false, false))
                                .with(RigidBody.LINEAR_VELOCITY, v(5, 0, 0)),
                        block("slope", 30, 0, 2, 2)
                                .with(Entity.ROTATION, aboutZ(20))
                                .with(Collider.FRICTION, 0.0))
                .runUntilAsleep("rider");

        assertThat(bench.position("rider").x()).isCloseTo(30, within(1e-9));
        assertThat(bench.position("rider").y()).isCloseTo(1.5 / Math.cos(Math.toRadians(20)), POSITION);
    }

    @Test
    void aBodyThatIsLockedOnOneAxisKeepsItsFrictionAlongTheOther() {
        Entity cart = box("cart", 0, 0)
                .with(Collider.SIZE, v(20, 1, 1))
                .with(Collider.FRICTION, 0.8)
                .with(RigidBody.LINEAR_DAMPING, 0.0)
                .with(RigidBody.LOCK_POSITION, new Axes(false, true, false))
                .with(RigidBody.LOCK_ROTATION, new Axes(true, true, true));
        bench.add(cart, box("sled", 0, 1).with(Collider.FRICTION, 0.2).with(RigidBody.LINEAR_VELOCITY, v(5, 0, 0)))
                .run(0.5);

        assertThat(bench.velocity("cart").x()).isCloseTo(0.4 * G * 0.5, withinPercentage(2));
    }

    @Test
    void aSwingingChainOfTwentyLinksHoldsTogether() {
        for (int i = 0; i < 20; i++) {
            Entity hinge = joint("hinge" + i, JointKind.REVOLUTE, 0.5 * i, 0, "link" + i);
            bench.add(
                    box("link" + i, 0.5 * i + 0.25, 0).with(Collider.SIZE, v(0.5, 0.1, 0.1)),
                    i == 0 ? hinge : hinge.with(Joint.BODY1, "link" + (i - 1)));
        }

        assertThat(bench.peak(
                        10,
                        () -> IntStream.range(0, 20)
                                .mapToDouble(i -> bench.joint("hinge" + i).gap())
                                .max()
                                .orElseThrow()))
                .isLessThan(0.06);
    }

    @ParameterizedTest
    @ValueSource(doubles = {1000, -1000})
    void spinHasNoCap(double spin) {
        bench.withoutGravity()
                .add(box("top", 0, 0)
                        .with(RigidBody.ANGULAR_DAMPING, 0.0)
                        .with(RigidBody.ANGULAR_VELOCITY, v(0, 0, spin)))
                .run(1);

        assertThat(bench.degreesAboutZ("top")).isCloseTo(Math.IEEEremainder(Math.toDegrees(spin), 360), within(1e-3));
    }

    @Test
    void raysAgreeWithTheRuntimesOwnShapes() {
        Random random = new Random(1);
        for (int i = 0; i < 16; i++) {
            bench.add(solid("part" + i, SOLIDS.get(i % 4), 3 * (i % 4), 3 * Math.floorDiv(i, 4), 2)
                    .with(Entity.ROTATION, aboutZ(random.nextDouble(360))));
        }
        bench.add(outline("line", ShapeKind.CHAIN, List.of(v(-2, 12, 0), v(-2, -2, 0), v(5, -3, 0), v(12, -2, 0))));
        try (Simulation engineless =
                Simulation.start(bench.scene(), bench.project().withBackends(Backends.of()))) {
            for (int i = 0; i < 2000; i++) {
                double angle = i % 4 == 0 ? random.nextInt(4) * Math.PI / 2 : random.nextDouble(2 * Math.PI);
                Ray ray = Ray.of(
                        v(random.nextDouble(-4, 13), random.nextDouble(-4, 13), 0),
                        v(Math.cos(angle), Math.sin(angle), 0),
                        8);
                Optional<Hit> expected = engineless.queries(Dimension.TWO_D).castRay(ray, QueryFilter.SOLIDS);
                Optional<Hit> actual = bench.queries().castRay(ray, QueryFilter.SOLIDS);

                assertThat(actual.map(Hit::entity)).as("ray %d", i).isEqualTo(expected.map(Hit::entity));
                if (expected.isPresent()) {
                    assertThat(actual.orElseThrow().distance())
                            .isCloseTo(expected.get().distance(), within(0.005));
                    assertThat(actual.orElseThrow()
                                    .normal()
                                    .distance(expected.get().normal()))
                            .isLessThan(0.02);
                }
            }
        }
    }
}
