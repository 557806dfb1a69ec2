package dev.ballast.scene;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One change to a scene. A list of them is the only kind of difference there is: see {@link Scene#changesTo}. Values
 * are {@link Data}, and the component {@link Entity#OWN} stands for an entity's name and transform. Later releases may add more kinds.
 */
public sealed interface SceneChange {
    /**
     * Returns the changed scene.
     *
     * @throws IllegalArgumentException if the change does not fit this scene
     */
    Scene applyTo(Scene scene);

    /** Sets a key, even to its default. */
    record SetKey(String entity, String component, String key, Object data) implements SceneChange {
        public SetKey {
            data = Data.copyOf(data);
        }

        @Override
        public Scene applyTo(Scene scene) {
            return scene.update(entity, old -> old.withData(component, key, data));
        }
    }

    /** Leaves a key out. */
    record UnsetKey(String entity, String component, String key) implements SceneChange {
        @Override
        public Scene applyTo(Scene scene) {
            return scene.update(entity, old -> old.withoutKey(component, key));
        }
    }

    /** Attaches a component with its values. */
    record Attach(String entity, Component component) implements SceneChange {
        @Override
        public Scene applyTo(Scene scene) {
            return scene.update(entity, old -> old.with(component));
        }
    }

    /** Detaches a component. */
    record Detach(String entity, String component) implements SceneChange {
        @Override
        public Scene applyTo(Scene scene) {
            return scene.update(entity, old -> old.withoutComponent(component));
        }
    }

    /** Adds an entity right after a sibling, or first where that is null; last where the sibling is gone. */
    record Add(
            Entity entity,
            @Nullable String parent,
            @Nullable String after) implements SceneChange {
        @Override
        public Scene applyTo(Scene scene) {
            return scene.add(entity, parent, indexAfter(scene.children(parent), after));
        }
    }

    /** Removes an entity and all below it. */
    record Remove(String entity) implements SceneChange {
        @Override
        public Scene applyTo(Scene scene) {
            return scene.remove(entity);
        }
    }

    /** Reparents or reorders an entity, which keeps its local transform; placed as by {@link Add}. */
    record Move(
            String entity,
            @Nullable String parent,
            @Nullable String after) implements SceneChange {
        @Override
        public Scene applyTo(Scene scene) {
            List<String> siblings = new ArrayList<>(scene.children(parent));
            siblings.remove(entity);
            return scene.move(entity, parent, indexAfter(siblings, after));
        }
    }

    /** Sets one of the scene's own settings, or leaves it to the project where the data is null. */
    record SetSetting(String key, @Nullable Object data) implements SceneChange {
        @Override
        public Scene applyTo(Scene scene) {
            return scene.withSettings(
                    data == null
                            ? scene.settings().without(key)
                            : scene.settings().withData(key, data));
        }
    }

    private static int indexAfter(List<String> siblings, @Nullable String after) {
        if (after == null) {
            return 0;
        }
        // Appending is the common case, and searching would make a long run of it quadratic.
        boolean last = !siblings.isEmpty() && siblings.get(siblings.size() - 1).equals(after);
        int index = last ? -1 : siblings.indexOf(after);
        return index < 0 ? siblings.size() : index + 1;
    }
}
