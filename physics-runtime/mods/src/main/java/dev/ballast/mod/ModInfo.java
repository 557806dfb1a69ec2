package dev.ballast.mod;

import java.nio.file.Path;
import java.util.List;

/** A mod that was found, and what became of it. It is immutable, and only the runtime implements it. */
public interface ModInfo {
    /** How much of a mod is in use. Later releases may add more. */
    enum State {
        LOADED,
        /** Its assets and patches apply, but its code is not trusted. */
        DATA_ONLY,
        /** It is turned off, or depends on one that is. */
        OFF,
        FAILED
    }

    /** Returns its id, or the name of its folder if its {@code mod.toml} cannot be read. */
    String id();

    /** Returns its name for people, or else its id. */
    String name();

    /** Returns what it says of itself, which may be empty. */
    String description();

    List<String> authors();

    String version();

    /** Returns the ids of the mods that it needs. */
    List<String> depends();

    /** Returns the priority of its {@code mod.toml}. Where dependencies leave it open, the highest loads last. */
    int priority();

    Path folder();

    State state();

    /** Tells whether its assets and patches apply. */
    default boolean isApplied() {
        return state() == State.LOADED || state() == State.DATA_ONLY;
    }

    /** Returns a sentence on why it is not wholly loaded; empty if it is. */
    String reason();
}
