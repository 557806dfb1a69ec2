package dev.ballast.ragdoll.mannequin;

import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** The container of a binary glTF file: lists of JSON objects, and the buffer that accessors point into. */
final class Glb {
    private static final int FLOAT = 5126;
    private static final int UNSIGNED_SHORT = 5123;
    private static final Map<Integer, String> TYPES = Map.of(1, "SCALAR", 3, "VEC3", 4, "VEC4", 16, "MAT4");

    private final Map<String, List<Object>> lists = new HashMap<>();
    private final ByteArrayOutputStream buffer = new ByteArrayOutputStream();

    /** Adds to a top-level list, such as {@code nodes}, and returns the index. */
    int add(String list, Map<String, ?> item) {
        List<Object> items = lists.computeIfAbsent(list, unused -> new ArrayList<>());
        items.add(item);
        return items.size() - 1;
    }

    /** Adds an accessor, and returns its index. */
    int floats(int width, DoubleStream numbers) {
        List<Float> values = rounded(numbers.toArray());
        ByteBuffer bytes = allocate(Float.BYTES * values.size());
        values.forEach(bytes::putFloat);
        Float[] min = values.subList(0, width).toArray(Float[]::new);
        Float[] max = min.clone();
        for (int i = 0; i < values.size(); i++) {
            min[i % width] = Math.min(min[i % width], values.get(i));
            max[i % width] = Math.max(max[i % width], values.get(i));
        }
        return accessor(bytes, FLOAT, width, values.size(), Map.of("min", min, "max", max));
    }

    int shorts(int width, IntStream numbers) {
        int[] values = numbers.toArray();
        ByteBuffer bytes = allocate(Short.BYTES * values.length);
        Arrays.stream(values).forEach(value -> bytes.putShort((short) value));
        return accessor(bytes, UNSIGNED_SHORT, width, values.length, Map.of());
    }

    /** Rounds off the last digits, in which machines' sines differ. */
    static List<Float> rounded(double... values) {
        return Arrays.stream(values)
                .mapToObj(value -> (float) (Math.round(value * 1e7) / 1e7))
                .toList();
    }

    byte[] toBytes() throws IOException {
        Map<String, Object> root = new HashMap<>(lists);
        root.put("asset", Map.of("version", "2.0", "generator", "Ballast"));
        root.put("scene", 0);
        root.put("buffers", List.of(Map.of("byteLength", buffer.size())));
        byte[] json = JsonMapper.builder()
                .enable(SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS)
                .build()
                .writeValueAsBytes(root);
        byte[] padding = " ".repeat(-json.length & 3).getBytes(StandardCharsets.US_ASCII);
        ByteBuffer file = allocate(28 + json.length + padding.length + buffer.size());
        file.put("glTF".getBytes(StandardCharsets.US_ASCII)).putInt(2).putInt(file.capacity());
        file.putInt(json.length + padding.length)
                .put("JSON".getBytes(StandardCharsets.US_ASCII))
                .put(json)
                .put(padding);
        file.putInt(buffer.size())
                .put("BIN\0".getBytes(StandardCharsets.US_ASCII))
                .put(buffer.toByteArray());
        return file.array();
    }

    private int accessor(ByteBuffer bytes, int componentType, int width, int components, Map<String, ?> bounds) {
        Map<String, Object> accessor = new HashMap<>(bounds);
        accessor.put(
                "bufferView",
                add("bufferViews", Map.of("buffer", 0, "byteOffset", buffer.size(), "byteLength", bytes.capacity())));
        accessor.put("componentType", componentType);
        accessor.put("type", Objects.requireNonNull(TYPES.get(width)));
        accessor.put("count", components / width);
        buffer.writeBytes(bytes.array());
        buffer.writeBytes(new byte[-buffer.size() & 3]);
        return add("accessors", accessor);
    }

    private static ByteBuffer allocate(int size) {
        return ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
    }
}
