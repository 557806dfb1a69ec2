package dev.ballast.editor.viewport;

import dev.ballast.formats.model.Surface;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import javafx.scene.paint.Color;
import javafx.scene.paint.PhongMaterial;
import javafx.scene.shape.CullFace;
import javafx.scene.shape.MeshView;
import javafx.scene.shape.TriangleMesh;
import javafx.scene.shape.VertexFormat;
import org.joml.Matrix4d;
import org.joml.Vector3f;

/** Draws one surface of a model. */
final class SurfaceNode extends MeshView {
    private final Surface surface;
    private final TriangleMesh mesh = new TriangleMesh(VertexFormat.POINT_NORMAL_TEXCOORD);
    private int[] corners = new int[0];

    SurfaceNode(Surface surface) {
        this.surface = surface;
        mesh.getTexCoords().setAll(0, 0);
        setMesh(mesh);
        setMaterial(new PhongMaterial(surface.material()
                .map(m -> m.color())
                .map(c -> Color.color(Math.pow(c.x(), 1 / 2.2), Math.pow(c.y(), 1 / 2.2), Math.pow(c.z(), 1 / 2.2)))
                .orElse(Color.BURLYWOOD)));
        setCullFace(
                surface.material()
                                .map(dev.ballast.formats.model.Material::isDoubleSided)
                                .orElse(true)
                        ? CullFace.NONE
                        : CullFace.BACK);
    }

    void show(List<Matrix4d> pose, float[] positions) {
        int[] wound = surface.indicesIn(pose);
        Optional<float[]> smooth = surface.normalsIn(pose);
        mesh.getPoints().setAll(positions);
        mesh.getNormals().setAll(smooth.orElseGet(() -> flatNormals(positions, wound)));
        if (!Arrays.equals(wound, corners)) {
            corners = wound;
            int[] faces = new int[3 * wound.length];
            for (int corner = 0; corner < wound.length; corner++) {
                faces[3 * corner] = wound[corner];
                faces[3 * corner + 1] = smooth.isPresent() ? wound[corner] : corner / 3;
            }
            mesh.getFaces().setAll(faces);
        }
    }

    private static float[] flatNormals(float[] positions, int[] corners) {
        float[] normals = new float[corners.length];
        Vector3f first = new Vector3f();
        Vector3f normal = new Vector3f();
        Vector3f third = new Vector3f();
        for (int at = 0; at < corners.length; at += 3) {
            load(positions, corners[at], first);
            load(positions, corners[at + 1], normal)
                    .sub(first)
                    .cross(load(positions, corners[at + 2], third).sub(first));
            if (!normal.normalize().isFinite()) {
                normal.set(0, 1, 0);
            }
            normals[at] = normal.x;
            normals[at + 1] = normal.y;
            normals[at + 2] = normal.z;
        }
        return normals;
    }

    private static Vector3f load(float[] positions, int vertex, Vector3f dest) {
        return dest.set(positions[3 * vertex], positions[3 * vertex + 1], positions[3 * vertex + 2]);
    }
}
