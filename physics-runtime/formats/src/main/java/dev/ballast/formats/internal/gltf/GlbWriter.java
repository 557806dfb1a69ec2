package dev.ballast.formats.internal.gltf;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.joml.Matrix4dc;

/** Puts a GLB file together. Whatever is added is known by the index that comes back, and what is added twice is there once. */
public final class GlbWriter {
    public static final int NO_PARENT = -1;
    private static final String UNLIT = "KHR_materials_unlit";
    private static final int NEAREST = 9728;

    private final ObjectNode json = JsonNodeFactory.instance.objectNode();
    private final GlbBuffer buffer = new GlbBuffer(json);
    private final Map<List<Object>, Integer> known = new HashMap<>();
    private final Set<String> extensions = new TreeSet<>();

    public GlbWriter() {
        json.putObject("asset").put("version", "2.0").put("generator", "Ballast");
        json.put("scene", 0).putArray("scenes").addObject();
    }

    public int addNode(String name, int parent) {
        ArrayNode nodes = json.withArrayProperty("nodes");
        int index = nodes.size();
        nodes.addObject().put("name", name);
        (parent == NO_PARENT ? json.withArray("/scenes/0/nodes") : node(parent).withArrayProperty("children"))
                .add(index);
        return index;
    }

    /** Returns a node's JSON, to be added to. */
    public ObjectNode node(int index) {
        return (ObjectNode) json.path("nodes").path(index);
    }

    /** Returns the JSON of an extension of the whole file, to be added to. */
    public ObjectNode extension(String name) {
        return extension(json, name);
    }

    /** Returns the JSON of an extension of one of the file's objects, to be added to. */
    public ObjectNode extension(ObjectNode owner, String name) {
        extensions.add(name);
        return owner.withObjectProperty("extensions").withObjectProperty(name);
    }

    /** Adds an item to one of an extension's lists. */
    public int addTo(String extension, String list, ObjectNode item) {
        return known.computeIfAbsent(
                List.of(extension, list, item), unused -> append(extension(extension), list, item));
    }

    public int addMesh(String name, List<GlbTriangles> primitives) {
        ObjectNode mesh = json.objectNode().put("name", name);
        primitives.forEach(each -> mesh.withArrayProperty("primitives").add(each.writeTo(buffer)));
        return add("meshes", mesh);
    }

    /** Adds a texture of a PNG or JPEG file. A crisp one is drawn with no blur between its pixels. */
    public int addTexture(byte[] image, boolean crisp, GlbWrap across, GlbWrap down) {
        ObjectNode sampler = json.objectNode().put("wrapS", across.code()).put("wrapT", down.code());
        if (crisp) {
            sampler.put("magFilter", NEAREST).put("minFilter", NEAREST);
        }
        boolean isJpeg = image.length > 0 && image[0] == (byte) 0xFF;
        int source = add(
                "images",
                json.objectNode()
                        .put("mimeType", isJpeg ? "image/jpeg" : "image/png")
                        .put("bufferView", buffer.addImage(image)));
        return add("textures", json.objectNode().put("source", source).put("sampler", add("samplers", sampler)));
    }

    public int addMaterial(GlbMaterial material) {
        ObjectNode written = material.toJson();
        if (material.isUnlit()) {
            extension(written, UNLIT);
        }
        return add("materials", written);
    }

    /** Adds a skin of these nodes, with the inverse of each one's matrix at the time of binding. */
    public int addSkin(List<Integer> joints, List<? extends Matrix4dc> inverseBinds) {
        float[] numbers = new float[16 * joints.size()];
        for (int i = 0; i < joints.size(); i++) {
            inverseBinds.get(i).get(numbers, 16 * i);
        }
        ObjectNode skin = json.objectNode().put("inverseBindMatrices", buffer.addMatrices(numbers));
        joints.forEach(skin.putArray("joints")::add);
        return add("skins", skin);
    }

    public byte[] toBytes() {
        if (!extensions.isEmpty()) {
            extensions.forEach(json.putArray("extensionsUsed")::add);
        }
        try {
            return new Container(json, true, buffer.finish()).toBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private int add(String list, ObjectNode item) {
        return known.computeIfAbsent(List.of(list, item), unused -> append(json, list, item));
    }

    private static int append(ObjectNode owner, String list, JsonNode item) {
        return owner.withArrayProperty(list).add(item).size() - 1;
    }
}
