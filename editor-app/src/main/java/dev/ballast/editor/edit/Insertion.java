package dev.ballast.editor.edit;

import dev.ballast.editor.document.Document;
import dev.ballast.editor.document.Selection;
import dev.ballast.scene.Component;
import dev.ballast.scene.ComponentRegistry;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Adds a small scene of parts to the open one. */
public final class Insertion {
    private Insertion() {}

    /** Adds the parts at the top level under new ids and free names, and selects them, in one undo step. */
    public static void insert(Document document, String label, Scene parts) {
        insert(document, label, parts, null, parts.children(null));
    }

    /** Adds the parts below an entity, or at the top level, and selects some of them. */
    public static void insert(
            Document document, String label, Scene parts, @Nullable String home, List<String> selected) {
        insert(document, label, parts, home, selected, UnaryOperator.identity());
    }

    /** Adds the parts at the top level, and gives the scene the physics settings that they have. */
    public static void insertWithSettings(Document document, String label, Scene parts) {
        insert(document, label, parts, null, parts.children(null), scene -> {
            Component settings = scene.settings();
            for (Map.Entry<String, Object> setting : parts.settings().data().entrySet()) {
                settings = settings.withData(setting.getKey(), setting.getValue());
            }
            return scene.withSettings(settings);
        });
    }

    private static void insert(
            Document document,
            String label,
            Scene parts,
            @Nullable String home,
            List<String> selected,
            UnaryOperator<Scene> finish) {
        List<Entity> entities = parts.entities();
        Map<String, String> ids =
                Ids.replacing(entities.stream().map(Entity::id).toList(), document.scene());
        UnaryOperator<String> renamed = id -> ids.getOrDefault(id, id);
        ComponentRegistry registry = document.project().components();
        UnaryOperator<Scene> addAll = original -> {
            FreeNames names = new FreeNames(original, home);
            Scene named = parts;
            for (String root : parts.children(null)) {
                named = named.update(root, part -> part.with(Entity.NAME, names.claim(part.displayName())));
            }
            return finish.apply(Subtrees.add(original, named, home, ids, registry));
        };
        document.edit(label, addAll, Selection.of(selected.stream().map(renamed).toList()));
    }

    /** Adds an entity at the origin, with a floor under it, and selects it. */
    public static void insertOnFloor(Document document, String label, Entity entity) {
        insert(document, label, Scene.of(ReadyMade.floor(), entity), null, List.of(entity.id()));
    }
}
