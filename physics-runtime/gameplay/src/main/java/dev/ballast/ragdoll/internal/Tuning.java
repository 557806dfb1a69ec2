package dev.ballast.ragdoll.internal;

import dev.ballast.project.Project;
import dev.ballast.ragdoll.Profiles;
import dev.ballast.scene.Data;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Expansion;
import dev.ballast.scene.Property;
import dev.ballast.scene.Scene;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What has been changed on a ragdoll since it was generated, by body part: shapes, masses, limits and muscles. It is
 * immutable. Each scene here is an {@linkplain Expansion#scene() expanded} one.
 */
public final class Tuning {
    /** The tuning of a ragdoll as it is generated. */
    public static final Tuning NONE = new Tuning(Map.of(), Map.of());

    /** The keys that differ, by part and component, as a file has them. One that is left out is {@link Data#NULL}. */
    private final Map<?, ?> changes;

    /** The generated parts that the changes were made to, where those are known. */
    private final Map<String, Entity> basis;

    private Tuning(Map<?, ?> changes, Map<String, Entity> basis) {
        this.changes = changes;
        this.basis = basis;
    }

    /** Returns a ragdoll's present tuning, whether its bones are generated, baked or part of a prefab. */
    public static Tuning of(Scene scene, String ragdoll, Project project) {
        BodyParts parts = BodyParts.of(scene, ragdoll);
        Map<String, Entity> generated = BodyParts.generatedFor(scene.entity(ragdoll), project);
        Map<String, Object> changes = new TreeMap<>();
        generated.forEach((part, plain) -> parts.portable(part)
                .map(tuned -> difference(plain, tuned))
                .filter(components -> !components.isEmpty())
                .ifPresent(components -> changes.put(part, components)));
        return new Tuning((Map<?, ?>) Data.copyOf(changes), generated);
    }

    /** Returns a ragdoll's profiles, in the order of their names. It takes what it can use of data that someone may have typed. */
    public static Map<String, Tuning> profilesOf(Entity ragdoll) {
        Map<String, Tuning> profiles = new TreeMap<>();
        ragdoll.get(Profiles.SAVED)
                .forEach((name, data) ->
                        profiles.put(name, data instanceof Map<?, ?> changes ? new Tuning(changes, Map.of()) : NONE));
        return Collections.unmodifiableMap(profiles);
    }

    /** Returns a ragdoll's entity with this as a profile, in place of any of that name. */
    public Entity savedOn(Entity ragdoll, String name) {
        Map<String, Object> saved = new TreeMap<>(ragdoll.get(Profiles.SAVED));
        saved.put(name, changes);
        return ragdoll.with(Profiles.SAVED, saved);
    }

    /**
     * Returns the scene with this tuning in place of a ragdoll's own, for {@link Expansion#absorb}. From another rig,
     * angles are taken as they are, and sizes and masses in proportion. A body part that it lacks is passed over.
     */
    public Scene applyTo(Scene scene, String ragdoll, Project project) {
        BodyParts parts = BodyParts.of(scene, ragdoll);
        Scene tuned = scene;
        for (Map.Entry<String, Entity> entry :
                BodyParts.generatedFor(scene.entity(ragdoll), project).entrySet()) {
            String part = entry.getKey();
            Entity plain = entry.getValue();
            Entity wanted = basis.containsKey(part)
                    ? Proportions.carry(basis.get(part), changed(part, basis.get(part)), plain)
                    : changed(part, plain);
            tuned = parts.tune(tuned, part, plain, wanted);
        }
        return tuned;
    }

    private Entity changed(String part, Entity plain) {
        Entity entity = plain;
        for (Property<?> key : BodyParts.TUNABLE) {
            if (changes.get(part) instanceof Map<?, ?> components
                    && components.get(key.component()) instanceof Map<?, ?> keys
                    && keys.containsKey(key.key())) {
                entity = BodyParts.with(entity, key, Data.copyOf(keys.get(key.key())));
            }
        }
        return entity;
    }

    private static Map<String, Map<String, Object>> difference(Entity plain, Entity tuned) {
        Map<String, Map<String, Object>> components = new TreeMap<>();
        for (Property<?> key : BodyParts.TUNABLE) {
            Object data = BodyParts.data(tuned, key);
            if (tuned.component(key.component()).isPresent() && !data.equals(BodyParts.data(plain, key))) {
                components
                        .computeIfAbsent(key.component(), name -> new TreeMap<>())
                        .put(key.key(), data);
            }
        }
        return components;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Tuning tuning && changes.equals(tuning.changes);
    }

    @Override
    public int hashCode() {
        return changes.hashCode();
    }

    @Override
    public String toString() {
        return changes.toString();
    }
}
