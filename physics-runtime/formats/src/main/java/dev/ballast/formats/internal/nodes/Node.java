package dev.ballast.formats.internal.nodes;

import dev.ballast.formats.internal.draft.Draft;
import dev.ballast.formats.internal.draft.Tidy;
import dev.ballast.formats.internal.model.Transform;
import dev.ballast.geometry.Pose;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * A node of the file, and the entity that it becomes if it is in the scene.
 *
 * @param world from its space to the file's
 * @param pose the same without scale
 * @param mesh the asset path of its triangles, where it has any
 */
record Node(
        int index,
        String id,
        String name,
        Part json,
        @Nullable Node parent,
        Transform local,
        Matrix4dc world,
        Pose pose,
        Optional<String> mesh,
        boolean isInScene) {
    /** Returns it and those above it, the nearest first. */
    Stream<Node> upward() {
        return Stream.iterate(this, Objects::nonNull, Node::parent);
    }

    String parentId() {
        return parent == null ? Draft.ROOT : parent.id;
    }

    /** Returns where a point of the file's space is in its own. */
    Vector3d toLocal(Vector3dc point) {
        Vector3d local = world.invertAffine(new Matrix4d()).transformPosition(point, new Vector3d());
        return local.isFinite() ? Tidy.vector(local) : new Vector3d();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Node that && index == that.index;
    }

    @Override
    public int hashCode() {
        return index;
    }
}
