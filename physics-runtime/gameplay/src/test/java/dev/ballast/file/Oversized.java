package dev.ballast.file;

import dev.ballast.asset.Assets;
import dev.ballast.component.internal.BuiltInComponents;
import dev.ballast.formats.internal.exchange.Importer;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.charset.StandardCharsets;
import java.util.Enumeration;
import java.util.function.IntFunction;
import java.util.function.Supplier;

/** Files past a limit or past a small heap, which are made as they are read and so take up no room themselves. */
enum Oversized {
    ENTITIES(
            "a.scene.json",
            "limit of 1,000,000 entities",
            () -> rows(
                    "{\"format\": \"ballast-scene\", \"version\": 1, \"entities\": [\n",
                    1_000_001,
                    i -> "{\"id\": \"e" + i + "\", \"name\": \"日" + "x".repeat(225) + "\"},\n",
                    "]}")),
    DEPTH(
            "a.scene.json",
            "limit of 500 levels",
            () -> rows(
                    "{\"entities\": [\n",
                    100_000,
                    i -> "{\"id\": \"e" + i + "\", \"parent\": \"e" + (i + 1) + "\"},\n",
                    "]}")),
    BRACKETS("a.scene.json", "limit of 100 levels", () -> copies("{\"entities\": [", "[", 100_000, "")),
    ENDLESS_SCENE("a.scene.json", "limit of 256 MB", () -> copies("{", " ", 300_000_000, "")),
    TRIANGLES(
            "a.obj",
            "line 5000002: it has more than the limit of 5,000,000 triangles",
            () -> copies("v 0 0 0\n", "f 1 1 1\n", 5_100_000, "")),
    ONE_FACE(
            "a.obj",
            "line 2: it has more than the limit of 5,000,000 triangles",
            () -> copies("v 0 0 0\nf", " 1", 6_000_000, "")),
    ENDLESS_GLB("a.glb", "limit of 256 MB", () -> copies("glTF", " ", 300_000_000, "")),
    GLTF_TRIANGLES("a.gltf", "limit of 5,000,000 triangles", () -> copies("""
{"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
 "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
 "accessors": [{"type": "VEC3", "componentType": 5126, "count": 45000000}]}""", " ", 0, "")),
    GLTF_NODES(
            "a.gltf", "limit of 1,000,000 entities", () -> copies("{\"nodes\": [", "{\"mesh\": 0},", 2_000_000, "]}")),
    RUBE_BODIES(
            "a.json", "limit of 1,000,000 entities", () -> copies("{\"body\": [", "{\"type\": 2},", 2_000_000, "]}")),
    RUBE_ARRAY(
            "a.json",
            "limits are 10,000,000 keys, values and brackets",
            () -> copies("{\"x\": [", "{},", 6_000_000, "]}")),
    TILED_OBJECTS(
            "a.tmx",
            "limit of 1,000,000 entities",
            () -> copies("<map><objectgroup>", "<object x='1'/>", 1_100_000, "</objectgroup></map>")),
    ONE_STRING(
            "a.scene.json", "needs more memory", () -> copies("{\"entities\": [], \"x\": \"", "x", 150_000_000, "\"}"));

    private final String path;
    private final String cause;

    @SuppressWarnings("ImmutableEnumChecker") // The suppliers hold no state.
    private final Supplier<InputStream> content;

    Oversized(String path, String cause, Supplier<InputStream> content) {
        this.path = path;
        this.cause = cause;
        this.content = content;
    }

    /** Prints, a line for each, why it was refused. */
    public static void main(String[] args) throws InterruptedException {
        for (Oversized file : values()) {
            System.out.println(file.refusal());
        }
    }

    String path() {
        return path;
    }

    String cause() {
        return cause;
    }

    private String refusal() throws InterruptedException {
        try {
            if (path.endsWith(SceneFile.ENDING)) {
                SceneFile.read(content.get(), path, BuiltInComponents.REGISTRY);
            } else {
                Importer.of(Assets.from(unused -> content.get())).read(path);
            }
            return this + " was read";
        } catch (IOException e) {
            return String.valueOf(e.getMessage());
        }
    }

    private static InputStream copies(String head, String item, int count, String tail) {
        int perBlock = 10_000;
        String block = item.repeat(perBlock);
        return rows(head, count / perBlock, i -> block, tail);
    }

    private static InputStream rows(String head, int count, IntFunction<String> row, String tail) {
        return new SequenceInputStream(new Enumeration<InputStream>() {
            private int next = -1;

            @Override
            public boolean hasMoreElements() {
                return next <= count;
            }

            @Override
            public InputStream nextElement() {
                int index = next++;
                String text = index < 0 ? head : index == count ? tail : row.apply(index);
                return new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8));
            }
        });
    }
}
