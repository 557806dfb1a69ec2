package dev.ballast.ragdoll;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.file.SceneFile;
import dev.ballast.project.Project;
import dev.ballast.scene.ComponentType;
import dev.ballast.scene.Data;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Expansion;
import dev.ballast.scene.Overrides;
import dev.ballast.scene.Property;
import dev.ballast.scene.Scene;
import dev.ballast.scene.ValueType;
import dev.ballast.simulation.Input;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Named {@linkplain Tuning tunings} that a ragdoll keeps, and can swap while it runs. */
public final class Profiles {
    private static final String NAME = "profiles";

    public static final Property<Map<String, Object>> SAVED = Property.of(
                    NAME, "saved", ValueType.mapOf(ValueType.DATA), Map.<String, Object>of())
            .help(
                    "Each profile by its name: what differs from the generated ragdoll, by body part. The Ragdoll tab saves and swaps them.");

    public static final ComponentType COMPONENT =
            ComponentType.of(NAME, "Profiles", "Named tunings of a ragdoll, such as Stunned and Dead.", SAVED);

    private Profiles() {}

    /** Returns a ragdoll's profiles, in the order of their names. */
    public static Map<String, Tuning> of(Entity ragdoll) {
        Map<String, Tuning> profiles = new TreeMap<>();
        ragdoll.get(SAVED).forEach((name, data) -> profiles.put(name, Tuning.from(data)));
        return Collections.unmodifiableMap(profiles);
    }

    /** Returns a ragdoll's entity with a profile, in place of any of that name. */
    public static Entity save(Entity ragdoll, String name, Tuning tuning) {
        Map<String, Object> saved = new TreeMap<>(ragdoll.get(SAVED));
        saved.put(name, tuning.data());
        return ragdoll.with(SAVED, saved);
    }

    /**
     * Returns the input that gives a running ragdoll one of its profiles.
     *
     * @param running the blueprint of the simulation's latest frame
     * @throws IllegalArgumentException if it has no profile of that name
     */
    public static Input swap(Blueprint running, String ragdoll, String name) {
        Map<String, Tuning> profiles = of(running.scene().entity(ragdoll));
        Tuning tuning = profiles.get(name);
        if (tuning == null) {
            throw new IllegalArgumentException(Data.describe(ragdoll) + " has no profile " + Data.describe(name)
                    + ". It has " + Data.describe(List.copyOf(profiles.keySet())) + ".");
        }
        // Only the part of the scene that stores this ragdoll is expanded again.
        String root = Overrides.ownerOf(running.scene(), ragdoll).orElse(ragdoll);
        Scene stored = Scene.empty();
        for (Entity entity : running.authored().subtree(root)) {
            stored = stored.add(
                    entity,
                    running.authored()
                            .parent(entity.id())
                            .filter(stored::contains)
                            .orElse(null));
        }
        Project project = running.project();
        Expansion expansion = Expansion.of(stored, project.components(), SceneFile.in(project));
        return Input.edit(stored.changesTo(expansion.absorb(tuning.applyTo(expansion.scene(), ragdoll, project))));
    }
}
