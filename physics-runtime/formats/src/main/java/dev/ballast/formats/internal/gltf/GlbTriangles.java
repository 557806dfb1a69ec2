package dev.ballast.formats.internal.gltf;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.ToIntFunction;

/** Triangles of one material that are being put together, counter-clockwise from outside. */
public final class GlbTriangles {
    private final float[] positions;
    private final int[] indices;
    private final Map<String, ToIntFunction<GlbBuffer>> attributes = new LinkedHashMap<>();
    private OptionalInt material = OptionalInt.empty();

    public GlbTriangles(float[] positions, int[] indices) {
        this.positions = positions;
        this.indices = indices;
    }

    public GlbTriangles normals(float[] normals) {
        return with("NORMAL", normals, 3);
    }

    /** Sets two numbers for each vertex. The image runs from 0 to 1, from its top left. */
    public GlbTriangles textureCoordinates(float[] coordinates) {
        return with("TEXCOORD_0", coordinates, 2);
    }

    /** Sets red, green, blue and opacity for each vertex. */
    public GlbTriangles colors(float[] colors) {
        return with("COLOR_0", colors, 4);
    }

    /** Sets four of a skin's joints for each vertex, and the shares in which it follows them. */
    public GlbTriangles skinned(int[] joints, float[] weights) {
        attributes.put("JOINTS_0", buffer -> buffer.addJoints(joints));
        return with("WEIGHTS_0", weights, 4);
    }

    public GlbTriangles material(int index) {
        material = OptionalInt.of(index);
        return this;
    }

    private GlbTriangles with(String attribute, float[] numbers, int width) {
        attributes.put(attribute, buffer -> buffer.addVectors(numbers, width));
        return this;
    }

    ObjectNode writeTo(GlbBuffer buffer) {
        ObjectNode primitive = JsonNodeFactory.instance.objectNode();
        ObjectNode accessors = primitive.putObject("attributes").put("POSITION", buffer.addPositions(positions));
        attributes.forEach((name, attribute) -> accessors.put(name, attribute.applyAsInt(buffer)));
        primitive.put("indices", buffer.addIndices(indices));
        material.ifPresent(index -> primitive.put("material", index));
        return primitive;
    }
}
