package dev.ballast.mod;

import java.nio.file.Path;

/** A mod that was found, and what became of it. It is immutable. */
public final class ModInfo {
    /** How much of a mod is in use. Later releases may add more. */
    public enum State {
        LOADED,
        /** Its assets and patches apply, but its code is not trusted. */
        DATA_ONLY,
        /** It is turned off, or comes after the one that is being edited. */
        OFF,
        FAILED
    }

    final Manifest manifest;
    private final State state;
    private final String reason;

    ModInfo(Manifest manifest, State state, String reason) {
        this.manifest = manifest;
        this.state = state;
        this.reason = reason;
    }

    /** Returns its id, or the name of its folder if its {@code mod.toml} cannot be read. */
    public String id() {
        return manifest.id();
    }

    public String version() {
        return manifest.version();
    }

    /** Returns the priority of its {@code mod.toml}. Where dependencies leave it open, the highest loads last. */
    public int priority() {
        return manifest.priority();
    }

    public Path folder() {
        return manifest.folder();
    }

    public State state() {
        return state;
    }

    /** Tells whether its assets and patches apply. */
    public boolean isApplied() {
        return state == State.LOADED || state == State.DATA_ONLY;
    }

    /** Returns a sentence on why it is not wholly loaded; empty if it is. */
    public String reason() {
        return reason;
    }
}
