package dev.ballast.editor.edit;

import dev.ballast.scene.ComponentRegistry;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import dev.ballast.scene.SceneChange;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Moves whole scenes of parts about. */
final class Subtrees {
    private Subtrees() {}

    /** Adds parts below an entity, or at the top level, under other ids. References follow. */
    static Scene add(
            Scene start, Scene parts, @Nullable String home, Map<String, String> ids, ComponentRegistry registry) {
        UnaryOperator<String> renamed = id -> ids.getOrDefault(id, id);
        Scene scene = start;
        for (Entity part : parts.entities()) {
            scene = scene.add(
                    registry.repoint(part, renamed).withId(renamed.apply(part.id())),
                    parts.parent(part.id()).map(renamed).orElse(home));
        }
        return scene;
    }

    static Scene repoint(Scene start, Map<String, String> ids, ComponentRegistry registry) {
        Scene scene = start;
        for (Entity entity : start.entities()) {
            scene = scene.replace(registry.repoint(entity, id -> ids.getOrDefault(id, id)));
        }
        return scene;
    }

    static Scene withoutChildren(Scene scene, @Nullable String parent) {
        return scene.apply(
                scene.children(parent).stream().map(SceneChange.Remove::new).toList());
    }

    /** Gives the entities of an excerpt the names that they went by, for when their ids are about to change. */
    static Scene named(Scene excerpt, Scene whole) {
        Scene scene = excerpt;
        for (Entity entity : excerpt.entities()) {
            scene = scene.replace(
                    entity.with(Entity.NAME, whole.entity(entity.id()).displayName()));
        }
        return scene;
    }

    /** Returns the ids in an excerpt that are those of generated entities, and so cannot be saved. */
    static List<String> generatedIds(Scene excerpt) {
        return excerpt.entities().stream()
                .map(Entity::id)
                .filter(id -> id.contains("/"))
                .toList();
    }
}
