package dev.ballast.mod.internal;

import java.util.List;
import java.util.Optional;

/**
 * One thing that a mod changes.
 *
 * @param text a line for people, such as "Door: Rigid Body mass = 5"
 * @param conflict how another mod's change clashes with it, such as "overridden by heavy-doors"
 */
public record ModChange(String mod, String text, Optional<String> entity, Optional<String> conflict) {

    ModChange clashing(String how) {
        boolean known =
                conflict.filter(old -> List.of(old.split(", ")).contains(how)).isPresent();
        return known
                ? this
                : new ModChange(
                        mod,
                        text,
                        entity,
                        Optional.of(conflict.map(old -> old + ", ").orElse("") + how));
    }

    /** Returns it as a change to a prefab, whose entities are not the scene's. */
    ModChange inPrefab(String path) {
        return new ModChange(mod, "In " + path + ", " + text, Optional.empty(), conflict);
    }

    @Override
    public String toString() {
        return mod + ": " + text + conflict.map(how -> " (" + how + ")").orElse("");
    }
}
