package dev.ballast.formats.internal.model;

import de.javagl.jgltf.impl.v2.Mesh;
import de.javagl.jgltf.impl.v2.MeshPrimitive;
import dev.ballast.formats.internal.gltf.Accessors;
import dev.ballast.formats.internal.input.Flaw;
import dev.ballast.scene.internal.SizeLimits;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.joml.Vector2f;

/** Reads the triangles of meshes. */
record PrimitiveReader(Accessors accessors, MaterialReader materials, Consumer<String> omit) {
    static final int TRIANGLES = 4;
    private static final int STRIP = 5;
    private static final int FAN = 6;

    List<Primitive> read(Mesh mesh, int index) {
        String name = mesh.getName() == null ? "mesh " + index : "the mesh \"" + mesh.getName() + "\"";
        return Objects.requireNonNullElse(mesh.getPrimitives(), List.<MeshPrimitive>of()).stream()
                .flatMap(primitive -> read(primitive, name).stream())
                .toList();
    }

    private Optional<Primitive> read(MeshPrimitive source, String name) {
        Map<String, Integer> attributes = Flaw.required(source.getAttributes(), name, "attributes");
        int mode = Objects.requireNonNullElse(source.getMode(), TRIANGLES);
        if (mode < TRIANGLES || !attributes.containsKey("POSITION")) {
            omit.accept(
                    mode < TRIANGLES ? "Points and lines are left out." : "Primitives with no positions are left out.");
            return Optional.empty();
        }
        if (source.getTargets() != null) {
            omit.accept("Morph targets are ignored, so each mesh has its base shape.");
        }
        int count = accessors.floats(attributes.get("POSITION"), 3, "the positions of " + name).length / 3;
        int[] corners = cornersOf(source, mode, count, name);
        if (corners.length == 0) {
            return Optional.empty();
        }
        Attributes used = new Attributes(accessors, attributes, count, renumber(corners), name);
        Optional<MaterialReader.Reading> material =
                Optional.ofNullable(source.getMaterial()).map(index -> materials.read(index, name));
        return Optional.of(new Primitive(
                name,
                corners,
                used.floats("POSITION", 3),
                used.has("NORMAL") ? used.floats("NORMAL", 3) : null,
                material.filter(reading -> reading.material().texture().isPresent())
                        .flatMap(reading -> coordinatesFor(reading, used))
                        .orElse(null),
                used.has("COLOR_0") ? used.colors() : null,
                used.joints(),
                used.weights(),
                material.map(MaterialReader.Reading::material)));
    }

    private Optional<float[]> coordinatesFor(MaterialReader.Reading material, Attributes used) {
        String key = "TEXCOORD_" + material.coordinateSet();
        if (!used.has(key)) {
            omit.accept("A texture is not shown, as " + used.mesh() + " has no " + key + ".");
            return Optional.empty();
        }
        float[] coordinates = used.floats(key, 2);
        Vector2f point = new Vector2f();
        for (int at = 0; at < coordinates.length; at += 2) {
            if (!material.placement()
                    .transformPosition(coordinates[at], coordinates[at + 1], point)
                    .isFinite()) {
                point.zero();
            }
            coordinates[at] = point.x;
            coordinates[at + 1] = point.y;
        }
        return Optional.of(coordinates);
    }

    private int[] cornersOf(MeshPrimitive source, int mode, int vertices, String name) {
        int[] listed =
                source.getIndices() == null ? null : accessors.ints(source.getIndices(), 1, "the indices of " + name);
        int count = listed == null ? vertices : listed.length;
        if (mode == TRIANGLES && count % 3 != 0) {
            throw new Flaw(name + " has " + count + " corners, which make no whole number of triangles.");
        }
        int triangles = trianglesOf(mode, count);
        if (triangles > SizeLimits.MAX_TRIANGLES) {
            throw new Flaw("it has more than the limit of 5,000,000 triangles.");
        }
        accessors.spend(3L * triangles);
        int[] corners = new int[3 * triangles];
        for (int at = 0; at < corners.length; at++) {
            int slot = slotOf(mode, at / 3, at % 3);
            corners[at] = listed == null ? slot : listed[slot];
            if (corners[at] >= vertices) {
                throw new Flaw(name + " names vertex " + corners[at] + ", and has only " + vertices + ".");
            }
        }
        return corners;
    }

    private static int slotOf(int mode, int triangle, int corner) {
        return switch (mode) {
            case STRIP -> triangle + (triangle % 2 == 0 || corner == 0 ? corner : 3 - corner);
            case FAN -> corner == 2 ? 0 : triangle + 1 + corner;
            default -> 3 * triangle + corner;
        };
    }

    /** Numbers the vertices that are used from zero, and returns the number that each had. Primitives often share one long list. */
    private static int[] renumber(int[] corners) {
        int least = Arrays.stream(corners).min().orElseThrow();
        BitSet seen = new BitSet();
        Arrays.stream(corners).forEach(vertex -> seen.set(vertex - least));
        int[] used = seen.stream().map(vertex -> vertex + least).toArray();
        boolean unbroken = used.length == seen.length();
        Arrays.setAll(corners, at -> unbroken ? corners[at] - least : Arrays.binarySearch(used, corners[at]));
        return used;
    }

    static int trianglesOf(int mode, int corners) {
        return Math.max(0, mode == TRIANGLES ? corners / 3 : corners - 2);
    }
}
