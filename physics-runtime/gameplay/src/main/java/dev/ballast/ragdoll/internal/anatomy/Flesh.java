package dev.ballast.ragdoll.internal.anatomy;

import dev.ballast.formats.model.Model;
import dev.ballast.formats.model.Skin;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A model's skin in its rest pose, by the node that moves it most. Points are spread evenly, however fine the mesh is there. */
final class Flesh {
    static final int POINTS = 8000;
    private static final double LEAST_WEIGHT = 0.02;
    /** Steps that fill a square evenly. */
    private static final double STEP_U = 0.7548776662466927;

    private static final double STEP_V = 0.5698402909980532;

    private static final class Sheet {
        private final Skin skin;
        private final float[] positions;
        private final int[] corners;

        Sheet(Skin skin, float[] positions, int[] corners) {
            this.skin = skin;
            this.positions = positions;
            this.corners = corners;
        }

        Vector3d vertex(int index) {
            return new Vector3d(positions[3 * index], positions[3 * index + 1], positions[3 * index + 2]);
        }

        double areaAt(int corner) {
            Vector3d first = vertex(corners[corner]);
            return vertex(corners[corner + 1])
                            .sub(first)
                            .cross(vertex(corners[corner + 2]).sub(first))
                            .length()
                    / 2;
        }

        int strongestNode(int[] vertices, double... shares) {
            Map<Integer, Double> pull = new TreeMap<>();
            for (int i = 0; i < vertices.length; i++) {
                for (int influence = 0; influence < skin.influences(); influence++) {
                    pull.merge(
                            skin.node(vertices[i], influence),
                            shares[i] * skin.weight(vertices[i], influence),
                            Double::sum);
                }
            }
            return Collections.max(pull.entrySet(), Map.Entry.comparingByValue())
                    .getKey();
        }
    }

    private final List<List<Vector3dc>> points = new ArrayList<>();
    private final List<Extent> extents = new ArrayList<>();
    private final BitSet weighted = new BitSet();

    /** @throws IOException with the end of a sentence that begins with the model's name */
    Flesh(Model model) throws IOException {
        List<Matrix4d> rest = model.restPose();
        List<Sheet> sheets = model.surfaces().stream()
                .flatMap(surface ->
                        surface
                                .skin()
                                .map(skin -> new Sheet(skin, surface.positionsIn(rest), surface.indices()))
                                .stream())
                .toList();
        if (sheets.isEmpty()) {
            throw new IOException(
                    "has no skin, so there is no skeleton to make a ragdoll of. Bind its mesh to an armature, and export it with skinning.");
        }
        double area = sheets.stream()
                .mapToDouble(sheet -> IntStream.range(0, sheet.corners.length / 3)
                        .mapToDouble(triangle -> sheet.areaAt(3 * triangle))
                        .sum())
                .sum();
        if (!(area > 0 && Double.isFinite(area)) || !rest.stream().allMatch(Matrix4d::isFinite)) {
            throw new IOException(
                    "has a broken skin, which has no size in its rest pose. Check its weights and the scale of its bones, and export it again.");
        }
        for (int node = 0; node < rest.size(); node++) {
            points.add(new ArrayList<>());
            extents.add(new Extent());
        }
        sheets.forEach(this::measure);
        scatter(sheets, area / POINTS);
    }

    List<Vector3dc> pointsOf(int node) {
        return points.get(node);
    }

    /** Returns the exact box of a node's vertices. */
    Extent extentOf(int node) {
        return extents.get(node);
    }

    boolean isMovedBy(int node) {
        return weighted.get(node);
    }

    private void measure(Sheet sheet) {
        Skin skin = sheet.skin;
        Arrays.stream(sheet.corners).distinct().forEach(vertex -> {
            extents.get(sheet.strongestNode(new int[] {vertex}, 1)).add(sheet.vertex(vertex));
            for (int influence = 0; influence < skin.influences(); influence++) {
                if (skin.weight(vertex, influence) > LEAST_WEIGHT) {
                    weighted.set(skin.node(vertex, influence));
                }
            }
        });
    }

    private void scatter(List<Sheet> sheets, double areaEach) {
        double covered = 0;
        int count = 0;
        for (Sheet sheet : sheets) {
            for (int corner = 0; corner + 2 < sheet.corners.length; corner += 3) {
                covered += sheet.areaAt(corner);
                for (; (count + 0.5) * areaEach < covered; count++) {
                    place(sheet, Arrays.copyOfRange(sheet.corners, corner, corner + 3), count + 1);
                }
            }
        }
    }

    private void place(Sheet sheet, int[] triangle, int number) {
        double across = Math.sqrt(number * STEP_U % 1);
        double third = across * (number * STEP_V % 1);
        double second = across - third;
        points.get(sheet.strongestNode(triangle, 1 - across, second, third))
                .add(sheet.vertex(triangle[0])
                        .mul(1 - across)
                        .fma(second, sheet.vertex(triangle[1]))
                        .fma(third, sheet.vertex(triangle[2])));
    }
}
