package dev.ballast.formats.internal.model;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The triangles of one material in a mesh, with only the vertices that they use. The nodes that show the mesh share its arrays.
 *
 * @param colors four numbers for each vertex
 * @param joints as many for each vertex as it has weights; none for a mesh that no skin can bend
 */
@SuppressWarnings("ArrayRecordComponent")
record Primitive(
        String name,
        int[] corners,
        float[] positions,
        float @Nullable [] normals,
        float @Nullable [] textureCoordinates,
        float @Nullable [] colors,
        int[] joints,
        float[] weights,
        Optional<SurfaceMaterial> material) {
    int vertexCount() {
        return positions.length / 3;
    }
}
