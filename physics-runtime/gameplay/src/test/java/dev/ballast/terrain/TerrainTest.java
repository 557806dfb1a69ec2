package dev.ballast.terrain;

import static dev.ballast.feature.Yard.at;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.asset.Assets;
import dev.ballast.component.Collider;
import dev.ballast.component.RigidBody;
import dev.ballast.feature.OnBothEngines;
import dev.ballast.feature.Yard;
import dev.ballast.geometry.Dimension;
import dev.ballast.geometry.Pose;
import dev.ballast.project.Project;
import dev.ballast.scene.Entity;
import dev.ballast.simulation.Command;
import dev.ballast.simulation.QueryFilter;
import dev.ballast.simulation.Ray;
import dev.ballast.simulation.Snapshot;
import dev.ballast.vehicle.Vehicle;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;

class TerrainTest {
    /** 65 points a side, 2 m apart, in chunks of 16 m. */
    private static final Entity LAND = Entity.of("land").with(Terrain.IMAGE, "land.png");

    private static final Entity STREAMED = LAND.with(Terrain.FOCUS, "focus").with(Terrain.FOCUS_RANGE, 10.0);
    private static final Project PROJECT = Project.defaults().withAssets(Assets.from(path -> {
        if (!path.equals("land.png")) {
            throw new NoSuchFileException(path);
        }
        BufferedImage image = new BufferedImage(65, 65, BufferedImage.TYPE_USHORT_GRAY);
        IntStream.range(0, 65 * 65)
                .forEach(i -> image.getRaster().setSample(i % 65, i / 65, 0, (int)
                        Math.round(6553.5 * height(2 * (i % 65) - 64, 2 * (i / 65) - 64))));
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        ImageIO.write(image, "png", png);
        return new ByteArrayInputStream(png.toByteArray());
    }));

    /** Gentle, and unlike along the two axes. */
    private static double height(double x, double z) {
        return 3 + 0.02 * x + 0.8 * Math.sin(z / 9);
    }

    @OnBothEngines
    void raysFindTheImagesHeightEverywhereOnSeamsAndCornersToo(String engine) {
        try (Yard yard = new Yard(engine, PROJECT, LAND.with(Terrain.CHUNKS, 7))) {
            assertThat(yard.simulation.blueprint().scene().children("land")).hasSize(49);
            for (int x = -62; x <= 62; x++) {
                for (int z = -62; z <= 62; z += 2) {
                    assertThat(groundAt(yard, x, z)).as("%d, %d", x, z).hasValueCloseTo(height(x, z), within(0.002));
                }
            }
        }
    }

    @OnBothEngines
    void farChunksGoAndComeBackWithTheFocus(String engine) {
        try (Yard yard = new Yard(
                engine, PROJECT, STREAMED, Entity.of("focus").with(Entity.POSITION, new Vector3d(-60, 0, -60)))) {
            yard.run(0.1);
            assertThat(present(yard)).containsExactly("0-0", "0-1", "1-0");
            assertThat(groundAt(yard, 60, 60)).isEmpty();

            yard.edit("focus", focus -> focus.with(Entity.POSITION, new Vector3d(63, 0, 63)));
            yard.run(0.1);
            assertThat(present(yard)).containsExactly("7-7");
            assertThat(groundAt(yard, 60, 60)).hasValueCloseTo(height(60, 60), within(0.002));

            yard.edit("land", land -> land.without(Terrain.FOCUS));
            yard.run(0.1);
            assertThat(present(yard)).hasSize(64);
        }
    }

