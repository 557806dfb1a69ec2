package dev.ballast.editor.ragdoll;

import dev.ballast.ragdoll.Bone;
import dev.ballast.ragdoll.Muscle;
import dev.ballast.ragdoll.RagdollMode;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** The edits that say what moves a ragdoll. */
final class Modes {
    private Modes() {}

    /** Gives a mode to a ragdoll or a bone, and to all below it, whatever those had of their own. */
    static Scene set(Scene start, String top, RagdollMode mode) {
        Scene scene = start;
        for (Entity below : start.subtree(top)) {
            if (below.has(Bone.COMPONENT) && !below.id().equals(top)) {
                scene = scene.replace(below.without(Muscle.MODE));
            }
        }
        return scene.update(top, entity -> entity.with(Muscle.MODE, mode));
    }

    /** Returns the modes of a ragdoll's or a bone's bones, itself included. */
    static Set<RagdollMode> below(Scene scene, String top) {
        return scene.subtree(top).stream()
                .filter(entity -> entity.has(Bone.COMPONENT))
                .map(bone -> Muscle.inEffect(scene, bone.id(), Muscle.MODE))
                .collect(Collectors.toSet());
    }

    /** Animates all but these limbs, which are left to physics: powered if they were, and else limp. */
    static Scene solo(Scene start, String ragdoll, List<String> limbs) {
        Scene scene = set(start, ragdoll, RagdollMode.ANIMATED);
        for (String limb : limbs) {
            scene = set(scene, limb, simulated(start, limb));
        }
        return scene;
    }

    static boolean isSolo(Scene scene, String ragdoll, List<String> limbs) {
        return !limbs.isEmpty()
                && Muscle.inEffect(scene, ragdoll, Muscle.MODE) == RagdollMode.ANIMATED
                && Ragdolls.bonesOf(scene, ragdoll).stream()
                        .allMatch(bone -> scene.path(bone).stream().anyMatch(limbs::contains)
                                != (Muscle.inEffect(scene, bone, Muscle.MODE) == RagdollMode.ANIMATED));
    }

    /** Gives the whole ragdoll the mode of a limb that was simulated alone. */
    static Scene endSolo(Scene scene, String ragdoll, String limb) {
        return set(scene, ragdoll, simulated(scene, limb));
    }

    private static RagdollMode simulated(Scene scene, String limb) {
        return Muscle.inEffect(scene, limb, Muscle.MODE) == RagdollMode.POWERED
                ? RagdollMode.POWERED
                : RagdollMode.LIMP;
    }
}
