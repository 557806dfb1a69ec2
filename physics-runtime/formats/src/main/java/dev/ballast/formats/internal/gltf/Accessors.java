package dev.ballast.formats.internal.gltf;

import de.javagl.jgltf.impl.v2.Accessor;
import de.javagl.jgltf.impl.v2.AccessorSparse;
import de.javagl.jgltf.impl.v2.AccessorSparseIndices;
import de.javagl.jgltf.impl.v2.AccessorSparseValues;
import dev.ballast.formats.internal.input.Flaw;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a file's accessors as plain arrays, whatever their layout. Each is read once, so the arrays are shared. */
public final class Accessors {
    /** A count costs a file nothing to claim, and accessors may overlap, so the file's size is no bound. */
    private static final long MOST_NUMBERS = 150_000_000;

    private static final Map<String, Integer> WIDTHS = Map.of("SCALAR", 1, "VEC2", 2, "VEC3", 3, "VEC4", 4, "MAT4", 16);

    private enum Component {
        BYTE(5120, 1, 127),
        UNSIGNED_BYTE(5121, 1, 255),
        SHORT(5122, 2, 32767),
        UNSIGNED_SHORT(5123, 2, 65535),
        UNSIGNED_INT(5125, 4, 1),
        FLOAT(5126, 4, 1);

        private final int code;
        private final int bytes;
        private final double fullScale;

        Component(int code, int bytes, double fullScale) {
            this.code = code;
            this.bytes = bytes;
            this.fullScale = fullScale;
        }

        static Component of(@Nullable Integer code, String owner) {
            int wanted = Flaw.required(code, owner, "componentType");
            return Stream.of(values())
                    .filter(each -> each.code == wanted)
                    .findFirst()
                    .orElseThrow(() -> new Flaw(owner + " has the unknown component type " + wanted + "."));
        }

        double read(ByteBuffer data, int at) {
            return switch (this) {
                case BYTE -> data.get(at);
                case UNSIGNED_BYTE -> Byte.toUnsignedInt(data.get(at));
                case SHORT -> data.getShort(at);
                case UNSIGNED_SHORT -> Short.toUnsignedInt(data.getShort(at));
                case UNSIGNED_INT -> Integer.toUnsignedLong(data.getInt(at));
                case FLOAT -> data.getFloat(at);
            };
        }
    }

    /** Where an accessor's elements lie in a buffer view. */
    private record Run(ByteBuffer data, int from, int stride, Component component) {
        double read(int element, int part) {
            return component.read(data, from + element * stride + part * component.bytes);
        }
    }

    private interface Sink {
        void put(int index, double value);
    }

    private final GltfFile file;
    private final Map<Integer, float[]> reals = new HashMap<>();
    private final Map<Integer, int[]> wholes = new HashMap<>();
    private long numbers;

    public Accessors(GltfFile file) {
        this.file = file;
    }

    /** Returns how many numbers each of an accessor's elements has; zero for a type that nothing here uses. */
    public int widthOf(@Nullable Integer index, String use) {
        return WIDTHS.getOrDefault(Flaw.required(accessor(index, use).getType(), "accessor " + index, "type"), 0);
    }

    /**
     * Returns an accessor's numbers, which are finite.
     *
     * @param use what they are, for messages: {@code the positions of the mesh "Rock"}
     */
    public float[] floats(@Nullable Integer index, int width, String use) {
        Accessor accessor = accessor(index, width, use);
        return reals.computeIfAbsent(index, unused -> {
            String name = nameOf(index, use);
            boolean normalized = Boolean.TRUE.equals(accessor.isNormalized());
            double scale = Component.of(accessor.getComponentType(), name).fullScale;
            float[] values = new float[reserve(accessor, width, name)];
            read(
                    accessor,
                    width,
                    name,
                    (at, value) ->
                            values[at] = (float) (normalized && scale > 1 ? Math.max(-1, value / scale) : value));
            for (float value : values) {
                if (!Float.isFinite(value)) {
                    throw new Flaw(name + " holds " + value + ", which is no finite number.");
                }
            }
            return values;
        });
    }

