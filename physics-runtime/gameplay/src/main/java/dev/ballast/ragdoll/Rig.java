package dev.ballast.ragdoll;

import dev.ballast.asset.Assets;
import dev.ballast.formats.model.Model;
import dev.ballast.geometry.Pose;
import dev.ballast.scene.Entity;
import java.io.IOException;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** A model as it stands below a ragdoll's entity: in metres, with Y up, facing +Z, and with its feet at the origin. It is immutable. */
public final class Rig {
    private final Model model;
    private final Matrix4dc toOwner;
    private final List<Matrix4d> rest;

    private Rig(Model model, Matrix4dc toOwner) {
        this.model = model;
        this.toOwner = toOwner;
        rest = model.restPose();
    }

    /**
     * Returns the rig of an entity that has a {@link Ragdoll}. After the first call for a model, it is quick.
     *
     * @throws IOException with a whole sentence for the user, if the model cannot be read or has no skin
     */
    public static Rig of(Entity owner, Assets assets) throws IOException {
        return new Rig(Model.read(owner.get(Ragdoll.MODEL), assets), new Matrix4d());
    }

    public Model model() {
        return model;
    }

    /** Returns the transform from the model's space to that of the ragdoll's entity. */
    public Matrix4dc toOwner() {
        return toOwner;
    }

    /**
     * Returns where a node's body is in the rest pose, in the space of the ragdoll's entity. Its origin is the node's, and its
     * axes depend on the skeleton's shape alone: Y runs along the bone, and a left bone mirrors the right one in X.
     */
    public Pose restPoseOf(int node) {
        Matrix4d matrix = toOwner.mul(rest.get(node), new Matrix4d());
        return Pose.of(
                matrix.getTranslation(new Vector3d()),
                matrix.getUnnormalizedRotation(new Quaterniond()).normalize());
    }
}
