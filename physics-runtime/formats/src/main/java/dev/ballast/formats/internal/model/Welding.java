package dev.ballast.formats.internal.model;

import dev.ballast.geometry.TriangleMesh;
import java.util.Arrays;

/** Joins the vertices that a model keeps apart only for their normals and textures, so that engines see one unbroken surface. */
final class Welding {
    private final float[] kept;
    private final int keptCount;
    private final int[] joined;

    private Welding(float[] kept, int keptCount, int[] joined) {
        this.kept = kept;
        this.keptCount = keptCount;
        this.joined = joined;
    }

    static TriangleMesh weld(float[] positions, int[] corners) {
        Welding welding = of(positions);
        return TriangleMesh.of(Arrays.copyOf(welding.kept, 3 * welding.keptCount), welding.renumber(corners));
    }

    static Welding of(float[] positions) {
        int count = positions.length / 3;
        // An open hash table of joined vertices, counted from 1. Millions of boxed keys would not fit in memory.
        int[] table = new int[4 * Integer.highestOneBit(Math.max(1, count))];
        int[] joined = new int[count];
        float[] kept = new float[positions.length];
        int keptCount = 0;
        for (int vertex = 0; vertex < count; vertex++) {
            int at = 3 * keptCount;
            long hash = 0;
            for (int axis = 0; axis < 3; axis++) {
                // Adding zero makes one number of 0 and -0.
                kept[at + axis] = positions[3 * vertex + axis] + 0f;
                hash = (Long.rotateLeft(hash, 29) + Float.floatToIntBits(kept[at + axis])) * 0x9E3779B97F4A7C15L;
            }
            int slot = (int) (hash >>> Long.numberOfLeadingZeros(table.length - 1L));
            while (table[slot] != 0 && !Arrays.equals(kept, 3 * table[slot] - 3, 3 * table[slot], kept, at, at + 3)) {
                slot = (slot + 1) % table.length;
            }
            if (table[slot] == 0) {
                table[slot] = ++keptCount;
            }
            joined[vertex] = table[slot] - 1;
        }
        return new Welding(kept, keptCount, joined);
    }

    int[] renumber(int[] corners) {
        return Arrays.stream(corners).map(vertex -> joined[vertex]).toArray();
    }
}
