package dev.ballast.formats.internal.model;

import dev.ballast.formats.internal.gltf.Accessors;
import dev.ballast.formats.internal.input.Flaw;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Copies a primitive's attributes for some of its vertices.
 *
 * @param count how many vertices the file gives it
 */
@SuppressWarnings("ArrayRecordComponent")
record Attributes(Accessors accessors, Map<String, Integer> byKey, int count, int[] vertices, String mesh) {
    private static final int SET = 4;

    boolean has(String key) {
        return byKey.containsKey(key);
    }

    float[] floats(String key, int width) {
        float[] values = new float[sized(width)];
        copyFloats(key, width, values, width, 0);
        return values;
    }

    float[] colors() {
        float[] colors = new float[sized(4)];
        Arrays.fill(colors, 1);
        copyFloats("COLOR_0", accessors.widthOf(byKey.get("COLOR_0"), useOf("COLOR_0")) == 3 ? 3 : 4, colors, 4, 0);
        return colors;
    }

    int[] joints() {
        int sets = jointSets();
        int[] joints = new int[sized(SET * sets)];
        for (int set = 0; set < sets; set++) {
            String key = "JOINTS_" + set;
            int[] all = accessors.ints(byKey.get(key), SET, useOf(key));
            requireOneEach(key, all.length / SET);
            for (int i = 0; i < vertices.length; i++) {
                System.arraycopy(all, SET * vertices[i], joints, SET * (i * sets + set), SET);
            }
        }
        return joints;
    }

    /** Returns weights that add up to 1 for each vertex. One that has none follows its first joint. */
    float[] weights() {
        int width = SET * jointSets();
        float[] weights = new float[sized(width)];
        for (int at = 0; at < width; at += SET) {
            copyFloats("WEIGHTS_" + at / SET, SET, weights, width, at);
        }
        for (int first = 0; first < weights.length; first += width) {
            double sum = 0;
            for (int at = first; at < first + width; at++) {
                sum += Math.max(0, weights[at]);
            }
            for (int at = first; at < first + width; at++) {
                weights[at] = sum > 0 ? (float) (Math.max(0, weights[at]) / sum) : at == first ? 1 : 0;
            }
        }
        return weights;
    }

    private int jointSets() {
        return (int) IntStream.iterate(0, set -> has("JOINTS_" + set) && has("WEIGHTS_" + set), set -> set + 1)
                .count();
    }

    private int sized(int width) {
        accessors.spend((long) width * vertices.length);
        return width * vertices.length;
    }

    private void copyFloats(String key, int width, float[] into, int stride, int offset) {
        float[] all = accessors.floats(byKey.get(key), width, useOf(key));
        requireOneEach(key, all.length / width);
        for (int i = 0; i < vertices.length; i++) {
            System.arraycopy(all, width * vertices[i], into, stride * i + offset, width);
        }
    }

    private void requireOneEach(String key, int found) {
        if (found != count) {
            throw new Flaw(mesh + " has " + count + " positions, but " + found + " of " + key + ".");
        }
    }

    private String useOf(String key) {
        return key + " of " + mesh;
    }
}
