package dev.ballast.editor.edit;

import dev.ballast.component.internal.EditorFlags;
import dev.ballast.editor.document.Document;
import dev.ballast.editor.document.Selection;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Puts entities below a new empty one, and takes them out again. Nothing moves in the world. */
final class Grouping {
    private Grouping() {}

    static void groupSelection(Document document) {
        List<String> roots = document.selection().topmostIn(document.scene());
        String id = Ids.fresh(document.scene());
        obstacle(document.scene(), roots)
                .ifPresentOrElse(
                        document::refuse,
                        () -> document.edit("Group", scene -> group(scene, roots, id, "Group"), Selection.of(id)));
    }

    static void ungroupSelection(Document document) {
        Scene start = document.scene();
        List<String> groups = groupsIn(document);
        UnaryOperator<Scene> ungroup = before -> {
            Scene scene = before;
            for (String group : groups) {
                Reparenting inItsPlace = new Reparenting(scene.parent(group).orElse(null), group);
                scene = inItsPlace
                        .move(scene, Selection.of(scene.children(group)))
                        .remove(group);
            }
            return scene;
        };
        document.edit(
                "Ungroup",
                ungroup,
                Selection.of(groups.stream()
                        .flatMap(id -> start.children(id).stream())
                        .toList()));
    }

    /** Returns the selected entities that do nothing but hold others. */
    static List<String> groupsIn(Document document) {
        Scene scene = document.scene();
        List<String> groups = document.selection().ids().stream()
                .filter(id -> scene.contains(id)
                        && !scene.children(id).isEmpty()
                        && scene.entity(id)
                                .withoutComponent(EditorFlags.COMPONENT.name())
                                .components()
                                .isEmpty())
                .toList();
        return Selection.of(groups).topmostIn(scene);
    }

    /** Returns why these entities cannot be put below one parent. */
    static Optional<String> obstacle(Scene scene, List<String> roots) {
        String home = commonParent(scene, roots);
        if (home != null && scene.worldMatrix(home).determinant() == 0) {
            return Optional.of(
                    "\"" + scene.entity(home).displayName() + "\" is scaled to nothing. Give it a size first.");
        }
        boolean flat = home != null && Spaces.isFlat(scene, home);
        for (String id : roots) {
            String name = "\"" + scene.entity(id).displayName() + "\"";
            if (scene.entity(id).isGenerated()) {
                return Optional.of(name + " is a part of an instance. Unpack that first, or open its prefab.");
            }
            if (!flat
                    && scene.parent(id)
                            .filter(parent -> Spaces.isFlat(scene, parent))
                            .isPresent()
                    && !Deletion.isOnlyAJoint(scene, id)) {
                return Optional.of(
                        name + " would leave its 2D space. Select things of one space, or the space itself.");
            }
        }
        return Optional.empty();
    }

    /** Adds the group in the middle of its members, and in the place of the first. */
    static Scene group(Scene start, List<String> roots, String id, String name) {
        String home = commonParent(start, roots);
        Reparenting there = new Reparenting(home, null);
        List<String> bodies = roots.stream()
                .filter(root -> !Deletion.isOnlyAJoint(start, root))
                .toList();
        List<String> counted = bodies.isEmpty() ? roots : bodies;
        Vector3d middle = new Vector3d();
        counted.forEach(root -> middle.add(there.inNewSpace(start, root).get(Entity.POSITION)));
        middle.div(counted.size());
        if (counted.size() > 1) {
            middle.mul(1000).round().div(1000);
        }
        Set<String> leadingToRoots =
                roots.stream().flatMap(root -> start.path(root).stream()).collect(Collectors.toSet());
        int index = (int) start.children(home).stream()
                .takeWhile(child -> !leadingToRoots.contains(child))
                .count();
        Entity group = Entity.of(id)
                .with(Entity.NAME, name.isEmpty() ? name : new FreeNames(start, home).claim(name))
                .with(Entity.POSITION, Reparenting.tidy(middle));
        return new Reparenting(id, null).move(start.add(group, home, index), Selection.of(roots));
    }

    /** A joint works wherever it is, so it has a say only among joints. */
    private static @Nullable String commonParent(Scene scene, List<String> roots) {
        boolean allJoints = roots.stream().allMatch(id -> Deletion.isOnlyAJoint(scene, id));
        List<String> shared = null;
        for (String id : roots) {
            if (allJoints || !Deletion.isOnlyAJoint(scene, id)) {
                List<String> above = scene.parent(id).map(scene::path).orElse(List.of());
                shared = shared == null
                        ? above
                        : shared.stream().takeWhile(above::contains).toList();
            }
        }
        return shared == null || shared.isEmpty() ? null : shared.get(shared.size() - 1);
    }
}
