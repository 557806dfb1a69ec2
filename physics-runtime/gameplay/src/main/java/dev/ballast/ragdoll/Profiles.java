package dev.ballast.ragdoll;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.ragdoll.internal.Tuning;
import dev.ballast.scene.ComponentType;
import dev.ballast.scene.Data;
import dev.ballast.scene.Property;
import dev.ballast.scene.Scene;
import dev.ballast.scene.ValueType;
import dev.ballast.simulation.Input;
import java.util.List;
import java.util.Map;

/** Named sets of shapes, masses, limits and muscles that a ragdoll keeps, and can swap while it runs. The keys of {@link #SAVED} are their names. */
public final class Profiles {
    private static final String NAME = "profiles";

    public static final Property<Map<String, Object>> SAVED = Property.of(
                    NAME, "saved", ValueType.mapOf(ValueType.DATA), Map.<String, Object>of())
            .help(
                    "Each profile by its name: what differs from the generated ragdoll, by body part. The Ragdoll tab saves and swaps them.");

    public static final ComponentType COMPONENT =
            ComponentType.of(NAME, "Profiles", "Named tunings of a ragdoll, such as Stunned and Dead.", SAVED);

    private Profiles() {}

    /**
     * Returns the input that gives a running ragdoll one of its profiles.
     *
     * @param running the blueprint of the simulation's latest frame
     * @throws IllegalArgumentException if it has no profile of that name
     */
    public static Input swap(Blueprint running, String ragdoll, String name) {
        Map<String, Tuning> profiles = Tuning.profilesOf(running.scene().entity(ragdoll));
        Tuning tuning = profiles.get(name);
        if (tuning == null) {
            throw new IllegalArgumentException(Data.describe(ragdoll) + " has no profile " + Data.describe(name)
                    + ". It has " + Data.describe(List.copyOf(profiles.keySet())) + ".");
        }
        Scene tuned = tuning.applyTo(running.scene(), ragdoll, running.project());
        return Input.edit(running.authored().changesTo(running.absorb(tuned)));
    }
}
