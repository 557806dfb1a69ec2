package dev.ballast.water;

import static dev.ballast.feature.Yard.at;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.ballast.component.Collider;
import dev.ballast.component.RigidBody;
import dev.ballast.component.ShapeKind;
import dev.ballast.feature.OnEveryEngine;
import dev.ballast.feature.Yard;
import dev.ballast.geometry.Axes;
import dev.ballast.geometry.Rotations;
import dev.ballast.scene.Entity;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The surface is at y = 0 throughout. */
class WaterTest {
    private static final double G = 9.81;
    private static final Entity SEA = at("sea", 0, -20).with(Water.SIZE, new Vector3d(200, 40, 200));

    @OnEveryEngine
    void aSlabOfHalfTheDensitySettlesHalfUnder(String engine) {
        try (Yard yard = new Yard(engine, SEA, slab("slab", 500, 3))) {
            yard.run(19);

            yard.run(1, () -> assertThat(yard.position("slab").y()).isCloseTo(0, within(0.002)));
            assertThat(yard.events).as("it never dozes off afloat").isEmpty();
        }
    }

    @OnEveryEngine
    void aTiltedRaftRightsItself(String engine) {
        Entity raft =
                slab("raft", 400, 0).with(Entity.ROTATION, Rotations.fromAngles(Yard.isFlat(engine) ? 0 : 0.5, 0, 1));
        try (Yard yard = new Yard(engine, SEA, raft)) {
            yard.run(20);

            assertThat(yard.simulation.worldPose("raft").rotate(new Vector3d(0, 1, 0)).y)
                    .isGreaterThan(Math.cos(0.01));
            assertThat(yard.position("raft").y()).isCloseTo(0.05, within(0.003));
        }
    }

    /** A cap of half the radius holds 5/32 of a ball, and (2π/3 - sin 120°)/2π of a disc. */
    @OnEveryEngine
    void aBallFloatsAsDeepAsItsCapSays(String engine) {
        double share = Yard.isFlat(engine) ? 1 / 3.0 - Math.sqrt(3) / (4 * Math.PI) : 5 / 32.0;
        Entity ball = at("ball", 0, -3).with(RigidBody.DENSITY, 1000 * share).with(Collider.SHAPE, ShapeKind.SPHERE);
        try (Yard yard = new Yard(engine, SEA, ball)) {
            yard.run(15);

            assertThat(yard.position("ball").y()).isCloseTo(0.25, within(0.006));
        }
    }

    @OnEveryEngine
    void cargoPressesARaftDownByItsOwnWeight(String engine) {
        double area = Yard.isFlat(engine) ? 4 : 12;
        Entity cargo = at("cargo", 0, 0.7).with(RigidBody.MASS, 100 * area).with(Collider.SIZE, new Vector3d(0.5));
        try (Yard yard = new Yard(engine, SEA, slab("raft", 200, 0.15), cargo)) {
            yard.run(15);

            assertThat(yard.position("raft").y()).isCloseTo(0.05, within(0.005));
        }
    }

    @OnEveryEngine
    void aStoneSinksAtItsTerminalSpeedAndRisesInADenserLiquid(String engine) {
        Entity stone = at("stone", 0, -1).with(RigidBody.DENSITY, 1500.0).with(Collider.COMPONENT);
        try (Yard yard = new Yard(engine, SEA, stone, Yard.block("bed", -50, 50, -21, -20))) {
            yard.run(6);
            assertThat(velocity(yard, "stone").y()).isCloseTo(-G * 0.5 / 2, withinPercentage(1));

            yard.run(4);
            assertThat(yard.position("stone").y()).isCloseTo(-19.5, within(0.03));
            yard.edit("sea", sea -> sea.with(Water.DENSITY, 3000.0));
            yard.run(15);
            assertThat(yard.position("stone").y()).isGreaterThan(-0.2);
        }
    }

