package dev.ballast.formats.internal.gltf;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.LongNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import de.javagl.jgltf.impl.v2.Buffer;
import de.javagl.jgltf.impl.v2.BufferView;
import de.javagl.jgltf.impl.v2.GlTF;
import dev.ballast.asset.Assets;
import dev.ballast.formats.internal.input.Flaw;
import dev.ballast.formats.internal.input.Sources;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A glTF file with the files that it names, which are read when they are first asked for. */
public final class GltfFile {
    /** What only says how things look is read leniently, from the plain JSON: a mistake there need not cost the geometry. */
    private static final List<String> STRUCTURE =
            List.of("scene", "scenes", "nodes", "meshes", "skins", "animations", "accessors", "bufferViews", "buffers");

    private static final Set<String> UNREAD = Set.of("extras", "min", "max", "weights");

    private static final ObjectMapper SCHEMA = new ObjectMapper()
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES, DeserializationFeature.ACCEPT_FLOAT_AS_INT);

    private final Container container;
    private final GlTF structure;
    private final String path;
    private final Assets assets;
    private final Map<Integer, ByteBuffer> buffers = new HashMap<>();
    private final Map<String, byte[]> files = new HashMap<>();

    public GltfFile(Container container, String path, Assets assets) {
        this.container = container;
        this.path = path;
        this.assets = assets;
        String version = container.json().path("asset").path("version").asText();
        if (version.isEmpty()) {
            throw new Flaw("it is not a glTF file: it has no \"asset\" with a \"version\".");
        }
        if (!version.equals("2") && !version.startsWith("2.")) {
            throw new Flaw("it is glTF " + version + ". Export it as glTF 2.0.");
        }
        structure = bind(container.json());
    }

    public JsonNode json() {
        return container.json();
    }

    /** Returns the scenes, nodes, meshes, skins, animations and accessors. An empty list is null. */
    public GlTF structure() {
        return structure;
    }

    /** Returns a buffer view's bytes, in little-endian order. */
    public ByteBuffer view(@Nullable Integer index, String namedBy) {
        BufferView view = Flaw.item(structure.getBufferViews(), index, "buffer view", namedBy);
        String name = "buffer view " + index;
        Buffer declared = Flaw.item(structure.getBuffers(), view.getBuffer(), "buffer", name);
        ByteBuffer buffer = buffers.computeIfAbsent(view.getBuffer(), number -> load(declared, number));
        int from = Objects.requireNonNullElse(view.getByteOffset(), 0);
        int length = Flaw.required(view.getByteLength(), name, "byteLength");
        if ((long) from + length > buffer.limit()) {
            throw new Flaw(name + " runs past the end of its buffer.");
        }
        return buffer.slice(from, length).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** Returns the bytes that a URI holds or names. */
    public ByteBuffer contentOf(String uri, String owner) {
        return ByteBuffer.wrap(
                Uris.isData(uri)
                        ? Uris.dataOf(uri, owner)
                        : files.computeIfAbsent(Uris.resolve(path, uri), part -> Sources.needed(part, assets)));
    }

    private ByteBuffer load(Buffer buffer, int index) {
        String name = "buffer " + index;
        String uri = buffer.getUri();
        ByteBuffer bytes = uri != null
                ? contentOf(uri, name)
                : container.chunk().filter(chunk -> index == 0).orElseThrow(() -> new Flaw(name + " has no data."));
        int length = Flaw.required(buffer.getByteLength(), name, "byteLength");
        if (bytes.limit() < length) {
            throw new Flaw((uri == null || Uris.isData(uri) ? name : "\"" + Uris.resolve(path, uri) + "\"")
                    + " is cut short: it has " + bytes.limit() + " of its " + length + " bytes.");
        }
        return bytes;
    }

    private static GlTF bind(ObjectNode json) {
        ObjectNode wanted = json.objectNode();
        STRUCTURE.stream()
                .filter(json::has)
                .forEach(key -> wanted.set(key, json.get(key).deepCopy()));
        wanted.path("animations").forEach(animation -> {
            if (animation.path("channels") instanceof ArrayNode channels) {
                // An extension may animate other things than nodes, which the schema does not know.
                channels.removeIf(channel -> !channel.path("target").has("node"));
            }
        });
        prune(wanted);
        try {
            return SCHEMA.treeToValue(wanted, GlTF.class);
        } catch (JsonProcessingException e) {
            String place = e instanceof JsonMappingException mapping
                    ? mapping.getPath().stream()
                            .map(step -> step.getFieldName() == null
                                    ? "[" + step.getIndex() + "]"
                                    : "." + step.getFieldName())
                            .collect(Collectors.joining())
                    : "";
            throw new Flaw("it has a value that glTF does not allow" + place.replaceFirst("^\\.", ", at ") + ".");
        }
    }

    /** Takes out what exporters write for nothing, which the schema forbids, and makes whole numbers of such as 3.0. */
    private static void prune(JsonNode node) {
        if (node instanceof ObjectNode object) {
            object.remove(UNREAD);
            object.removeIf(value -> value.isNull() || (value.isArray() && value.isEmpty()));
            object.properties().stream()
                    .filter(entry -> isWhole(entry.getValue()))
                    .forEach(entry ->
                            entry.setValue(LongNode.valueOf(entry.getValue().longValue())));
        }
        if (node instanceof ArrayNode array) {
            IntStream.range(0, array.size())
                    .filter(index -> isWhole(array.get(index)))
                    .forEach(index -> array.set(index, array.get(index).longValue()));
        }
        for (JsonNode child : node) {
            if (child.isNull()) {
                throw new Flaw("one of its lists has a null in it.");
            }
            prune(child);
        }
    }

    private static boolean isWhole(JsonNode value) {
        return value.isDouble() && value.canConvertToExactIntegral() && value.canConvertToLong();
    }
}