    /** Returns an accessor's whole numbers. One that no int holds is the greatest int, and so out of any range. */
    public int[] ints(@Nullable Integer index, int width, String use) {
        Accessor accessor = accessor(index, width, use);
        return wholes.computeIfAbsent(index, unused -> {
            String name = nameOf(index, use);
            int[] values = new int[reserve(accessor, width, name)];
            read(accessor, width, name, (at, value) -> {
                if (value != Math.rint(value) || value < 0) {
                    throw new Flaw(name + " holds " + value + ", which is no index.");
                }
                values[at] = (int) value;
            });
            return values;
        });
    }

    /** Counts numbers that are made of the accessors' against the same limit. */
    public void spend(long count) {
        numbers += count;
        if (numbers > MOST_NUMBERS) {
            throw new Flaw("it holds more than the limit of 150,000,000 numbers.");
        }
    }

    private static String nameOf(@Nullable Integer index, String use) {
        return "accessor " + index + " (" + use + ")";
    }

    private Accessor accessor(@Nullable Integer index, String use) {
        return Flaw.item(file.structure().getAccessors(), index, "accessor", "the entry for " + use);
    }

    private Accessor accessor(@Nullable Integer index, int width, String use) {
        Accessor accessor = accessor(index, use);
        if (widthOf(index, use) != width) {
            throw new Flaw(nameOf(index, use) + " cannot be of the type " + accessor.getType() + ".");
        }
        return accessor;
    }

    private int reserve(Accessor accessor, int width, String name) {
        int count = Flaw.required(accessor.getCount(), name, "count");
        // A false count is named as such, before any memory is set aside for it.
        denseRun(accessor, width, name);
        spend((long) count * width);
        return count * width;
    }

    private Optional<Run> denseRun(Accessor accessor, int width, String name) {
        return Optional.ofNullable(accessor.getBufferView())
                .map(view -> run(
                        view,
                        accessor.getByteOffset(),
                        Component.of(accessor.getComponentType(), name),
                        accessor.getCount(),
                        width,
                        name));
    }

    private void read(Accessor accessor, int width, String name, Sink sink) {
        denseRun(accessor, width, name).ifPresent(run -> {
            int count = accessor.getCount();
            for (int i = 0; i < count * width; i++) {
                sink.put(i, run.read(i / width, i % width));
            }
        });
        AccessorSparse sparse = accessor.getSparse();
        if (sparse == null) {
            return;
        }
        String part = "the sparse part of " + name;
        int count = Flaw.required(sparse.getCount(), part, "count");
        AccessorSparseIndices where = Flaw.required(sparse.getIndices(), part, "indices");
        AccessorSparseValues what = Flaw.required(sparse.getValues(), part, "values");
        Run indices = run(
                where.getBufferView(),
                where.getByteOffset(),
                Component.of(where.getComponentType(), part),
                count,
                1,
                part);
        Run values = run(
                what.getBufferView(),
                what.getByteOffset(),
                Component.of(accessor.getComponentType(), name),
                count,
                width,
                part);
        spend((long) count * width);
        for (int i = 0; i < count * width; i++) {
            double element = indices.read(i / width, 0);
            if (!(element >= 0 && element < accessor.getCount())) {
                throw new Flaw(
                        part + " names element " + (long) element + ", and there are " + accessor.getCount() + ".");
            }
            sink.put(((int) element) * width + i % width, values.read(i / width, i % width));
        }
    }

    private Run run(
            @Nullable Integer view, @Nullable Integer offset, Component component, int count, int width, String name) {
        ByteBuffer data = file.view(view, name);
        int size = width * component.bytes;
        int stride = Objects.requireNonNullElse(
                Flaw.item(file.structure().getBufferViews(), view, "buffer view", name)
                        .getByteStride(),
                size);
        int from = Objects.requireNonNullElse(offset, 0);
        if (stride < size) {
            throw new Flaw(name + " has elements of " + size + " bytes, which lie only " + stride + " apart.");
        }
        if (from + (count - 1L) * stride + size > data.limit()) {
            throw new Flaw(name + " runs past the end of its buffer view.");
        }
        return new Run(data, from, stride, component);
    }
}
