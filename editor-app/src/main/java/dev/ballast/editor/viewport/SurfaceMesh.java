package dev.ballast.editor.viewport;

import dev.ballast.editor.viewport.paint.Coat;
import dev.ballast.formats.internal.model.Surface;
import java.util.List;
import java.util.Optional;
import javafx.scene.shape.TriangleMesh;
import javafx.scene.shape.VertexFormat;
import org.joml.Matrix4d;
import org.joml.Vector3d;

/** The JavaFX mesh of one surface of a model, in a pose that may change. */
final class SurfaceMesh {
    private final Surface surface;
    private final Coat coat;
    private final boolean litBehind;
    private final TriangleMesh mesh = new TriangleMesh(VertexFormat.POINT_NORMAL_TEXCOORD);
    private Optional<Boolean> mirrored = Optional.empty();

    /** JavaFX lights the back of a triangle as its front, so a mesh that is lit behind has each triangle twice. */
    SurfaceMesh(Surface surface, Coat coat, boolean litBehind) {
        this.surface = surface;
        this.coat = coat;
        this.litBehind = litBehind;
        mesh.getTexCoords().setAll(coat.coordinates());
    }

    TriangleMesh mesh() {
        return mesh;
    }

    void show(List<Matrix4d> pose, float[] positions) {
        Optional<float[]> smooth = surface.normalsIn(pose);
        float[] normals = smooth.orElseGet(() -> flatNormals(positions, surface.indicesIn(pose)));
        mesh.getPoints().setAll(positions);
        mesh.getNormals().setAll(normals);
        if (litBehind) {
            for (int at = 0; at < normals.length; at++) {
                normals[at] = -normals[at];
            }
            mesh.getNormals().addAll(normals);
        }
        // New faces make JavaFX build the whole mesh again, where new points only update it.
        if (!mirrored.equals(Optional.of(surface.isMirroredIn(pose)))) {
            mirrored = Optional.of(surface.isMirroredIn(pose));
            mesh.getFaces().setAll(faces(mirrored.get(), smooth.isPresent(), 0));
            if (litBehind) {
                mesh.getFaces().addAll(faces(!mirrored.get(), smooth.isPresent(), normals.length / 3));
            }
        }
    }

    private int[] faces(boolean reversed, boolean smooth, int firstNormal) {
        int[] corners = surface.indices();
        int[] faces = new int[3 * corners.length];
        for (int at = 0; at < corners.length; at++) {
            int corner = reversed ? at + 2 - 2 * (at % 3) : at;
            faces[3 * at] = corners[corner];
            faces[3 * at + 1] = firstNormal + (smooth ? corners[corner] : corner / 3);
            faces[3 * at + 2] = coat.slots()[corner];
        }
        return faces;
    }

    private static float[] flatNormals(float[] positions, int[] corners) {
        float[] normals = new float[corners.length];
        Vector3d first = new Vector3d();
        Vector3d normal = new Vector3d();
        Vector3d third = new Vector3d();
        for (int at = 0; at < corners.length; at += 3) {
            load(positions, corners[at], first);
            load(positions, corners[at + 1], normal)
                    .sub(first)
                    .cross(load(positions, corners[at + 2], third).sub(first));
            if (!normal.normalize().isFinite()) {
                normal.set(0, 1, 0);
            }
            for (int axis = 0; axis < 3; axis++) {
                normals[at + axis] = (float) normal.get(axis);
            }
        }
        return normals;
    }

    private static Vector3d load(float[] positions, int vertex, Vector3d dest) {
        return dest.set(positions[3 * vertex], positions[3 * vertex + 1], positions[3 * vertex + 2]);
    }
}
