package dev.ballast.ragdoll.internal.muscle;

import dev.ballast.backend.BodyType;
import dev.ballast.blueprint.BodyPlan;
import dev.ballast.blueprint.JointPlan;
import dev.ballast.formats.internal.model.Clip;
import dev.ballast.formats.internal.model.Model;
import dev.ballast.geometry.Pose;
import dev.ballast.ragdoll.Muscle;
import dev.ballast.ragdoll.internal.BoundRig;
import dev.ballast.ragdoll.internal.playback.Playhead;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4d;

/** All that follows for a ragdoll's modes from its scene. It is immutable. */
final class Limbs {
    private final BoundRig puppet;
    private final Entity owner;
    private final Optional<Clip> clip;
    private final List<Limb> limbs = new ArrayList<>();
    private final Map<String, Integer> indexById = new HashMap<>();
    private final List<Optional<JointMuscle>> muscles;
    private final List<Pose> restGoals;

    Limbs(BoundRig puppet) {
        this.puppet = puppet;
        owner = scene().entity(puppet.id());
        clip = puppet.rig().clipOf(owner);
        Set<String> waiting = new LinkedHashSet<>(puppet.bones());
        puppet.bones().forEach(bone -> add(bone, waiting));
        muscles = IntStream.range(0, size())
                .mapToObj(index -> get(index).joint().map(joint -> new JointMuscle(joint, bodiesFrom(index))))
                .toList();
        restGoals = goalsIn(model().restPose());
    }

    /** Adds a bone after the one that it hangs from, which a baked ragdoll may have anywhere. */
    private void add(String bone, Set<String> waiting) {
        if (!waiting.remove(bone)) {
            return;
        }
        Optional<JointPlan> joint =
                puppet.blueprint().joint(bone).filter(plan -> plan.body2().equals(bone));
        joint.flatMap(JointPlan::body1).ifPresent(above -> add(above, waiting));
        Optional<Integer> jointed = joint.flatMap(JointPlan::body1).map(indexById::get);
        int parent = jointed.orElseGet(() -> scene().path(bone).stream()
                .flatMap(id -> Stream.ofNullable(indexById.get(id)))
                .reduce(Limb.NO_PARENT, (farther, nearer) -> nearer));
        indexById.put(bone, limbs.size());
        limbs.add(new Limb(
                puppet.blueprint().body(bone).orElseThrow(),
                parent,
                joint.filter(unused -> jointed.isPresent()),
                roleOf(bone, parent),
                Muscle.inEffect(scene(), bone, Muscle.STRENGTH),
                Muscle.inEffect(scene(), bone, Muscle.DAMPING),
                Muscle.inEffect(scene(), bone, Muscle.BLEND)));
    }

    private Role roleOf(String bone, int parent) {
        if (puppet.blueprint().body(bone).orElseThrow().type() == BodyType.STATIC) {
            return Role.STILL;
        }
        if (Muscle.inEffect(scene(), bone, Muscle.PINNED)) {
            return clip.isPresent() ? Role.LEADING : Role.STILL;
        }
        return switch (Muscle.inEffect(scene(), bone, Muscle.MODE)) {
            case LIMP -> Role.LIMP;
            case POWERED -> Role.POWERED;
            case ANIMATED ->
                parent == Limb.NO_PARENT ? Role.LEADING : get(parent).role().isHeld() ? Role.CARRIED : Role.STIFF;
        };
    }

    private List<BodyPlan> bodiesFrom(int first) {
        Set<Integer> below = new LinkedHashSet<>(List.of(first));
        IntStream.range(first, size())
                .filter(index -> below.contains(get(index).parent()))
                .forEachOrdered(below::add);
        return below.stream().map(index -> get(index).body()).toList();
    }

    private Scene scene() {
        return puppet.blueprint().scene();
    }

    Model model() {
        return puppet.rig().model();
    }

    Entity owner() {
        return owner;
    }

    Optional<Clip> clip() {
        return clip;
    }

    int size() {
        return limbs.size();
    }

    Limb get(int index) {
        return limbs.get(index);
    }

    Optional<Integer> indexOf(String bone) {
        return Optional.ofNullable(indexById.get(bone));
    }

    Optional<JointMuscle> muscle(int index) {
        return muscles.get(index);
    }

    /** Returns where the clip wants each bone, in the space that it {@linkplain Limb#aimsInWorld aims in}. A motor is never asked to break a limit. */
    List<Pose> goalsAt(Playhead playhead) {
        return playhead.clip()
                .map(playing -> goalsIn(model().poseAt(playing, playhead.seconds())))
                .orElse(restGoals);
    }

    private List<Pose> goalsIn(List<Matrix4d> modelPose) {
        Map<String, Pose> byBone = puppet.bodiesIn(modelPose);
        List<Pose> inWorld = limbs.stream()
                .map(limb -> Objects.requireNonNull(byBone.get(limb.id())))
                .toList();
        List<Pose> goals = new ArrayList<>();
        for (Limb limb : limbs) {
            Pose own = inWorld.get(goals.size());
            Pose goal = limb.aimsInWorld()
                    ? own
                    : inWorld.get(limb.parent()).inverse().mul(own);
            goals.add(limb.role().isHeld() ? goal : limb.allowed(goal));
        }
        return goals;
    }
}
