package dev.ballast.formats.internal.gltf;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The binary chunk of a file that is being written, with its views and accessors. The same data is stored once. */
final class GlbBuffer {
    private static final int FLOAT = 5126;
    private static final int UNSIGNED_SHORT = 5123;
    private static final int UNSIGNED_INT = 5125;
    private static final int NO_TARGET = 0;
    private static final int VERTICES = 34962;
    private static final int INDICES = 34963;

    private final ObjectNode json;
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final Map<List<Object>, Integer> images = new HashMap<>();
    private final Map<List<Object>, Integer> accessors = new HashMap<>();

    GlbBuffer(ObjectNode json) {
        this.json = json;
    }

    /** Returns the index of a view. All other methods return that of an accessor. */
    int addImage(byte[] image) {
        ByteBuffer data = ByteBuffer.wrap(image);
        return images.computeIfAbsent(List.of(data), unused -> view(data, NO_TARGET));
    }

    int addPositions(float[] positions) {
        ObjectNode accessor = describe("VEC3", FLOAT, positions.length / 3);
        for (int axis = 0; axis < 3; axis++) {
            float least = Float.POSITIVE_INFINITY;
            float most = Float.NEGATIVE_INFINITY;
            for (int at = axis; at < positions.length; at += 3) {
                least = Math.min(least, positions[at]);
                most = Math.max(most, positions[at]);
            }
            accessor.withArrayProperty("min").add((double) least);
            accessor.withArrayProperty("max").add((double) most);
        }
        return add(accessor, floats(positions), VERTICES);
    }

    int addVectors(float[] numbers, int width) {
        return add(describe("VEC" + width, FLOAT, numbers.length / width), floats(numbers), VERTICES);
    }

    int addMatrices(float[] numbers) {
        return add(describe("MAT4", FLOAT, numbers.length / 16), floats(numbers), NO_TARGET);
    }

    int addJoints(int[] joints) {
        return add(describe("VEC4", UNSIGNED_SHORT, joints.length / 4), shorts(joints), VERTICES);
    }

    int addIndices(int[] indices) {
        if (Arrays.stream(indices).allMatch(index -> index < 0xFFFF)) {
            return add(describe("SCALAR", UNSIGNED_SHORT, indices.length), shorts(indices), INDICES);
        }
        ByteBuffer data = allocate(Integer.BYTES * indices.length);
        data.asIntBuffer().put(indices);
        return add(describe("SCALAR", UNSIGNED_INT, indices.length), data, INDICES);
    }

    /** Declares the buffer in the JSON, and returns it. */
    Optional<ByteBuffer> finish() {
        if (bytes.size() == 0) {
            return Optional.empty();
        }
        json.putArray("buffers").addObject().put("byteLength", bytes.size());
        return Optional.of(ByteBuffer.wrap(bytes.toByteArray()));
    }

    private ObjectNode describe(String type, int component, int count) {
        return json.objectNode()
                .put("type", type)
                .put("componentType", component)
                .put("count", count);
    }

    private int add(ObjectNode accessor, ByteBuffer data, int target) {
        return accessors.computeIfAbsent(
                List.of(accessor, data),
                unused -> json.withArrayProperty("accessors")
                                .add(accessor.deepCopy().put("bufferView", view(data, target)))
                                .size()
                        - 1);
    }

    private int view(ByteBuffer data, int target) {
        ArrayNode views = json.withArrayProperty("bufferViews");
        ObjectNode view = views.addObject()
                .put("buffer", 0)
                .put("byteOffset", bytes.size())
                .put("byteLength", data.limit());
        if (target != NO_TARGET) {
            view.put("target", target);
        }
        byte[] padded = new byte[(data.limit() + 3) & ~3];
        data.get(0, padded, 0, data.limit());
        bytes.writeBytes(padded);
        return views.size() - 1;
    }

    private static ByteBuffer floats(float[] numbers) {
        ByteBuffer data = allocate(Float.BYTES * numbers.length);
        data.asFloatBuffer().put(numbers);
        return data;
    }

    private static ByteBuffer shorts(int[] numbers) {
        ByteBuffer data = allocate(Short.BYTES * numbers.length);
        Arrays.stream(numbers).forEach(number -> data.putShort((short) number));
        return data.flip();
    }

    private static ByteBuffer allocate(int size) {
        return ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
    }
}
