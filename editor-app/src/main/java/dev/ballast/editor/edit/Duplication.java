package dev.ballast.editor.edit;

import dev.ballast.component.Joint;
import dev.ballast.editor.document.Document;
import dev.ballast.editor.document.Selection;
import dev.ballast.scene.ComponentRegistry;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Copies the selection in place. A body brings the joints that it hangs from, and references follow the copies. */
public final class Duplication {
    private final Scene original;
    private final ComponentRegistry registry;
    private final Scene excerpt;
    private final Map<String, String> copyIds;

    Duplication(Document document, Selection selection) {
        original = document.scene();
        registry = document.project().components();
        excerpt = Excerpt.of(document.expansion().scene(), withTheirJoints(selection, original));
        copyIds = Ids.replacing(excerpt.entities().stream().map(Entity::id).toList(), original);
    }

    /** Returns the topmost of the selected entities and of the joints that they hang from. */
    static List<String> withTheirJoints(Selection selection, Scene scene) {
        List<String> wanted = new ArrayList<>(jointsHolding(selection.topmostIn(scene), scene));
        wanted.addAll(selection.ids());
        return Selection.of(wanted).topmostIn(scene);
    }

    /** Returns the joints outside these subtrees whose body 2 is inside them. */
    static List<String> jointsHolding(List<String> selected, Scene original) {
        Set<String> inside = selected.stream()
                .flatMap(id -> original.subtree(id).stream())
                .map(Entity::id)
                .collect(Collectors.toSet());
        return original.entities().stream()
                .filter(entity -> entity.has(Joint.COMPONENT) && inside.contains(entity.get(Joint.BODY2)))
                .map(Entity::id)
                .filter(id -> !inside.contains(id))
                .toList();
    }

    /** Returns the scene as it was before the copies. */
    Scene original() {
        return original;
    }

    /** Returns the topmost of the entities that are copied. */
    List<String> roots() {
        return excerpt.children(null);
    }

    /** Returns the id of each copy, by that of its original. */
    Map<String, String> copyIds() {
        return copyIds;
    }

    Selection copies() {
        return Selection.of(roots().stream().map(this::copyOf).toList());
    }

    /** Adds each copy after its original. A reference to an entity that is not copied may be given a successor. */
    Scene addCopies(Scene start, Map<String, String> successors) {
        UnaryOperator<String> repointing = id -> copyIds.getOrDefault(id, successors.getOrDefault(id, id));
        Set<String> wanted = new HashSet<>(roots());
        Scene scene = start;
        for (Optional<String> parent :
                roots().stream().map(original::parent).distinct().toList()) {
            FreeNames names = new FreeNames(original, parent.orElse(null));
            int index = 0;
            for (String sibling : original.children(parent.orElse(null))) {
                index++;
                if (!wanted.contains(sibling)) {
                    continue;
                }
                for (Entity entity : excerpt.subtree(sibling)) {
                    // An entity without a name goes by its id, and the copy's id is not one to go by.
                    String name = original.entity(entity.id()).displayName();
                    Entity copy = registry.repoint(entity, repointing).withId(copyOf(entity.id()));
                    scene = entity.id().equals(sibling)
                            ? scene.add(copy.with(Entity.NAME, names.claim(name)), parent.orElse(null), index++)
                            : scene.add(
                                    copy.with(Entity.NAME, name),
                                    copyOf(excerpt.parent(entity.id()).orElseThrow()));
                }
            }
        }
        return scene;
    }

    String copyOf(String id) {
        return copyIds.getOrDefault(id, id);
    }
}
