package dev.ballast.formats.model;

import de.javagl.jgltf.model.AccessorByteData;
import de.javagl.jgltf.model.AccessorData;
import de.javagl.jgltf.model.AccessorFloatData;
import de.javagl.jgltf.model.AccessorIntData;
import de.javagl.jgltf.model.AccessorModel;
import de.javagl.jgltf.model.AccessorShortData;
import java.util.stream.IntStream;

/** Reads glTF accessors of any component type as plain arrays. */
final class Accessors {
    private Accessors() {}

    static int[] ints(AccessorModel accessor) {
        AccessorData data = accessor.getAccessorData();
        return IntStream.range(0, data.getTotalNumComponents())
                .map(i -> wholeAt(data, i))
                .toArray();
    }

    static float[] floats(AccessorModel accessor) {
        AccessorData data = accessor.getAccessorData();
        float[] values = new float[data.getTotalNumComponents()];
        for (int i = 0; i < values.length; i++) {
            values[i] = data instanceof AccessorFloatData real
                    ? real.get(i)
                    : accessor.isNormalized() ? Math.max(-1, wholeAt(data, i) / fullScale(data)) : wholeAt(data, i);
        }
        return values;
    }

    private static int wholeAt(AccessorData data, int index) {
        if (data instanceof AccessorByteData bytes) {
            return bytes.getInt(index);
        }
        return data instanceof AccessorShortData shorts ? shorts.getInt(index) : ((AccessorIntData) data).get(index);
    }

    private static float fullScale(AccessorData data) {
        if (data instanceof AccessorByteData bytes) {
            return bytes.isUnsigned() ? 255 : 127;
        }
        return ((AccessorShortData) data).isUnsigned() ? 65535 : 32767;
    }
}
