package dev.ballast.formats.internal.tiled;

import static dev.ballast.formats.internal.tiled.Maps.layer;
import static dev.ballast.formats.internal.tiled.Maps.map;
import static dev.ballast.formats.internal.tiled.Maps.objects;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BrokenMapTest {
    private static void assertRefused(String cause, String map) {
        Maps maps = new Maps()
                .with("a.tx", "<template><object template='b.tj'/></template>")
                .with("b.tj", "{\"type\": \"template\", \"object\": {\"template\": \"a.tx\"}}");
        String message = String.valueOf(
                assertThrows(IOException.class, () -> maps.read(map)).getMessage());
        assertTrue(message.contains(cause), message);
    }

    @Test
    void namesTheCause() throws Exception {
        for (String compression : List.of("zlib", "gzip", "zstd")) {
            assertRefused(
                    "swells past the 4 tiles",
                    map("<layer width='2' height='2'>" + TileLayerTest.packed(compression, new int[100_000])
                            + "</layer>"));
        }
        assertRefused(
                "past the limit of 32,000,000 cells",
                map("<layer width='900000' height='900000'><data encoding='csv'>1</data></layer>"));
        assertRefused(
                "fewer than the 4 tiles", map("<layer width='2' height='2'><data encoding='csv'>1</data></layer>"));
        assertRefused("part of a loop", map(objects("<object template='a.tx'/>")));
        assertRefused("too deeply nested", map("<group>".repeat(200) + "</group>".repeat(200)));
        assertRefused("\"c.tsx\", which is missing", map("<tileset firstgid='9' source='c.tsx'/>"));
        assertRefused("as a tileset, which that file is not", map("<tileset firstgid='9' source='map.tmx'/>"));
        assertRefused("cut short", map("").substring(0, 90));
        assertRefused("\"x\" of object 4 is \"1,5\"", map(objects("<object id='4' x='1,5'/>")));
        assertRefused("orientation is \"oblique\"", map("orientation='oblique'", ""));
        assertRefused("it is a Tiled tileset. Import the map", Maps.TILES);
        assertRefused("it is a Tiled template. Import the map", "{\"type\": \"template\"}");
    }

    @Test
    void aDoctypeIsPassedOverAndNeverRead(@TempDir Path folder) throws Exception {
        String dtd = Files.writeString(folder.resolve("map.dtd"), "not a DTD")
                .toUri()
                .toString();
        assertEquals(
                1,
                Maps.outlines(new Maps().plan("<!DOCTYPE map SYSTEM '" + dtd + "'>" + map(layer("A", 1, "1"))))
                        .size());
        String cell = Files.writeString(folder.resolve("cell.txt"), "1").toUri().toString();
        assertRefused(
                "\"cell\"", "<!DOCTYPE map [<!ENTITY cell SYSTEM '" + cell + "'>]>" + map(layer("A", 1, "&cell;")));
    }

    @Test
    void aMutatedMapGivesASoundSceneOrAMessage() throws Exception {
        String map = map(
                "orientation='orthogonal' height='2'",
                layer("Ground", 3, "1,2,3,4,0,1") + "<group offsetx='3'><layer name='Water' width='2' height='1'>"
                        + TileLayerTest.packed("zstd", 1, 2) + "</layer></group>"
                        + objects(
                                "<object id='1' gid='2' width='9' height='20' rotation='10'>"
                                        + Maps.properties("bodyType", "dynamic", "density", "2")
                                        + "</object><object x='1' width='5' height='8'><capsule/></object><object><polygon points='0,0 9,1 4,4 8,9 1,7'/></object>"));
        List<String> values =
                List.of("0", "-1", "0.001", "1e-300", "3", "17", "4000", "999999999", "4294967295", "NaN", "", "<");
        List<MatchResult> numbers =
                Pattern.compile("\\d+").matcher(map).results().toList();
        Random random = new Random(1);
        int rounds = Integer.getInteger("ballast.mutations", 150);
        int refused = 0;
        for (int round = 0; round < rounds; round++) {
            MatchResult number = numbers.get(random.nextInt(numbers.size()));
            String mutated = (map.substring(0, number.start())
                            + values.get(random.nextInt(values.size()))
                            + map.substring(number.end()))
                    .replace(
                            "orthogonal",
                            List.of("orthogonal", "isometric", "hexagonal").get(round % 3));
            try {
                new Maps().plan(mutated);
            } catch (IOException e) {
                refused++;
                assertTrue(
                        String.valueOf(e.getMessage()).matches("(?s)\"map.tmx\" cannot be imported: .*\\."),
                        e.getMessage());
            }
        }
        assertTrue(refused > 0 && refused < rounds, refused + " were refused");
    }
}
