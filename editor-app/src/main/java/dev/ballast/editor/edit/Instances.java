package dev.ballast.editor.edit;

import dev.ballast.component.Prefab;
import dev.ballast.editor.document.Document;
import dev.ballast.editor.document.Selection;
import dev.ballast.editor.fit.StandIns;
import dev.ballast.scene.Component;
import dev.ballast.scene.ComponentRegistry;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Expansion;
import dev.ballast.scene.Overrides;
import dev.ballast.scene.Problem;
import dev.ballast.scene.Scene;
import dev.ballast.scene.SceneChange;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The edits to instances that need no file. */
public final class Instances {
    private Instances() {}

    /** Returns the prefab instances that are selected, or have a selected part. */
    public static List<String> selectedIn(Document document) {
        Scene scene = document.scene();
        return owners(document)
                .filter(id -> scene.entity(id).has(Prefab.COMPONENT))
                .toList();
    }

    /** Tells whether an instance differs from its prefab, by an override that has an effect or by an added entity. */
    public static boolean hasChanges(Document document, String owner) {
        Scene scene = document.editable();
        return !scene.children(owner).isEmpty()
                || scene.entity(owner).overrides().data().size()
                        > document.expansion().unusedOverridesOf(owner).size();
    }

    public static boolean canRevert(Document document) {
        Scene scene = document.scene();
        return document.selection().ids().stream()
                .filter(scene::contains)
                .anyMatch(id -> scene.entity(id).isGenerated()
                        ? Overrides.isOverridden(scene, id)
                        : !scene.entity(id).overrides().data().isEmpty());
    }

    /** Takes back all the overrides of each selected owner, and those of each selected part. */
    public static void revertSelection(Document document) {
        List<String> ids = document.selection().ids();
        document.edit("Revert", start -> {
            Scene scene = start;
            for (String part :
                    ids.stream().flatMap(id -> partsRevertedWith(start, id)).toList()) {
                scene = StandIns.remove(scene, part);
            }
            for (String id : ids.stream().filter(scene::contains).toList()) {
                scene = start.entity(id).isGenerated()
                        ? Overrides.revert(scene, id)
                        : scene.update(id, owner -> owner.with(Component.named(Entity.OVERRIDES)));
            }
            return scene;
        });
    }

    private static Stream<String> partsRevertedWith(Scene scene, String id) {
        return scene.entity(id).isGenerated()
                ? Stream.of(id)
                : scene.subtree(id).stream()
                        .map(Entity::id)
                        .filter(part -> Overrides.ownerOf(scene, part).equals(Optional.of(id)));
    }

    public static boolean hasUnusedOverrides(Document document) {
        return owners(document)
                .anyMatch(id -> !document.expansion().unusedOverridesOf(id).isEmpty());
    }

    public static void removeUnusedOverrides(Document document) {
        List<SceneChange.UnsetKey> removals = owners(document)
                .flatMap(id -> document.expansion().unusedOverridesOf(id).stream()
                        .map(part -> new SceneChange.UnsetKey(id, Entity.OVERRIDES, part)))
                .toList();
        document.edit("Remove Unused Overrides", scene -> scene.apply(removals));
    }

    /** Makes ordinary entities of the selected instances' parts. An instance among the parts stays one. */
    public static void unpackSelection(Document document) {
        List<String> owners = Selection.of(selectedIn(document)).topmostIn(document.scene());
        unpack(document, "Unpack", owners, owner -> owner.withoutComponent(Prefab.COMPONENT.name()));
    }

    /**
     * Makes ordinary entities of what authored owners generate.
     *
     * @param silence makes an owner generate no more
     */
    public static void unpack(Document document, String label, List<String> owners, UnaryOperator<Entity> silence) {
        Expansion expansion = document.expansion();
        Optional<Problem> failure = owners.stream()
                .flatMap(id -> expansion.problemsOf(id).stream())
                .filter(Problem::isError)
                .findFirst();
        if (failure.isPresent()) {
            document.refuse(label + " changed nothing. " + failure.get().message());
            return;
        }
        ComponentRegistry registry = document.project().components();
        UnaryOperator<Scene> unpack = start -> {
            Map<String, String> ids = new HashMap<>();
            Scene scene = start;
            for (String owner : owners) {
                Scene parts = Subtrees.named(
                        Excerpt.of(expansion.scene(), expansion.scene().children(owner)), expansion.scene());
                ids.putAll(Ids.replacing(Subtrees.generatedIds(parts), scene));
                scene = Subtrees.add(Subtrees.withoutChildren(scene, owner), parts, owner, ids, registry)
                        .update(owner, old -> silence.apply(old).with(Component.named(Entity.OVERRIDES)));
            }
            return Subtrees.repoint(scene, ids, registry);
        };
        document.editOwners(label, unpack, Selection.of(owners));
    }

    private static Stream<String> owners(Document document) {
        Scene scene = document.scene();
        return document.selection().ids().stream()
                .filter(scene::contains)
                .map(id -> Overrides.ownerOf(scene, id).orElse(id))
                .distinct();
    }
}
