package dev.ballast.formats.internal.tiled;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ballast.asset.Assets;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.component.Collider;
import dev.ballast.formats.internal.exchange.Import;
import dev.ballast.formats.internal.exchange.Importer;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.project.Project;
import dev.ballast.scene.Problem;
import dev.ballast.scene.Scene;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.NoSuchFileException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Vector3dc;

/** Small maps in memory, whose tiles are 16 pixels and so 1 m wide. */
final class Maps {
    /** Tile 1 has no shape, 2 is a slope that rises to the right, 3 the top left quarter of its width by half of its height, 4 a ball. */
    static final String TILES = """
<tileset firstgid="1" name="set" tilewidth="16" tileheight="16" tilecount="4">
  <image source="sheet.png" trans="ff00ff"/>
  <tile id="1"><objectgroup><object x="0" y="16"><polygon points="0,0 16,-16 16,0"/></object></objectgroup></tile>
  <tile id="2"><objectgroup><object width="4" height="8"/></objectgroup></tile>
  <tile id="3"><objectgroup><object x="4" y="4" width="8" height="8"><ellipse/></object></objectgroup></tile>
</tileset>
""";

    private final Map<String, byte[]> files = new HashMap<>();

    static String map(String content) {
        return map("", content);
    }

    static String map(String attributes, String content) {
        return "<map tilewidth='16' tileheight='16' " + attributes + ">" + TILES + content + "</map>";
    }

    static String layer(String name, int width, String csv) {
        return "<layer name='" + name + "' width='" + width + "' height='" + csv.split(",", -1).length / width
                + "'><data encoding='csv'>" + csv + "</data></layer>";
    }

    static String objects(String objects) {
        return "<objectgroup name='Things'>" + objects + "</objectgroup>";
    }

    /** Takes names and values by turns. */
    static String properties(String... pairs) {
        return IntStream.range(0, pairs.length / 2)
                .mapToObj(i -> "<property name='" + pairs[2 * i] + "' value='" + pairs[2 * i + 1] + "'/>")
                .collect(Collectors.joining("", "<properties>", "</properties>"));
    }

    Maps with(String path, String text) {
        return with(path, text.getBytes(StandardCharsets.UTF_8));
    }

    Maps with(String path, byte[] bytes) {
        files.put(path, bytes);
        return this;
    }

    Assets assets() {
        return Assets.from(path -> new ByteArrayInputStream(
                Optional.ofNullable(files.get(path)).orElseThrow(() -> new NoSuchFileException(path))));
    }

    Import read(String map) throws IOException, InterruptedException {
        String path = map.startsWith("{") ? "map.tmj" : "map.tmx";
        return Importer.of(with(path, map).assets()).read(path);
    }

    Blueprint plan(String map) throws IOException, InterruptedException {
        return blueprintOf(read(map), assets(), "box2d");
    }

    static Blueprint blueprintOf(Import made, Assets assets, String engine) {
        Scene scene = made.scene().withSettings(made.scene().settings().with(PhysicsSettings.BACKEND_2D, engine));
        Blueprint blueprint = Blueprint.of(scene, Project.defaults().withAssets(Assets.from(made.over(assets))));
        assertEquals(
                List.of(),
                blueprint.problems().stream().filter(Problem::isError).toList());
        return blueprint;
    }

    /** Returns the corners of each outline and polygon in the world, such as "0,-1 0,0 1,0", all in rising order. */
    static List<String> outlines(Blueprint blueprint) {
        return blueprint.scene().entities().stream()
                .filter(entity -> !entity.get(Collider.POINTS).isEmpty())
                .map(entity -> entity.get(Collider.POINTS).stream()
                        .map(point -> text(blueprint.worldPose(entity.id()).transform(point)))
                        .sorted()
                        .collect(Collectors.joining(" ")))
                .sorted()
                .toList();
    }

    static String text(Vector3dc point) {
        return text(point.x()) + "," + text(point.y());
    }

    private static String text(double number) {
        return BigDecimal.valueOf(Math.round(number * 1000), 3)
                .stripTrailingZeros()
                .toPlainString();
    }

    static void assertNoted(Import made, String words) {
        assertTrue(
                made.notes().stream().anyMatch(note -> note.contains(words)),
                made.notes().toString());
    }
}
