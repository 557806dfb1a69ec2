package dev.ballast.editor.ragdoll;

import dev.ballast.editor.document.Selection;
import dev.ballast.ragdoll.Bone;
import dev.ballast.ragdoll.internal.BoundRig;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.util.List;
import java.util.Optional;

/** Finds ragdolls and their bones in an expanded scene. */
final class Ragdolls {
    private static final String LEFT = "left-";
    private static final String RIGHT = "right-";

    private Ragdolls() {}

    /** Returns a ragdoll's bones, each after those above it. */
    static List<String> bonesOf(Scene scene, String ragdoll) {
        return scene.subtree(ragdoll).stream()
                .map(Entity::id)
                .filter(id -> isBoneOf(scene, id, ragdoll))
                .toList();
    }

    static List<String> selectedBones(Scene scene, Selection selection, String ragdoll) {
        return selection.ids().stream()
                .filter(id -> scene.contains(id) && isBoneOf(scene, id, ragdoll))
                .toList();
    }

    /** Returns the same body part on the other side; nothing for a bone in the middle, or an entity that is no bone. */
    static Optional<String> twinOf(Scene scene, String bone) {
        String part = scene.find(bone).map(entity -> entity.get(Bone.PART)).orElse("");
        if (!part.startsWith(LEFT) && !part.startsWith(RIGHT)) {
            return Optional.empty();
        }
        String wanted =
                part.startsWith(LEFT) ? RIGHT + part.substring(LEFT.length()) : LEFT + part.substring(RIGHT.length());
        return BoundRig.ownerOf(scene, bone).stream()
                .flatMap(ragdoll -> bonesOf(scene, ragdoll).stream())
                .filter(id -> scene.entity(id).get(Bone.PART).equals(wanted))
                .findFirst();
    }

    private static boolean isBoneOf(Scene scene, String id, String ragdoll) {
        return scene.entity(id).has(Bone.COMPONENT)
                && BoundRig.ownerOf(scene, id).equals(Optional.of(ragdoll));
    }
}