    @OnEveryEngine
    void theFlowCarriesWhatFloatsAlongTheWatersOwnAxes(String engine) {
        Entity upturned =
                SEA.with(Water.FLOW, new Vector3d(2, 0, 0)).with(Entity.ROTATION, Rotations.fromAngles(0, 0, Math.PI));
        Entity adrift = at("crate", 0, -10).with(RigidBody.DENSITY, 1000.0).with(Collider.COMPONENT);
        try (Yard yard = new Yard(engine, upturned, adrift)) {
            yard.run(1);

            assertThat(velocity(yard, "crate").x()).isCloseTo(-2 * (1 - Math.exp(-2)), within(0.02));
            assertThat(yard.position("crate").y()).isCloseTo(-10, within(0.01));
        }
    }

    /** A new body weighs 1 kg whatever its size, which makes its lift far too stiff for a step to follow. */
    @OnEveryEngine
    void aBodyAsLightAsAirComesToRestOnTop(String engine) {
        Entity box = at("box", 0, -5)
                .with(RigidBody.COMPONENT)
                .with(Collider.COMPONENT)
                .with(Entity.ROTATION, Rotations.fromAngles(0, 0, 0.3));
        try (Yard yard = new Yard(engine, SEA, box)) {
            yard.run(15, () -> assertThat(velocity(yard, "box").length()).isLessThan(8));

            assertThat(yard.position("box").y()).isCloseTo(0.499, within(0.005));
            assertThat(velocity(yard, "box").length()).isLessThan(0.02);
        }
    }

    /** Each box once steadied it by itself, and together they flung it into the sky. */
    @OnEveryEngine
    void aLightBodyRestsOnTheSeamBetweenTwoBoxes(String engine) {
        Entity west = at("west", -5, -5).with(Water.SIZE, new Vector3d(10));
        Entity box = at("box", 0, -3).with(RigidBody.COMPONENT).with(Collider.COMPONENT);
        try (Yard yard =
                new Yard(engine, west, west.withId("east").with(Entity.POSITION, new Vector3d(5, -5, 0)), box)) {
            yard.run(10, () -> assertThat(velocity(yard, "box").length()).isLessThan(8));

            assertThat(yard.position("box").distance(0, 0.499, 0)).isLessThan(0.02);
        }
    }

    @OnEveryEngine
    void onlyWhatIsWithinTheBoxCountsAndScaleStretchesIt(String engine) {
        Entity pond = at("pond", -10, -10)
                .with(Water.SIZE, new Vector3d(10))
                .with(Entity.SCALE, new Vector3d(-2, 2, 2))
                .with(Water.DRAG, 0.0);
        Entity halfIn = at("half-in", 0, -10)
                .with(RigidBody.DENSITY, 1000.0)
                .with(RigidBody.LOCK_ROTATION, Axes.ALL)
                .with(Collider.COMPONENT);
        Entity sensing = at("sensing", -10, -10).with(RigidBody.COMPONENT).with(Collider.SENSOR, true);
        try (Yard yard = new Yard(engine, pond, halfIn, sensing)) {
            yard.run(0.5);

            assertThat(velocity(yard, "half-in").y()).isCloseTo(-G / 4, within(0.01));
            assertThat(velocity(yard, "sensing").y()).isCloseTo(-G / 2, within(0.01));
        }
    }

    @OnEveryEngine
    void whatFloatsFallsWhenTheWaterGoes(String engine) {
        try (Yard yard = new Yard(engine, SEA, slab("slab", 500, 0))) {
            yard.run(5);
            yard.edit("sea", sea -> sea.withoutComponent(Water.COMPONENT.name()));
            yard.run(1);

            assertThat(yard.position("slab").y()).isCloseTo(-G / 2, within(0.1));
        }
    }

    @OnEveryEngine
    void itGoesOnAlikeAfterASwitchAndARewind(String engine) {
        try (Yard yard =
                new Yard(engine, SEA, slab("slab", 500, 1).with(Entity.ROTATION, Rotations.fromAngles(0, 0, 0.4)))) {
            yard.run(0.7);

            yard.assertGoesOnAlike(1, 0.01, () -> yard.position("slab"));
        }
    }

    private static Entity slab(String id, double density, double y) {
        return at(id, 0, y).with(RigidBody.DENSITY, density).with(Collider.SIZE, new Vector3d(4, 0.5, 3));
    }

    private static Vector3dc velocity(Yard yard, String id) {
        return yard.simulation.body(id).orElseThrow().linearVelocity();
    }
}
