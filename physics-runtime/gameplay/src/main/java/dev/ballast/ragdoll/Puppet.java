package dev.ballast.ragdoll;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.geometry.Pose;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** One ragdoll of a scene: its rig, and the bodies that pose it. It holds for as long as its blueprint does. */
public final class Puppet {
    private final String id;
    private final Rig rig;
    private final Matrix4dc toWorld;

    /** Each bone's entity by its node, so parents come first. */
    private final SortedMap<Integer, String> bones = new TreeMap<>();

    private Puppet(String id, Rig rig, Blueprint blueprint) {
        this.id = id;
        this.rig = rig;
        toWorld = blueprint.scene().worldMatrix(id);
        for (Entity entity : blueprint.scene().subtree(id)) {
            if (entity.has(Bone.COMPONENT)
                    && blueprint.body(entity.id()).isPresent()
                    && ownerOf(blueprint.scene(), entity.id()).equals(Optional.of(id))) {
                rig.model().indexOf(entity.get(Bone.NODE)).ifPresent(node -> bones.putIfAbsent(node, entity.id()));
            }
        }
    }

    /** Returns the ragdoll of an entity; nothing if it has none, or if its model is unusable, which is a problem of the scene. */
    public static Optional<Puppet> of(Blueprint blueprint, String id) {
        Entity owner = blueprint.scene().entity(id);
        try {
            return owner.has(Ragdoll.COMPONENT)
                    ? Optional.of(
                            new Puppet(id, Rig.of(owner, blueprint.project().assets()), blueprint))
                    : Optional.empty();
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    /** Returns the nearest entity with a {@link Ragdoll}, from this one upward. */
    public static Optional<String> ownerOf(Scene scene, String id) {
        Optional<String> above = Optional.of(id);
        while (above.isPresent() && !scene.entity(above.get()).has(Ragdoll.COMPONENT)) {
            above = scene.parent(above.get());
        }
        return above;
    }

    public String id() {
        return id;
    }

    public Rig rig() {
        return rig;
    }

    /** Returns the bones' entities, each after the bones above it. */
    public List<String> bones() {
        return List.copyOf(bones.values());
    }

    /** Returns where each bone's body is in the world when the model has a pose, such as one of a clip. */
    public Map<String, Pose> bodiesIn(List<? extends Matrix4dc> modelPose) {
        List<Matrix4d> rest = rig.model().restPose();
        Map<String, Pose> poses = new LinkedHashMap<>();
        bones.forEach((node, bone) -> poses.put(
                bone,
                rigid(toWorld.mul(rig.toOwner(), new Matrix4d())
                        .mul(modelPose.get(node))
                        .mul(toNode(node, rest)))));
        return poses;
    }

    /**
     * Returns a pose of the model in the world, for skinning. A node with a bone follows its body. Any other keeps to the node
     * above it as it does in the given pose; one above all bones keeps to the first.
     */
    public List<Matrix4d> skinPose(Function<String, Pose> poseOfBody, List<? extends Matrix4dc> modelPose) {
        List<Matrix4d> rest = rig.model().restPose();
        Matrix4dc placed = toWorld.mul(rig.toOwner(), new Matrix4d());
        Map<Integer, Matrix4dc> moves = new HashMap<>();
        bones.forEach((node, bone) -> {
            Matrix4d body = placed.mul(modelPose.get(node), new Matrix4d()).mul(toNode(node, rest));
            moves.put(
                    node,
                    poseOfBody.apply(bone).mul(rigid(body).inverse()).toMatrix().mul(placed));
        });
        Matrix4dc ofRoots = bones.isEmpty() ? placed : moves.get(bones.firstKey());
        List<Matrix4d> posed = new ArrayList<>();
        for (int node = 0; node < rest.size(); node++) {
            Matrix4dc inherited =
                    moves.getOrDefault(rig.model().nodes().get(node).parent(), ofRoots);
            posed.add(moves.computeIfAbsent(node, unused -> inherited).mul(modelPose.get(node), new Matrix4d()));
        }
        return posed;
    }

    /** Returns the transform from a bone's body to its node, which no pose changes. */
    private Matrix4d toNode(int node, List<Matrix4d> rest) {
        return rig.toOwner()
                .mul(rest.get(node), new Matrix4d())
                .invertAffine()
                .mul(rig.restPoseOf(node).toMatrix());
    }

    /** Takes the scale out as a scene does, so that a mirrored ragdoll's bodies match. */
    private static Pose rigid(Matrix4d matrix) {
        Matrix4d proper = matrix.determinant3x3() < 0 ? matrix.scale(-1, 1, 1, new Matrix4d()) : matrix;
        return Pose.of(
                matrix.getTranslation(new Vector3d()),
                proper.getUnnormalizedRotation(new Quaterniond()).normalize());
    }
}
