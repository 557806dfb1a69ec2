package dev.ballast.editor.viewport.solid;

import dev.ballast.editor.viewport.camera.Ray;
import dev.ballast.formats.internal.model.Model;
import dev.ballast.formats.internal.model.Skin;
import dev.ballast.formats.internal.model.Surface;
import dev.ballast.geometry.TriangleMesh;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.joml.Intersectiond;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A model's surfaces in one pose, in the world. */
public final class SkinShape {
    /** Where a ray meets the skin, and the node that has most say there. */
    record Hit(double distance, Vector3dc normal, int node) {}

    private final Model model;
    private final List<Matrix4d> pose;
    private final List<float[]> positions;
    private final Optional<TriangleMesh> mesh;

    SkinShape(Model model, List<Matrix4d> pose) {
        this.model = model;
        this.pose = pose;
        positions = model.surfaces().stream()
                .map(surface -> surface.positionsIn(pose))
                .toList();
        mesh = join();
    }

    public List<Matrix4d> pose() {
        return pose;
    }

    /** Returns x, y and z for each vertex of one of the model's surfaces. The array is shared. */
    public float[] positionsOf(int surface) {
        return positions.get(surface);
    }

    /** Returns all the triangles, unless there are none or they have been flung beyond what a float holds. */
    public Optional<TriangleMesh> mesh() {
        return mesh;
    }

    /** Tries every triangle: the shape changes too often for a search tree to pay. */
    List<Hit> hitsAlong(Ray ray, double least) {
        List<Hit> hits = new ArrayList<>();
        TriangleMesh whole = mesh.orElse(null);
        if (whole == null
                || !Double.isFinite(
                        ray.distanceTo(whole.bounds().min(), whole.bounds().max()))) {
            return hits;
        }
        Vector3d a = new Vector3d();
        Vector3d b = new Vector3d();
        Vector3d c = new Vector3d();
        for (int triangle = 0; triangle < whole.triangleCount(); triangle++) {
            double distance = Intersectiond.intersectRayTriangle(
                    ray.origin(),
                    ray.direction(),
                    whole.corner(triangle, 0, a),
                    whole.corner(triangle, 1, b),
                    whole.corner(triangle, 2, c),
                    1e-14);
            if (distance > least) {
                hits.add(new Hit(
                        distance, whole.normal(triangle, new Vector3d()), nodeAt(whole, triangle, ray.at(distance))));
            }
        }
        hits.sort(Comparator.comparingDouble(Hit::distance));
        return hits;
    }

    private int nodeAt(TriangleMesh whole, int triangle, Vector3dc point) {
        int vertex = IntStream.range(0, 3)
                .mapToObj(corner -> whole.index(triangle, corner))
                .min(Comparator.comparingDouble(
                        index -> whole.vertex(index, new Vector3d()).distanceSquared(point)))
                .orElseThrow();
        for (Surface surface : model.surfaces()) {
            if (vertex < surface.vertexCount()) {
                int own = vertex;
                return surface.skin().map(skin -> heaviestNode(skin, own)).orElse(surface.node());
            }
            vertex -= surface.vertexCount();
        }
        throw new IllegalStateException("The mesh has a vertex that no surface has.");
    }

    private static int heaviestNode(Skin skin, int vertex) {
        return skin.node(
                vertex,
                IntStream.range(0, skin.influences())
                        .boxed()
                        .max(Comparator.comparingDouble(influence -> skin.weight(vertex, influence)))
                        .orElseThrow());
    }

    private Optional<TriangleMesh> join() {
        FloatBuffer points = FloatBuffer.allocate(
                positions.stream().mapToInt(each -> each.length).sum());
        IntBuffer corners = IntBuffer.allocate(
                3 * model.surfaces().stream().mapToInt(Surface::triangleCount).sum());
        for (int i = 0; i < positions.size(); i++) {
            int first = points.position() / 3;
            for (int index : model.surfaces().get(i).indices()) {
                corners.put(first + index);
            }
            points.put(positions.get(i));
        }
        try {
            return Optional.of(TriangleMesh.of(points.array(), corners.array()));
        } catch (IllegalArgumentException nothingToShow) {
            return Optional.empty();
        }
    }
}