    @OnBothEngines
    void aSleeperKeepsItsGroundAndATeleportedOrFastBodyFindsSome(String engine) {
        Entity crate = at("crate", 40, 4.5).with(RigidBody.COMPONENT).with(Collider.COMPONENT);
        try (Yard yard = new Yard(engine, PROJECT, STREAMED, at("focus", -60, 0), crate.with(RigidBody.CCD, true))) {
            yard.runUntil(
                    "it sleeps",
                    () -> yard.simulation.body("crate").orElseThrow().isSleeping());
            yard.run(1);
            assertThat(yard.position("crate").y()).isCloseTo(height(40, 0) + 0.5, within(0.05));

            yard.simulation.push(Command.teleport("crate", Pose.at(0, height(0, -48) + 0.6, -48)));
            yard.simulation.push(Command.setLinearVelocity("crate", new Vector3d(0, -8, 50)));
            yard.run(1.5, () -> {
                Vector3dc at = yard.position("crate");
                assertThat(at.y()).isGreaterThan(height(at.x(), at.z()));
            });
            assertThat(present(yard)).doesNotContain("4-6");
        }
    }

    @OnBothEngines
    void aCarCrossesChunkAfterChunkWithNoJoltEvenWithItsWheelsOnASeam(String engine) {
        try (Yard yard = new Yard(
                engine, PROJECT, STREAMED.with(Terrain.FOCUS, "car").with(Terrain.FOCUS_RANGE, 0.0), car(0.85))) {
            yard.run(1);
            yard.control(0, 1);
            yard.runUntil("it has crossed", () -> {
                assertThat(Vehicle.stateIn(yard.simulation.frame(), "car")
                                .orElseThrow()
                                .wheelsOnGround())
                        .isEqualTo(4);
                assertThat(present(yard).size()).isLessThanOrEqualTo(9);
                return yard.position("car").z() > 50;
            });
        }
    }

    @OnBothEngines
    void itGoesOnAlikeAfterASwitchAndARewind(String engine) {
        try (Yard yard = new Yard(engine, PROJECT, STREAMED.with(Terrain.FOCUS, "car"), car(5))) {
            yard.control(0, 1);
            yard.run(2);
            List<String> before = present(yard);
            Snapshot snapshot = yard.simulation.save();

            yard.assertGoesOnAlike(4, 0.05, () -> yard.position("car"));

            assertThat(present(yard)).doesNotContainAnyElementsOf(before.subList(0, 2));
            yard.simulation.restore(snapshot);
            assertThat(present(yard)).isEqualTo(before);
        }
    }

    @Test
    void aLowerResolutionThinsTheImageAndKeepsItsEdges() {
        try (Yard yard = new Yard("jolt", PROJECT, LAND.with(Terrain.RESOLUTION, 3))) {
            assertThat(yard.simulation.blueprint().scene().children("land")).hasSize(4);
            assertThat(groundAt(yard, 10, 32)).hasValueCloseTo((height(10, 0) + height(10, 64)) / 2, within(0.002));
        }
    }

    @Test
    void aMissingImageOrFocusIsNamed() {
        try (Yard yard =
                new Yard("jolt", PROJECT, STREAMED, LAND.withId("other").with(Terrain.IMAGE, "gone.png"))) {
            yard.run(0.1);

            assertThat(present(yard)).hasSize(64);
            assertThat(yard.simulation.problems().toString())
                    .contains("\"gone.png\" is missing", "focus is not in the scene");
        }
    }

    private static Entity car(double x) {
        return Entity.of("car")
                .with(Entity.POSITION, new Vector3d(x, height(x, -56) + 0.6, -56))
                .with(RigidBody.MASS, 1200.0)
                .with(Collider.SIZE, new Vector3d(1.5, 0.4, 3.8))
                .with(Vehicle.TOP_SPEED, 15.0);
    }

    private static OptionalDouble groundAt(Yard yard, double x, double z) {
        return yard
                .simulation
                .queries(Dimension.THREE_D)
                .castRay(Ray.of(new Vector3d(x, 20, z), new Vector3d(0, -1, 0), 30), QueryFilter.SOLIDS)
                .stream()
                .mapToDouble(hit -> hit.point().y())
                .findFirst();
    }

    private static List<String> present(Yard yard) {
        return yard.simulation.blueprint().scene().children("land").stream()
                .filter(chunk -> !yard.simulation.isStripped(chunk))
                .map(chunk -> chunk.substring("land/chunk-".length()))
                .toList();
    }
}
