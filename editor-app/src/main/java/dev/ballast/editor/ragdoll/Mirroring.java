package dev.ballast.editor.ragdoll;

import dev.ballast.ragdoll.Bone;
import dev.ballast.ragdoll.Ragdoll;
import dev.ballast.ragdoll.internal.BoundRig;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Overrides;
import dev.ballast.scene.Property;
import dev.ballast.scene.Scene;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Keeps a ragdoll's left and right alike. */
final class Mirroring {
    private Mirroring() {}

    /** Adds to an edit what it means for the other side of each linked ragdoll. A key that it changed on both sides is left alone. */
    static Scene complete(Scene before, Scene edited) {
        Scene linked = edited;
        for (String id : candidates(before, edited)) {
            Optional<String> twin = Ragdolls.twinOf(edited, id).filter(before::contains);
            if (twin.isEmpty()
                    || !BoundRig.ownerOf(edited, id)
                            .map(edited::entity)
                            .orElseThrow()
                            .get(Ragdoll.LINKED)) {
                continue;
            }
            Reflection reflection =
                    new Reflection(edited, before.entity(id), edited.entity(id), before.entity(twin.get()));
            for (Property<?> key : Reflection.KEYS) {
                if (isChanged(before, edited, twin.get(), key) || isReverted(before, edited, twin.get(), key)) {
                    continue;
                }
                if (isChanged(before, edited, id, key)) {
                    linked = copy(linked, id, twin.get(), key, reflection);
                } else if (isReverted(before, edited, id, key)) {
                    linked = Overrides.revert(linked, twin.get(), key.component(), key.key());
                }
            }
        }
        return linked;
    }

    /** Gives the twin of each bone all of that bone's values. */
    static Scene toOtherSide(Scene start, List<String> bones) {
        Scene scene = start;
        for (String bone : bones) {
            Optional<String> twin = Ragdolls.twinOf(start, bone).filter(id -> !bones.contains(id));
            if (twin.isPresent()) {
                Reflection reflection =
                        new Reflection(start, start.entity(bone), start.entity(bone), start.entity(twin.get()));
                for (Property<?> key : Reflection.KEYS) {
                    scene = copy(scene, bone, twin.get(), key, reflection);
                }
            }
        }
        return scene;
    }

    /** Returns the bones that an edit may have touched. A revert changes only the entity that stores the overrides. */
    private static List<String> candidates(Scene before, Scene edited) {
        return edited.entitiesDifferingFrom(before).stream()
                .filter(id -> before.contains(id) && edited.contains(id))
                .flatMap(id ->
                        before.entity(id).overrides().equals(edited.entity(id).overrides())
                                ? Stream.of(edited.entity(id))
                                : edited.subtree(id).stream())
                .filter(entity -> entity.has(Bone.COMPONENT) && before.contains(entity.id()))
                .map(Entity::id)
                .distinct()
                .toList();
    }

    private static Scene copy(Scene scene, String bone, String twin, Property<?> key, Reflection reflection) {
        if (Stream.of(bone, twin)
                .anyMatch(id -> scene.entity(id).component(key.component()).isEmpty())) {
            return scene;
        }
        return scene.update(
                twin,
                entity -> data(scene, bone, key)
                        .map(data -> entity.withData(key.component(), key.key(), reflection.of(key, data)))
                        .orElseGet(() -> entity.without(key)));
    }

    private static boolean isChanged(Scene before, Scene edited, String id, Property<?> key) {
        return !data(before, id, key).equals(data(edited, id, key));
    }

    private static boolean isReverted(Scene before, Scene edited, String id, Property<?> key) {
        return Overrides.isOverridden(before, id, key.component(), key.key())
                && !Overrides.isOverridden(edited, id, key.component(), key.key());
    }

    private static Optional<Object> data(Scene scene, String id, Property<?> key) {
        return scene.entity(id)
                .component(key.component())
                .map(values -> values.data().get(key.key()));
    }
}
