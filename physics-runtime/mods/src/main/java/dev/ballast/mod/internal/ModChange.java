package dev.ballast.mod.internal;

import java.util.List;
import java.util.Optional;

/** One thing that a mod changes. It is immutable. */
public final class ModChange {
    private final String mod;
    private final String text;
    private final Optional<String> entity;
    private final Optional<String> conflict;

    ModChange(String mod, String text, Optional<String> entity, Optional<String> conflict) {
        this.mod = mod;
        this.text = text;
        this.entity = entity;
        this.conflict = conflict;
    }

    /** Returns the mod's id. */
    public String mod() {
        return mod;
    }

    /** Returns a line for people, such as "Door: Rigid Body mass = 5". */
    public String text() {
        return text;
    }

    /** Returns the id of the entity that it is about. */
    public Optional<String> entity() {
        return entity;
    }

    /** Says how another mod's change clashes with it, such as "overridden by heavy-doors". */
    public Optional<String> conflict() {
        return conflict;
    }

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
