package dev.ballast.ragdoll.internal;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.formats.internal.model.ModelNode;
import dev.ballast.geometry.Pose;
import dev.ballast.ragdoll.Bone;
import dev.ballast.ragdoll.Puppet;
import dev.ballast.ragdoll.Ragdoll;
import dev.ballast.ragdoll.internal.playback.Performance;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import dev.ballast.simulation.Frame;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** One ragdoll of a scene: its rig, and the bodies that pose it. It is immutable. */
public final class BoundRig implements Puppet {
    /** A bone, with the transform from its body to its node, which no pose changes. */
    private record Tie(String bone, int node, Matrix4dc bodyToNode) {}

    private final String id;
    private final Rig rig;
    private final Blueprint blueprint;
    private final Matrix4dc modelToWorld;
    private final List<Matrix4d> rest;
    private final List<Tie> ties = new ArrayList<>();

    /** For each node, the index of the bone that it moves with. */
    private final int[] followed;

    private BoundRig(String id, Rig rig, Blueprint blueprint) {
        this.id = id;
        this.rig = rig;
        this.blueprint = blueprint;
        modelToWorld = blueprint.scene().worldMatrix(id).mul(rig.toOwner(), new Matrix4d());
        rest = rig.model().restPose();
        Map<Integer, Integer> boneOfNode = new HashMap<>();
        for (Entity entity : blueprint.scene().subtree(id)) {
            OptionalInt node = rig.model().indexOf(entity.get(Bone.NODE));
            if (entity.has(Bone.COMPONENT)
                    && node.isPresent()
                    && blueprint.body(entity.id()).isPresent()
                    && ownerOf(blueprint.scene(), entity.id()).equals(Optional.of(id))
                    && boneOfNode.putIfAbsent(node.getAsInt(), ties.size()) == null) {
                ties.add(tie(entity.id(), node.getAsInt()));
            }
        }
        followed = IntStream.range(0, rest.size())
                .map(node -> boneCarrying(node, boneOfNode))
                .toArray();
    }

    /** Does the work of {@link Puppet#of}. */
    public static Optional<BoundRig> of(Blueprint blueprint, String id) {
        Entity owner = blueprint.scene().entity(id);
        try {
            return owner.has(Ragdoll.COMPONENT)
                    ? Optional.of(
                            new BoundRig(id, Rig.of(owner, blueprint.project().assets()), blueprint))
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

    @Override
    public String id() {
        return id;
    }

    public Rig rig() {
        return rig;
    }

    /** Returns the blueprint that it was made from. After an edit of the ragdoll, make it anew. */
    public Blueprint blueprint() {
        return blueprint;
    }

    @Override
    public List<String> bones() {
        return ties.stream().map(Tie::bone).toList();
    }

    /** Returns, for each node of the model, the bone that it moves with; nothing if there are no bones. */
    public List<String> bonesByNode() {
        return ties.isEmpty()
                ? List.of()
                : IntStream.of(followed).mapToObj(tie -> ties.get(tie).bone()).toList();
    }

    /** Returns where each bone's body is in the world when the model has a pose, such as one of a clip. */
    public Map<String, Pose> bodiesIn(List<? extends Matrix4dc> modelPose) {
        Map<String, Pose> poses = new LinkedHashMap<>();
        ties.forEach(tie -> poses.put(tie.bone(), bodyIn(tie, modelPose)));
        return poses;
    }

    @Override
    public double clipSecondsIn(Frame frame) {
        return performanceIn(frame)
                .map(now -> now.playback().playhead().seconds())
                .orElse(0.0);
    }

    @Override
    public List<Matrix4d> skinPose(Frame frame) {
        List<Matrix4d> pose = skinPose(bone -> frame.poseOf(blueprint.body(bone).orElseThrow()), modelPoseIn(frame));
        Matrix4d[] inFileOrder = new Matrix4d[pose.size()];
        for (int node = 0; node < inFileOrder.length; node++) {
            inFileOrder[rig.model().nodes().get(node).indexInFile()] = pose.get(node);
        }
        return List.of(inFileOrder);
    }

    /**
     * Returns a pose of the model in the world, in the order of its nodes. A node with a bone follows its body. Any other keeps to the node
     * that carries it as it does in the given pose; one above all bones keeps to the first.
     */
    public List<Matrix4d> skinPose(Function<String, Pose> poseOfBody, List<? extends Matrix4dc> modelPose) {
        List<Matrix4d> moves = ties.stream()
                .map(tie -> poseOfBody
                        .apply(tie.bone())
                        .mul(bodyIn(tie, modelPose).inverse())
                        .toMatrix()
                        .mul(modelToWorld))
                .toList();
        return IntStream.range(0, followed.length)
                .mapToObj(node -> (ties.isEmpty() ? modelToWorld : moves.get(followed[node]))
                        .mul(modelPose.get(node), new Matrix4d()))
                .toList();
    }

    /** Returns the pose that {@link #skinPose(Frame)} gives the nodes with no bone. It is the same object for as long as they are at rest. */
    public List<? extends Matrix4dc> modelPoseIn(Frame frame) {
        Optional<Performance> performance = performanceIn(frame)
                .filter(now ->
                        now.playback().isFor(rig.model()) && !now.playback().isAtRest());
        double[] shares = performance.stream()
                .flatMapToDouble(now -> ties.stream().map(Tie::bone).mapToDouble(now::clipShareOf))
                .toArray();
        return Arrays.stream(shares).allMatch(share -> share == 0)
                ? rest
                : performance.orElseThrow().playback().poseOf(rig.model(), node -> shares[followed[node]]);
    }

    private Optional<Performance> performanceIn(Frame frame) {
        return frame.stateOf(id, Ragdoll.COMPONENT).map(Performance.class::cast);
    }

    /** A body has no scale and is never mirrored, so what its entity has of those lies between it and its node. */
    private Tie tie(String bone, int node) {
        return new Tie(
                bone,
                node,
                blueprint
                        .body(bone)
                        .orElseThrow()
                        .pose()
                        .inverse()
                        .toMatrix()
                        .mul(blueprint.scene().worldMatrix(bone))
                        .mul(rig.restPoseOf(node).inverse().toMatrix())
                        .mul(rig.toOwner())
                        .mul(rest.get(node)));
    }

    private int boneCarrying(int node, Map<Integer, Integer> boneOfNode) {
        int carrier = node;
        while (carrier != ModelNode.NO_PARENT && !boneOfNode.containsKey(carrier)) {
            carrier = rig.carrierOf(carrier);
        }
        return boneOfNode.getOrDefault(carrier, 0);
    }

    private Pose bodyIn(Tie tie, List<? extends Matrix4dc> modelPose) {
        Matrix4d node = modelToWorld.mul(modelPose.get(tie.node()), new Matrix4d());
        Quaterniond rotation = node.mul(tie.bodyToNode().invertAffine(new Matrix4d()), new Matrix4d())
                .getUnnormalizedRotation(new Quaterniond())
                .normalize();
        // A clip may scale a node down to nothing, which leaves it no rotation.
        return Pose.of(
                node.getTranslation(new Vector3d()),
                rotation.isFinite()
                        ? rotation
                        : blueprint.body(tie.bone()).orElseThrow().pose().rotation());
    }
}
