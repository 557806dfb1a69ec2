package dev.ballast.editor.viewport;

import dev.ballast.debug.Slab;
import dev.ballast.editor.viewport.solid.Painted;
import dev.ballast.formats.internal.model.Surface;
import dev.ballast.formats.internal.model.SurfaceMaterial;
import dev.ballast.geometry.Shape;
import dev.ballast.geometry.Surfaces;
import dev.ballast.geometry.TriangleMesh;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import javafx.scene.shape.Mesh;
import javafx.scene.shape.VertexFormat;
import org.fxyz3d.shapes.primitives.CapsuleMesh;
import org.joml.Matrix4d;
import org.joml.Vector3d;

/** JavaFX meshes for shapes, at true size because a scaled node is lit wrongly. Equal shapes share one. */
final class LitMeshes {
    private final Map<TriangleMesh, Mesh> ofSurfaces = Collections.synchronizedMap(new WeakHashMap<>());
    private final Map<TriangleMesh, List<Mesh>> ofModels = Collections.synchronizedMap(new WeakHashMap<>());
    private final Map<Integer, Map<Shape, Mesh>> bySides = new HashMap<>();
    private final Map<Integer, Map<Shape, Mesh>> flatBySides = new HashMap<>();

    /** Returns a shape's mesh, with this many sides where it is round. */
    Mesh of(Shape shape, int sides) {
        if (shape instanceof Shape.Mesh level) {
            return twoSided(level.surface());
        }
        return bySides.computeIfAbsent(sides, key -> new WeakHashMap<>())
                .computeIfAbsent(shape, key -> build(key, sides));
    }

    /** Returns a 2D shape's thin solid. It has few triangles, so it can afford twice as many sides. */
    Mesh ofFlat(Shape shape, int sides) {
        return flatBySides
                .computeIfAbsent(sides, key -> new WeakHashMap<>())
                .computeIfAbsent(shape, key -> faceted(Slab.of(key).surface(2 * sides), 1, false));
    }

    /** Returns a mesh that is lit on both sides, so that a level shows from within. Any thread may call this. */
    Mesh twoSided(TriangleMesh surface) {
        Mesh mesh = ofSurfaces.get(surface);
        if (mesh == null) {
            mesh = faceted(surface, 2, false);
            ofSurfaces.put(surface, mesh);
        }
        return mesh;
    }

    /** Returns a mesh for each surface of a painted model, whose triangles are given. Any thread may call this. */
    List<Mesh> of(Painted painted, TriangleMesh whole) {
        List<Mesh> meshes = ofModels.get(whole);
        if (meshes == null) {
            meshes = new ArrayList<>();
            List<Matrix4d> pose = painted.pose();
            for (Surface surface : painted.model().surfaces()) {
                SurfaceMesh made = new SurfaceMesh(
                        surface, painted.paintwork().coats().get(meshes.size()), isDoubleSided(surface));
                made.show(pose, surface.positionsIn(pose));
                meshes.add(made.mesh());
            }
            ofModels.put(whole, meshes);
        }
        return meshes;
    }

    /** A surface with no material shows from both sides, as any other unpainted mesh does. */
    static boolean isDoubleSided(Surface surface) {
        return surface.material().map(SurfaceMaterial::isDoubleSided).orElse(true);
    }

    private static Mesh build(Shape shape, int sides) {
        if (shape instanceof Shape.Capsule capsule) {
            return new CapsuleMesh(sides, capsule.radius(), 2 * capsule.halfLength()).getMesh();
        }
        if (shape instanceof Shape.Sphere sphere) {
            // FXyz's own spheroid is inside out.
            return new CapsuleMesh(sides, sphere.radius(), 0).getMesh();
        }
        return faceted(Surfaces.of(shape, sides), 1, shape instanceof Shape.Cylinder);
    }

    /** Gives each triangle its own normal, except that upright ones may be smoothed round the Y axis. */
    private static Mesh faceted(TriangleMesh surface, int faceSides, boolean roundAboutY) {
        int normalsPerFace = roundAboutY ? 3 : 1;
        float[] normals = new float[3 * normalsPerFace * faceSides * surface.triangleCount()];
        int[] faces = new int[9 * faceSides * surface.triangleCount()];
        Vector3d normal = new Vector3d();
        for (int face = 0; face < faces.length / 9; face++) {
            int triangle = face / faceSides;
            boolean back = face % faceSides == 1;
            if (!surface.normal(triangle, normal).mul(back ? -1 : 1).isFinite()) {
                normal.set(0, 1, 0);
            }
            boolean smooth = roundAboutY && Math.abs(normal.y) < 0.5;
            for (int corner = 0; corner < 3; corner++) {
                int vertex = surface.index(triangle, back ? 2 - corner : corner);
                int slot = face * normalsPerFace + corner % normalsPerFace;
                if (smooth) {
                    surface.vertex(vertex, normal).mul(1, 0, 1).normalize();
                }
                for (int i = 0; i < 3; i++) {
                    normals[3 * slot + i] = (float) normal.get(i);
                }
                faces[9 * face + 3 * corner] = vertex;
                faces[9 * face + 3 * corner + 1] = slot;
            }
        }
        var mesh = new javafx.scene.shape.TriangleMesh(VertexFormat.POINT_NORMAL_TEXCOORD);
        mesh.getPoints().setAll(surface.positions());
        mesh.getNormals().setAll(normals);
        mesh.getTexCoords().setAll(0, 0);
        mesh.getFaces().setAll(faces);
        return mesh;
    }
}
