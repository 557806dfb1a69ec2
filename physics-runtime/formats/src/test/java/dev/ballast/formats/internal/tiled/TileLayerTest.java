package dev.ballast.formats.internal.tiled;

import static dev.ballast.formats.internal.tiled.Maps.layer;
import static dev.ballast.formats.internal.tiled.Maps.map;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ballast.backend.BodyState;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.blueprint.ColliderPlan;
import dev.ballast.component.RigidBody;
import dev.ballast.simulation.Simulation;
import io.airlift.compress.zstd.ZstdOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.util.AffineTransformation;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;

class TileLayerTest {
    private static List<String> outlinesOf(String map) throws Exception {
        return Maps.outlines(new Maps().plan(map));
    }

    static String packed(String compression, int... gids) throws IOException {
        ByteBuffer plain = ByteBuffer.allocate(4 * gids.length).order(ByteOrder.LITTLE_ENDIAN);
        plain.asIntBuffer().put(gids);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = switch (compression) {
            case "zlib" -> new DeflaterOutputStream(bytes);
            case "gzip" -> new GZIPOutputStream(bytes);
            case "zstd" -> new ZstdOutputStream(bytes);
            default -> bytes;
        }) {
            out.write(plain.array());
        }
        return "<data encoding='base64' compression='" + compression + "'>\n "
                + Base64.getMimeEncoder().encodeToString(bytes.toByteArray()) + "\n</data>";
    }

    @Test
    void everyEncodingGivesTheSameOutline() throws Exception {
        List<String> encodings = new ArrayList<>(List.of(
                "<data encoding='csv'>\n0,2,1,\n2147483650\n</data>",
                "<data><tile/><tile gid='2'/><tile gid='1'/><tile gid='2147483650'/></data>"));
        for (String compression : List.of("", "zlib", "gzip", "zstd")) {
            encodings.add(packed(compression, 0, 2, 1, 0x80000002));
        }
        for (String data : encodings) {
            assertEquals(
                    List.of("1,-1 2,0 3,0 4,-1"),
                    outlinesOf(map("<layer name='Ground' width='4' height='1'>" + data + "</layer>")),
                    data);
        }
    }

    @Test
    void chunksOfJsonMergeAndMoveWithTheirGroups() throws Exception {
        Blueprint plan = new Maps().with("sets/a.tsx", Maps.TILES).plan("""
{"type": "map", "infinite": true, "tilewidth": 16, "tileheight": 16, "tilesets": [{"firstgid": 11, "source": "sets/a.tsx"}],
 "layers": [{"type": "group", "name": "Walls", "offsetx": 160, "layers": [{"type": "tilelayer", "offsety": 8, "visible": false,
   "chunks": [{"x": -2, "y": -1, "width": 2, "height": 1, "data": [0, 11]}, {"x": 0, "y": -1, "width": 2, "height": 1, "data": [11, 0]}]}]}]}
""");
        assertEquals(List.of("11,-0.5 11,0.5 9,-0.5 9,0.5"), Maps.outlines(plan));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
0|0,-0.5 0,0 0.25,-0.5 0.25,0
4|0.75,-0.5 0.75,0 1,-0.5 1,0
2|0,-0.5 0,-1 0.25,-0.5 0.25,-1
6|0.75,-0.5 0.75,-1 1,-0.5 1,-1
1|0,-0.25 0,0 0.5,-0.25 0.5,0
5|0.5,-0.25 0.5,0 1,-0.25 1,0
3|0,-0.75 0,-1 0.5,-0.75 0.5,-1
7|0.5,-0.75 0.5,-1 1,-0.75 1,-1
""")
    void flipsTakeTheShapeAlong(long flips, String corners) throws Exception {
        assertEquals(List.of(corners), outlinesOf(map(layer("A", 1, Long.toString(flips << 29 | 3)))));
    }

    @Test
    void holesAndIslandsAreLoopsOfTheirOwn() throws Exception {
        assertEquals(
                List.of("0,-3 0,0 3,-3 3,0", "1,-1 1,-2 2,-1 2,-2", "4,-2 4,-3 5,-2 5,-3"),
                outlinesOf(map(layer("Walls", 5, "1,1,1,0,0, 1,0,1,0,0, 1,1,1,0,1"))));
    }

    @Test
    void tilesThatTouchAtTheirTipsMakeOneSlope() throws Exception {
        assertEquals(List.of("0,-2 1,-1 1,-2 2,-1 2,0"), outlinesOf(map(layer("A", 2, "0,2, 2,0"))));
    }

    @Test
    void aSensorCoversItsTilesAndNotItsHole() throws Exception {
        Blueprint plan = new Maps().plan(map(layer("Water", 3, "1,1,1, 1,0,1, 1,1,1")));
        assertEquals(
                List.of(
                        "0,-3 0,0 1,-1 1,-2 1.5,-1 1.5,-2 1.5,-3 1.5,0",
                        "1.5,-1 1.5,-2 1.5,-3 1.5,0 2,-1 2,-2 3,-3 3,0"),
                Maps.outlines(plan));
        assertTrue(plan.bodies().stream()
                .flatMap(body -> body.colliders().stream())
                .allMatch(ColliderPlan::isSensor));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
orientation='isometric' height='2'|1,1,0,0|0.5,-0.5 1,0 1.5,-1.5 2,-1
orientation='staggered' staggerindex='odd'|1,0,1,0|0,-0.5 0.5,0 1,-1.5 1.5,-1
orientation='staggered' staggeraxis='x' staggerindex='even'|1,1,0,0|0,-1 0.5,-1.5 1,0 1.5,-0.5
orientation='hexagonal' hexsidelength='8'|0,0,1,0|0.5,-1 0.5,-1.5 1,-0.75 1,-1.75 1.5,-1 1.5,-1.5
orientation='hexagonal' hexsidelength='8' staggeraxis='x'|0,1,0,0|0.75,-1 1,-0.5 1,-1.5 1.5,-0.5 1.5,-1.5 1.75,-1
""")
    void slantedCellsLieWhereTiledDrawsThem(String attributes, String cells, String corners) throws Exception {
        assertEquals(List.of(corners), outlinesOf(map(attributes, layer("Walls", 2, cells))));
    }

    @Test
    void namesAndPropertiesDecideWhatIsSolid() throws Exception {
        List<String> second = List.of("1,-1 1,0 2,-1 2,0");
        assertEquals(second, outlinesOf(map(layer("Background", 2, "2,0") + layer("Tile Layer 1", 2, "0,1"))));
        assertEquals(second, outlinesOf(map(layer("Flowers", 2, "1,0") + layer("Platforms", 2, "0,1"))));
        assertEquals(second, outlinesOf(map(layer("Ground", 2, "1,0") + layer("mapCollisions", 2, "0,1"))));
        assertEquals(
                second,
                outlinesOf(map(layer("Walls", 2, "2,0").replace("<data", Maps.properties("solid", "false") + "<data")
                        + layer("B", 2, "0,1"))));
    }

    @Test
    void mergesAsAGeneralUnionDoes() {
        Random random = new Random(7);
        Grid grid = new Grid(Grid.Layout.ORTHOGONAL, 16, 12, 0, 0, false, false);
        for (int round = 0; round < 20; round++) {
            Mosaic mosaic = new Mosaic(grid, () -> {});
            List<Geometry> all = new ArrayList<>();
            for (int i = 0; i < 14; i++) {
                Geometry shape = i % 2 == 0
                        ? Areas.rectangle(0, 0, 16, 12)
                        : Areas.enclosedBy(Stream.generate(
                                        () -> new Coordinate(4 * random.nextInt(8) - 8, 4 * random.nextInt(7) - 4))
                                .limit(4)
                                .toList());
                int right = random.nextInt(5) - 2;
                int down = random.nextInt(4) - 2;
                mosaic.add(mosaic.cut(shape), right, down);
                all.add(AffineTransformation.translationInstance(16 * right, 12 * down)
                        .transform(shape));
            }
            Geometry union = OverlayNGRobust.union(all);
            assertEquals(
                    union.getArea(),
                    mosaic.outlines().stream()
                            .mapToDouble(loop -> -org.locationtech.jts.algorithm.Area.ofRingSigned(
                                    Stream.concat(loop.stream(), Stream.of(loop.get(0)))
                                            .toArray(Coordinate[]::new)))
                            .sum(),
                    0.5);
            assertEquals(
                    union.getArea(),
                    mosaic.areas().stream().mapToDouble(Geometry::getArea).sum(),
                    0.5);
            assertEquals(
                    union.getLength(),
                    mosaic.areas().stream().mapToDouble(Geometry::getLength).sum(),
                    0.5);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"box2d", "dyn4j"})
    void aSlidingBoxCatchesOnNoSeam(String engine) throws Exception {
        assertEquals(3, speedAfterSliding(layer("Ground", 20, "1,".repeat(19) + "1"), 8, engine), 1e-3);
        // Slopes that are flipped to have their flat side up touch only at their tips. That floor has no depth there,
        // so the box is set down gently.
        assertEquals(
                3,
                speedAfterSliding(layer("Ground", 20, "1,1073741826,3221225474,".repeat(6) + "1,1"), 0, engine),
                1e-3);
        String unmerged = IntStream.range(0, 20)
                .mapToObj(i -> "<object x='" + 16 * i + "' width='16' height='16'/>")
                .collect(Collectors.joining());
        assertEquals(
                0,
                speedAfterSliding(Maps.objects(unmerged), 8, engine),
                1e-3,
                "The same box stops on separate squares");
    }

    private static double speedAfterSliding(String floor, int dropInPixels, String engine) throws Exception {
        String box = Maps.objects("<object id='1' x='8' y='" + (-12 - dropInPixels) + "' width='12' height='12'>"
                + Maps.properties("bodyType", "dynamic", "friction", "0", "fixedRotation", "true") + "</object>");
        Maps maps = new Maps();
        Blueprint plan = Maps.blueprintOf(maps.read(map(floor + box)), maps.assets(), engine);
        try (Simulation simulation = Simulation.start(plan.update(plan.authored()
                .update("object 1", body -> body.with(RigidBody.LINEAR_VELOCITY, new Vector3d(3, 0, 0)))))) {
            IntStream.range(0, 360).forEach(step -> simulation.step());
            BodyState state = simulation.frame().body("object 1").orElseThrow();
            assertEquals(0.375, state.position().y(), 0.02);
            return state.linearVelocity().x();
        }
    }
}
