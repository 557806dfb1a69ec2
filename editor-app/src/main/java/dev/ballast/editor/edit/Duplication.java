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

/** Copies the selection in place. A body brings the joints that it hangs from, and references follow the copies. */
public final class Duplication {
    private final Scene original;
    private final ComponentRegistry registry;
    private final List<String> roots;
    private final Map<String, String> copyIds;

    private Duplication(Scene original, ComponentRegistry registry, Selection selection) {
        this.original = original;
        this.registry = registry;
        List<String> wanted = new ArrayList<>(jointsHolding(selection.topmostIn(original), original));
        wanted.addAll(selection.ids());
        roots = Selection.of(wanted).topmostIn(original);
        copyIds = Ids.replacing(withDescendants(roots, original), original);
    }

    /** Duplicates the selection and selects the copies, in one undo step. */
    public static void duplicateSelection(Document document) {
        Duplication duplication =
                new Duplication(document.editable(), document.project().components(), document.selection());
        document.edit(
                "Duplicate",
                duplication::addCopies,
                Selection.of(duplication.roots.stream().map(duplication::copyOf).toList()));
    }

    /** Returns the joints outside these subtrees whose body 2 is inside them. */
    static List<String> jointsHolding(List<String> selected, Scene original) {
        Set<String> inside = new HashSet<>(withDescendants(selected, original));
        return original.entities().stream()
                .filter(entity -> entity.has(Joint.COMPONENT) && inside.contains(entity.get(Joint.BODY2)))
                .map(Entity::id)
                .filter(id -> !inside.contains(id))
                .toList();
    }

    private static List<String> withDescendants(List<String> ids, Scene original) {
        return ids.stream()
                .flatMap(id -> original.subtree(id).stream())
                .map(Entity::id)
                .toList();
    }

    private Scene addCopies(Scene start) {
        Set<String> wanted = new HashSet<>(roots);
        Scene scene = start;
        for (Optional<String> parent :
                roots.stream().map(original::parent).distinct().toList()) {
            FreeNames names = new FreeNames(original, parent.orElse(null));
            int index = 0;
            for (String sibling : original.children(parent.orElse(null))) {
                index++;
                if (wanted.contains(sibling)) {
                    Entity root = original.entity(sibling);
                    Entity copy = copy(root.with(Entity.NAME, names.claim(root.displayName())));
                    scene = addDescendants(scene.add(copy, parent.orElse(null), index++), sibling);
                }
            }
        }
        return scene;
    }

    private Scene addDescendants(Scene start, String parent) {
        Scene scene = start;
        for (String child : original.children(parent)) {
            Entity entity = original.entity(child);
            // An entity without a name goes by its id, and the copy's id is not one to go by.
            scene = scene.add(copy(entity.with(Entity.NAME, entity.displayName())), copyOf(parent));
            scene = addDescendants(scene, child);
        }
        return scene;
    }

    private Entity copy(Entity entity) {
        return registry.repoint(entity, this::copyOf).withId(copyOf(entity.id()));
    }

    private String copyOf(String id) {
        return copyIds.getOrDefault(id, id);
    }
}
