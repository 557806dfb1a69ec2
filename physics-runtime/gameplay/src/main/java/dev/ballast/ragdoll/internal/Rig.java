package dev.ballast.ragdoll.internal;

import dev.ballast.asset.Assets;
import dev.ballast.formats.internal.model.Clip;
import dev.ballast.formats.internal.model.Model;
import dev.ballast.formats.internal.model.ModelNode;
import dev.ballast.geometry.Pose;
import dev.ballast.ragdoll.Animation;
import dev.ballast.ragdoll.Ragdoll;
import dev.ballast.ragdoll.internal.anatomy.Anatomy;
import dev.ballast.ragdoll.internal.anatomy.Specimen;
import dev.ballast.scene.Entity;
import java.io.IOException;
import java.util.Optional;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A model as it stands below a ragdoll's entity: in metres, with Y up, facing +Z, and with its feet at the origin. It is immutable. */
public final class Rig {
    private final Model model;
    private final Anatomy anatomy;
    private final double size;
    private final Matrix4dc toOwner;

    private Rig(Model model, Anatomy anatomy, double size) {
        this.model = model;
        this.anatomy = anatomy;
        this.size = size;
        toOwner = new Matrix4d().scale(size).mul(anatomy.fromModel());
    }

    /**
     * Returns the rig of an entity that has a {@link Ragdoll}. After the first call for a model, it is quick.
     *
     * @throws IOException with a whole sentence for the user, if the model cannot be read or has no skin
     */
    public static Rig of(Entity owner, Assets assets) throws IOException {
        Specimen specimen = Specimen.of(owner.get(Ragdoll.MODEL), assets);
        Optional<Vector3dc> up = vectorOf(owner.get(Ragdoll.UP));
        Optional<Vector3dc> front = vectorOf(owner.get(Ragdoll.FACING));
        if (up.isPresent() && front.isPresent() && up.get().dot(front.get()) != 0) {
            throw new IOException("A ragdoll cannot face along its up axis. Change \"up\" or \"facing\".");
        }
        Anatomy anatomy = specimen.standing(up, front);
        return new Rig(
                specimen.model(),
                anatomy,
                owner.find(Ragdoll.HEIGHT)
                        .map(height -> height / Math.max(anatomy.height(), 0.01))
                        .orElseGet(specimen::likelySize));
    }

    public Model model() {
        return model;
    }

    /** Returns the clip that a ragdoll's entity chooses; nothing where it chooses none, or one that the model does not have. */
    public Optional<Clip> clipOf(Entity owner) {
        return model.clips().stream()
                .filter(clip -> clip.name().equals(owner.get(Animation.CLIP)))
                .findFirst();
    }

    /** Returns the transform from the model's space to that of the ragdoll's entity. */
    public Matrix4dc toOwner() {
        return toOwner;
    }

    /** Returns how tall it stands, in metres. */
    public double height() {
        return size * anatomy.height();
    }

    /**
     * Returns where a node's body is in the rest pose, in the space of the ragdoll's entity. Its origin is the node's, and its
     * axes depend on the skeleton's shape alone: Y runs along the bone, and a left bone mirrors the right one in X. A node
     * that moves no skin has the entity's axes.
     */
    public Pose restPoseOf(int node) {
        return anatomy.frameOf(node)
                .map(this::scaled)
                .orElseGet(() -> Pose.of(
                        toOwner.transformPosition(model.restPose().get(node).getTranslation(new Vector3d())),
                        new Quaterniond()));
    }

    /**
     * Returns the node that carries a node in the body, or {@link ModelNode#NO_PARENT}. That is its parent, unless the model
     * hangs it from a control, as it may a foot from an IK target. So it may come later among the nodes.
     */
    int carrierOf(int node) {
        return node == anatomy.rootNode()
                ? ModelNode.NO_PARENT
                : anatomy.holderOf(node).orElse(model.nodes().get(node).parent());
    }

    Anatomy anatomy() {
        return anatomy;
    }

    /** Returns the metres in one unit of its anatomy. */
    double size() {
        return size;
    }

    Pose scaled(Pose pose) {
        return Pose.of(pose.position().mul(size, new Vector3d()), pose.rotation());
    }

    private static Optional<Vector3dc> vectorOf(Ragdoll.Direction direction) {
        return switch (direction) {
            case AUTOMATIC -> Optional.empty();
            case PLUS_X -> Optional.of(new Vector3d(1, 0, 0));
            case MINUS_X -> Optional.of(new Vector3d(-1, 0, 0));
            case PLUS_Y -> Optional.of(new Vector3d(0, 1, 0));
            case MINUS_Y -> Optional.of(new Vector3d(0, -1, 0));
            case PLUS_Z -> Optional.of(new Vector3d(0, 0, 1));
            case MINUS_Z -> Optional.of(new Vector3d(0, 0, -1));
        };
    }
}
