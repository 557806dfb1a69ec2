package dev.ballast.scene;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Makes the instances of one update, and those within them. It knows what it is in the middle of, and so finds loops. */
final class Generation {
    private static final int DEEPEST_NESTING = 50;

    /** What an expansion generates from. It keeps each file's expansion, which all its instances share. */
    record Sources(ComponentRegistry registry, SceneSource scenes, Map<String, Expansion> files) {
        Sources(ComponentRegistry registry, SceneSource scenes) {
            this(registry, scenes, new ConcurrentHashMap<>());
        }
    }

    /** Nesting without end. No part of the outermost instance can be trusted, so this passes all the inner ones. */
    private static final class Endless extends RuntimeException {
        private static final long serialVersionUID = 1;

        Endless(String message) {
            super(message);
        }
    }

    private final Sources sources;
    private final Expansion nothing;
    private final List<String> openFiles = new ArrayList<>();
    private int depth;

    Generation(Sources sources) {
        this.sources = sources;
        nothing = Expansion.empty(sources);
    }

    /** Returns what an entity generates, keeping what it can of an earlier instance; null where it is no owner. */
    @Nullable
    Instance instanceOf(Entity owner, @Nullable Instance earlier) {
        List<ComponentType> makers = owner.components().stream()
                .flatMap(component -> sources.registry().find(component.name()).stream())
                .filter(type -> type.generator().isPresent() || type.partsFile().isPresent())
                .toList();
        if (makers.isEmpty() && owner.overrides().data().isEmpty()) {
            return null;
        }
        Optional<Instance> alike = Optional.ofNullable(earlier)
                .filter(old -> List.copyOf(old.owner().components()).equals(List.copyOf(owner.components())));
        if (alike.isPresent() && alike.get().owner().overrides().equals(owner.overrides())) {
            return earlier;
        }
        depth++;
        try {
            if (depth > DEEPEST_NESTING) {
                throw new Endless("Its parts are nested deeper than the limit of " + DEEPEST_NESTING + " levels.");
            }
            Optional<Expansion> known =
                    alike.filter(old -> old.failure().isEmpty()).map(Instance::plain);
            return new Overriding(this, sources.registry(), owner)
                    .applyTo(known.isPresent() ? known.get() : generate(owner, makers));
        } catch (IOException e) {
            return failed(owner, String.valueOf(e.getMessage()));
        } catch (Endless e) {
            if (depth > 1) {
                throw e;
            }
            return failed(owner, String.valueOf(e.getMessage()));
        } finally {
            depth--;
        }
    }

    Instance failed(Entity owner, String reason) {
        return Instance.failed(owner, nothing, reason);
    }

    private Expansion generate(Entity owner, List<ComponentType> makers) throws IOException {
        Expansion all = nothing;
        for (ComponentType type : makers) {
            Expansion made = type.partsFile().isPresent()
                    ? file(owner.get(type.partsFile().get()))
                    : nothing.update(
                            sources.scenes().partsOf(owner, type.generator().orElseThrow()), this);
            all = all == nothing ? made : all.update(joined(all.authored(), made.authored()), this);
        }
        return all;
    }

    private Expansion file(String path) throws IOException {
        Expansion known = sources.files().get(path);
        if (known != null) {
            return known;
        }
        if (path.isEmpty()) {
            throw new IOException("It names no scene to be an instance of. Choose one.");
        }
        if (openFiles.contains(path)) {
            throw new Endless("The prefab \"" + path + "\" contains itself: "
                    + String.join(" → ", openFiles.subList(openFiles.indexOf(path), openFiles.size())) + " → " + path
                    + ". Remove one of these instances.");
        }
        openFiles.add(path);
        try {
            Expansion made = nothing.update(sources.scenes().scene(path), this);
            sources.files().put(path, made);
            return made;
        } finally {
            openFiles.remove(openFiles.size() - 1);
        }
    }

    private static Scene joined(Scene first, Scene second) throws IOException {
        Scene scene = first;
        for (Entity part : second.entities()) {
            if (scene.contains(part.id())) {
                throw new IOException("Two of its components generate a part " + Data.describe(part.id())
                        + ". Move one of them to another entity.");
            }
            scene = scene.add(part, second.parent(part.id()).orElse(null));
        }
        return scene;
    }
}
