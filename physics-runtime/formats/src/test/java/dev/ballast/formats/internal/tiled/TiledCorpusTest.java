package dev.ballast.formats.internal.tiled;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.ballast.asset.AssetSource;
import dev.ballast.asset.Assets;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.component.Collider;
import dev.ballast.component.RigidBody;
import dev.ballast.formats.internal.draft.Draft;
import dev.ballast.formats.internal.exchange.Importer;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import dev.ballast.simulation.Frame;
import dev.ballast.simulation.Simulation;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("corpus")
class TiledCorpusTest {
    private static final Path MAPS = Path.of(System.getProperty("ballast.root")).resolveSibling("shared/data/tiled");
    private final Assets assets = Assets.from(AssetSource.folder(MAPS));

    @BeforeEach
    void needsTheCorpus() {
        Assumptions.assumeTrue(Files.isDirectory(MAPS), "The corpus is not at " + MAPS);
    }

    /** Each height is that of the surface in the map's pixels, plus half of what lies on it. */
    @ParameterizedTest
    @ValueSource(strings = {"box2d", "dyn4j"})
    void thingsComeToRestOnTheGround(String engine) throws Exception {
        Frame knight = run("sticker-knight/sandbox.tmx", engine, scene -> scene);
        assertEquals(
                -575 / 32.0 + 1.5, knight.worldPose("object 111").position().y(), 0.03);
        assertEquals(
                -799 / 32.0 + 1.5, knight.worldPose("object 182").position().y(), 0.03);
        assertEquals(-630.365 / 128 + 0.25, heightOfBoxDroppedAt(6, -3, "arcade/test_objects.json", engine), 0.03);
        assertEquals(-16 + 0.25, heightOfBoxDroppedAt(3.5, -15.2, "arcade/map_with_ladders.json", engine), 0.03);
    }

    private double heightOfBoxDroppedAt(double x, double y, String map, String engine) throws Exception {
        Entity box = Entity.of("box")
                .with(Entity.POSITION, new Vector3d(x, y, 0))
                .with(RigidBody.COMPONENT)
                .with(Collider.SIZE, new Vector3d(0.5));
        return run(map, engine, scene -> scene.add(box, Draft.ROOT))
                .worldPose("box")
                .position()
                .y();
    }

    private Frame run(String map, String engine, UnaryOperator<Scene> edit) throws Exception {
        Blueprint plan = Maps.blueprintOf(Importer.of(assets).read(map), assets, engine);
        try (Simulation simulation = Simulation.start(plan.update(edit.apply(plan.authored())))) {
            IntStream.range(0, 120).forEach(step -> simulation.step());
            return simulation.frame();
        }
    }
}
