package dev.ballast.formats.internal.model;

import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ballast.asset.AssetSource;
import dev.ballast.asset.Assets;
import dev.ballast.formats.internal.gltf.Container;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Builds a small glTF file, whose JSON a test may then change. It starts as one node that shows one triangle. */
final class TestGltf {
    static final int BYTE = 5120;
    static final int UNSIGNED_BYTE = 5121;
    static final int SHORT = 5122;
    static final int UNSIGNED_SHORT = 5123;
    static final int UNSIGNED_INT = 5125;
    static final int FLOAT = 5126;
    static final String PRIMITIVE = "/meshes/0/primitives/0";

    private static final ObjectMapper JSON =
            JsonMapper.builder().enable(JsonReadFeature.ALLOW_SINGLE_QUOTES).build();

    private final ObjectNode json = (ObjectNode) parse("""
        {'asset': {'version': '2.0'}, 'nodes': [{'name': 'Rock', 'mesh': 0}],
         'meshes': [{'name': 'Rock', 'primitives': [{'attributes': {}}]}], 'buffers': [{}]}""");
    private final ByteBuffer data = ByteBuffer.allocate(4096).order(ByteOrder.LITTLE_ENDIAN);
    private final Map<String, byte[]> files = new HashMap<>();

    TestGltf() {
        attribute("POSITION", "VEC3", FLOAT, 0, 0, 0, 1, 0, 0, 0, 1, 0);
    }

    /** Sets the value at a JSON pointer, or adds it at the end of a list. */
    TestGltf set(String pointer, Object value) {
        int last = pointer.lastIndexOf('/');
        JsonNode owner = json.at(pointer.substring(0, last));
        if (owner instanceof ArrayNode list) {
            list.add(parse(value.toString()));
        } else {
            ((ObjectNode) owner).set(pointer.substring(last + 1), parse(value.toString()));
        }
        return this;
    }

    TestGltf attribute(String key, String type, int component, double... values) {
        return set(PRIMITIVE + "/attributes/" + key, accessor(type, component, values));
    }

    TestGltf indices(int component, double... values) {
        return set(PRIMITIVE + "/indices", accessor("SCALAR", component, values));
    }

    TestGltf file(String path, byte[] bytes) {
        files.put(path, bytes);
        return this;
    }

    int accessor(String type, int component, double... values) {
        int width = type.equals("SCALAR") ? 1 : type.equals("MAT4") ? 16 : type.charAt(3) - '0';
        int view = view(component, values);
        ArrayNode accessors = json.withArrayProperty("accessors");
        accessors
                .addObject()
                .put("bufferView", view)
                .put("componentType", component)
                .put("type", type)
                .put("count", values.length / width);
        return accessors.size() - 1;
    }

    int view(int component, double... values) {
        int from = data.position();
        for (double value : values) {
            switch (component) {
                case BYTE, UNSIGNED_BYTE -> data.put((byte) value);
                case SHORT, UNSIGNED_SHORT -> data.putShort((short) value);
                case UNSIGNED_INT -> data.putInt((int) (long) value);
                default -> data.putFloat((float) value);
            }
        }
        ArrayNode views = json.withArrayProperty("bufferViews");
        views.addObject().put("buffer", 0).put("byteOffset", from).put("byteLength", data.position() - from);
        data.position((data.position() + 3) & -4);
        return views.size() - 1;
    }

    byte[] buffer() {
        return Arrays.copyOf(data.array(), data.position());
    }

    /** Returns a text file, which embeds its buffer unless that has been given a URI. */
    byte[] toGltf() throws IOException {
        ObjectNode whole = sized();
        whole.withObject("/buffers/0")
                .putIfAbsent(
                        "uri",
                        whole.textNode("data:application/octet-stream;base64,"
                                + Base64.getEncoder().encodeToString(buffer())));
        return new Container(whole, false, Optional.empty()).toBytes();
    }

    byte[] toGlb() throws IOException {
        return new Container(sized(), true, Optional.of(ByteBuffer.wrap(buffer()))).toBytes();
    }

    Model read() throws IOException {
        return read(toGltf());
    }

    /** Reads these bytes as the asset {@code models/rock.gltf}, among the files that were given. */
    Model read(byte[] bytes) throws IOException {
        file("models/rock.gltf", bytes);
        return Model.read(
                "models/rock.gltf",
                Assets.from(
                        path -> files.containsKey(path)
                                ? new ByteArrayInputStream(files.get(path))
                                : AssetSource.none().open(path),
                        List.of()));
    }

    private ObjectNode sized() {
        ObjectNode whole = json.deepCopy();
        whole.withObject("/buffers/0").put("byteLength", data.position());
        return whole;
    }

    private static JsonNode parse(String text) {
        try {
            return JSON.readTree(text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
