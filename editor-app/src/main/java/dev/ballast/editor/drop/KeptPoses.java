package dev.ballast.editor.drop;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.blueprint.JointPlan;
import dev.ballast.component.RigidBody;
import dev.ballast.geometry.Pose;
import dev.ballast.scene.Scene;
import dev.ballast.simulation.Frame;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** Writes simulated poses into a scene, so that it starts from them and its joints behave as they did. */
public final class KeptPoses {
    private final Blueprint blueprint;
    private final List<JointPlan> joints;

    /** Prepares to keep poses from a simulation that began with this blueprint. */
    public KeptPoses(Blueprint blueprint) {
        this.blueprint = blueprint;
        joints = blueprint.joints();
    }

    /**
     * Returns the blueprint's scene with these entities at these poses in the world, as a {@link Frame} gives them.
     * What is below an entity goes with it, except for other bodies, which stay where they are.
     */
    public Scene with(Map<String, Pose> poses) {
        Scene before = blueprint.scene();
        Map<String, Pose> motions = new HashMap<>();
        poses.forEach((id, pose) -> {
            motions.put(id, pose.mul(blueprint.worldPose(id).inverse()));
            before.subtree(id).stream()
                    .filter(below -> below.has(RigidBody.COMPONENT))
                    .forEach(body -> motions.putIfAbsent(body.id(), Pose.IDENTITY));
        });
        Map<String, Pose> ofBodies = Map.copyOf(motions);
        Function<String, Pose> motionOf = id -> motionOf(id, ofBodies);
        List<KeptJoint> moved = joints.stream()
                .map(joint -> new KeptJoint(blueprint, joint, motionOf))
                .filter(KeptJoint::moves)
                .toList();
        moved.stream().filter(KeptJoint::isFreeToMove).forEach(joint -> motions.put(joint.id(), joint.firstMotion()));
        List<Map.Entry<String, Pose>> parentsFirst = motions.entrySet().stream()
                .sorted(Comparator.comparingInt(
                        entry -> before.path(entry.getKey()).size()))
                .toList();
        Scene scene = before;
        for (Map.Entry<String, Pose> motion : parentsFirst) {
            scene = Placing.carry(before, scene, motion.getKey(), motion.getValue());
        }
        for (KeptJoint joint : moved) {
            scene = joint.writeOut(scene);
        }
        return scene;
    }

    private Pose motionOf(String id, Map<String, Pose> motions) {
        return blueprint.scene().path(id).stream()
                .flatMap(step -> Stream.ofNullable(motions.get(step)))
                .reduce(Pose.IDENTITY, (above, nearer) -> nearer);
    }
}
