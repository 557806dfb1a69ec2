package dev.ballast.ragdoll;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.ragdoll.internal.BoundRig;
import dev.ballast.simulation.Frame;
import java.util.List;
import java.util.Optional;
import org.joml.Matrix4d;

/** One ragdoll of a scene, for a game that draws its skin. It is immutable, and only the runtime implements it. */
public interface Puppet {
    /**
     * Returns the ragdoll of an entity; nothing if it has none, or if its model is unusable, which is a problem of the scene. After an edit of
     * the ragdoll, get it anew.
     *
     * @throws IllegalArgumentException if the scene has no such entity
     */
    static Optional<Puppet> of(Blueprint blueprint, String id) {
        return BoundRig.of(blueprint, id).map(Puppet.class::cast);
    }

    /** Returns the id of its entity. */
    String id();

    /** Returns the bones' entities, each after the bones above it. */
    List<String> bones();

    /** Returns how far its clip has played in a frame, in seconds; 0 where it has none. */
    double clipSecondsIn(Frame frame);

    /**
     * Returns a matrix for each node of the model, in the order of its glTF file, from the node's space to the world in metres. A joint's
     * matrix times its inverse bind matrix is all that a vertex needs: apply no model matrix. Nodes with no
     * bone, such as fingers, follow the clip where their bone is animated or powered, and are at rest where it is limp.
     */
    List<Matrix4d> skinPose(Frame frame);
}
