package dev.ballast.scene;

import dev.ballast.scene.internal.PartIds;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/** Applies one owner's overrides to its parts. They are edits like any other, so an owner among the parts absorbs its share. */
final class Overriding {
    private static final String GONE = "there is no such part any more. Put the part back";

    private final Generation generation;
    private final Entity owner;
    private final List<PartOverride> overrides = new ArrayList<>();
    private final SortedMap<String, String> unused = new TreeMap<>();

    Overriding(Generation generation, ComponentRegistry registry, Entity owner) {
        this.generation = generation;
        this.owner = owner;
        Entity inside = registry.repoint(owner, id -> PartIds.inward(owner.id(), id));
        for (String part : owner.overrides().data().keySet()) {
            PartOverride.remedyForLayout(owner, part)
                    .ifPresentOrElse(
                            remedy -> unused.put(part, "it cannot be read. " + remedy),
                            () -> overrides.add(PartOverride.of(inside, part)));
        }
    }

    Instance applyTo(Expansion plain) {
        // Outer parts go first, since a change to one may decide which parts it generates in turn.
        SortedMap<Integer, List<PartOverride>> byDepth = new TreeMap<>();
        overrides.forEach(
                override -> byDepth.computeIfAbsent(PartIds.depth(override.part()), depth -> new ArrayList<>())
                        .add(override));
        Expansion parts = plain;
        for (List<PartOverride> level : byDepth.values()) {
            parts = edited(parts, withValues(parts.scene(), level));
        }
        try {
            parts = edited(parts, withoutRemoved(rearranged(parts.scene())));
        } catch (IllegalArgumentException e) {
            overrides.stream()
                    .filter(override -> !override.children().isEmpty())
                    .forEach(override ->
                            unused.put(override.part(), "the parts cannot be arranged so. Correct its \"children\""));
            parts = edited(parts, withoutRemoved(parts.scene()));
        }
        return new Instance(owner, plain, parts, Optional.empty(), unused);
    }

    private Expansion edited(Expansion parts, Scene scene) {
        return scene == parts.scene() ? parts : parts.update(parts.absorb(scene), generation);
    }

    private Scene withValues(Scene start, List<PartOverride> level) {
        Scene scene = start;
        for (PartOverride override : level) {
            if (scene.contains(override.part())) {
                scene = scene.apply(override.changesTo(scene.entity(override.part())));
            } else if (!override.part().equals(PartIds.OWNER)) {
                unused.put(override.part(), GONE);
            }
        }
        return scene;
    }

    private Scene rearranged(Scene start) {
        List<SceneChange> freeing = new ArrayList<>();
        List<SceneChange> placing = new ArrayList<>();
        for (PartOverride override : overrides) {
            String parent = override.part().equals(PartIds.OWNER) ? null : override.part();
            String previous = null;
            for (String child : override.children()) {
                if (start.contains(child) && (parent == null || start.contains(parent))) {
                    freeing.add(new SceneChange.Move(child, null, null));
                    placing.add(new SceneChange.Move(child, parent, previous));
                    previous = child;
                }
            }
        }
        // With all of them at the top first, a child and its parent can change places.
        return start.apply(freeing).apply(placing);
    }

    private Scene withoutRemoved(Scene start) {
        Scene scene = start;
        for (PartOverride override : overrides) {
            scene = override.isRemoved() && scene.contains(override.part()) ? scene.remove(override.part()) : scene;
        }
        return scene;
    }
}
