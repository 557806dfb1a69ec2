package dev.ballast.ragdoll.internal;

import dev.ballast.component.Collider;
import dev.ballast.component.Joint;
import dev.ballast.component.RigidBody;
import dev.ballast.file.SceneFile;
import dev.ballast.project.Project;
import dev.ballast.ragdoll.Bone;
import dev.ballast.ragdoll.Muscle;
import dev.ballast.ragdoll.Ragdoll;
import dev.ballast.scene.Data;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Expansion;
import dev.ballast.scene.Overrides;
import dev.ballast.scene.Property;
import dev.ballast.scene.Scene;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** One ragdoll's entities by body part, so that values can pass between ragdolls whose ids differ. */
final class BodyParts {
    /** Stands for the ragdoll's own entity, of which only the muscle is tuned. */
    static final String WHOLE = ".";

    static final List<Property<?>> TUNABLE = Stream.of(
                    RigidBody.COMPONENT, Collider.COMPONENT, Joint.COMPONENT, Muscle.COMPONENT)
            .flatMap(type -> type.properties().stream())
            .filter(key -> key != Joint.BODY1 && key != Joint.BODY2)
            .toList();

    private final Scene scene;
    private final String ragdoll;
    private final Map<String, String> idByPart = new LinkedHashMap<>();
    private final Map<String, String> partById = new HashMap<>();

    private BodyParts(Scene scene, String ragdoll) {
        this.scene = scene;
        this.ragdoll = ragdoll;
    }

    static BodyParts of(Scene scene, String ragdoll) {
        BodyParts parts = new BodyParts(scene, ragdoll);
        parts.idByPart.put(WHOLE, ragdoll);
        for (Entity entity : scene.subtree(ragdoll)) {
            if (entity.has(Bone.COMPONENT)
                    && BoundRig.ownerOf(scene, entity.id()).equals(Optional.of(ragdoll))) {
                parts.idByPart.putIfAbsent(entity.get(Bone.PART), entity.id());
                parts.partById.put(entity.id(), entity.get(Bone.PART));
            }
        }
        return parts;
    }

    /** Returns the {@linkplain #portable portable} parts that a ragdoll would have with no tuning. */
    static Map<String, Entity> generatedFor(Entity owner, Project project) {
        Entity bare = owner.component(Ragdoll.COMPONENT.name())
                .map(Entity.of("ragdoll")::with)
                .orElseThrow(
                        () -> new IllegalArgumentException(Data.describe(owner.displayName()) + " is no ragdoll."));
        BodyParts parts = of(
                Expansion.of(Scene.of(bare.without(Ragdoll.BAKED)), project.components(), SceneFile.in(project))
                        .scene(),
                bare.id());
        Map<String, Entity> generated = new LinkedHashMap<>();
        parts.idByPart
                .keySet()
                .forEach(part -> generated.put(part, parts.portable(part).orElseThrow()));
        return generated;
    }

    /** Returns a part that names the bones it ignores by their body parts. */
    Optional<Entity> portable(String part) {
        return Optional.ofNullable(idByPart.get(part))
                .map(scene::entity)
                .map(entity -> part.equals(WHOLE)
                        ? entity.component(Muscle.COMPONENT.name())
                                .map(Entity.of(WHOLE)::with)
                                .orElse(Entity.of(WHOLE))
                        : ignoring(entity, id -> Stream.of(partById.getOrDefault(id, id))));
    }

    /** Gives a part the values of a portable one. Where those are the generated ones, no override is left behind. */
    Scene tune(Scene start, String part, Entity plain, Entity wanted) {
        Optional<Entity> present = portable(part);
        if (present.isEmpty()) {
            return start;
        }
        String id = Objects.requireNonNull(idByPart.get(part));
        Entity local = ignoring(
                wanted, name -> Stream.of(idByPart.getOrDefault(name, name)).filter(scene::contains));
        boolean storedHere = Overrides.ownerOf(scene, id).equals(Optional.of(ragdoll));
        Scene tuned = start;
        for (Property<?> key : TUNABLE) {
            boolean held = part.equals(WHOLE)
                    || present.get().component(key.component()).isPresent();
            if (held && !data(wanted, key).equals(data(present.get(), key))) {
                tuned = storedHere && data(wanted, key).equals(data(plain, key))
                        ? Overrides.revert(tuned, id, key.component(), key.key())
                        : tuned.update(id, entity -> with(entity, key, data(local, key)));
            }
        }
        return tuned;
    }

    /** Returns a key's data, which is {@link Data#NULL} where it is left out. */
    static Object data(Entity entity, Property<?> key) {
        return entity.component(key.component())
                .map(values -> values.data().get(key.key()))
                .orElse(Data.NULL);
    }

    static Entity with(Entity entity, Property<?> key, Object data) {
        return data == Data.NULL ? entity.without(key) : entity.withData(key.component(), key.key(), data);
    }

    private static Entity ignoring(Entity entity, Function<String, Stream<String>> renaming) {
        return entity.find(Collider.IGNORE)
                .map(ids -> entity.with(
                        Collider.IGNORE, ids.stream().flatMap(renaming).toList()))
                .orElse(entity);
    }
}
