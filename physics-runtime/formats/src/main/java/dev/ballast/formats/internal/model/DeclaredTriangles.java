package dev.ballast.formats.internal.model;

import de.javagl.jgltf.impl.v2.Accessor;
import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.impl.v2.Mesh;
import de.javagl.jgltf.impl.v2.MeshPrimitive;
import de.javagl.jgltf.impl.v2.Node;
import dev.ballast.formats.internal.input.Flaw;
import dev.ballast.formats.internal.input.Sources;
import dev.ballast.scene.internal.SizeLimits;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Counts triangles by what the accessors declare, so that too many are refused before any takes up memory. */
final class DeclaredTriangles {
    private final List<Mesh> meshes;
    private final List<Accessor> accessors;
    private final Map<Integer, Long> byMesh = new HashMap<>();

    DeclaredTriangles(GlTF structure) {
        meshes = Objects.requireNonNullElse(structure.getMeshes(), List.of());
        accessors = Objects.requireNonNullElse(structure.getAccessors(), List.of());
    }

    /** What names a mesh or an accessor that is not there counts as nothing, and is left to whoever reads it. */
    void check(Stream<Node> shown) {
        long triangles = shown.map(Node::getMesh)
                .filter(index -> index != null && index >= 0 && index < meshes.size())
                .mapToLong(index -> byMesh.computeIfAbsent(index, this::ofMesh))
                .sum();
        if (triangles > SizeLimits.MAX_TRIANGLES) {
            throw new Flaw("it has more than the limit of 5,000,000 triangles.");
        }
    }

    private long ofMesh(int index) {
        return Objects.requireNonNullElse(meshes.get(index).getPrimitives(), List.<MeshPrimitive>of()).stream()
                .mapToLong(this::ofPrimitive)
                .sum();
    }

    private long ofPrimitive(MeshPrimitive primitive) {
        Integer positions = primitive.getAttributes() == null
                ? null
                : primitive.getAttributes().get("POSITION");
        int mode = Objects.requireNonNullElse(primitive.getMode(), PrimitiveReader.TRIANGLES);
        if (positions == null || mode < PrimitiveReader.TRIANGLES) {
            return 0;
        }
        int corners = Objects.requireNonNullElse(primitive.getIndices(), positions);
        Integer count = corners >= 0 && corners < accessors.size()
                ? accessors.get(corners).getCount()
                : null;
        // A count that no file has room for is a damaged accessor, and is refused as that.
        return count == null || count > Sources.MAX_BYTES ? 0 : PrimitiveReader.trianglesOf(mode, count);
    }
}
