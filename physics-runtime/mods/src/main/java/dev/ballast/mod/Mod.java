package dev.ballast.mod;

/**
 * A mod's entry point: the public class that its {@code entry_point} names, with a constructor that takes nothing. All mods are initialised in
 * their order, and then all are enabled. At the end all are disabled, and then shut down, both in reverse.
 */
public interface Mod {
    /** Registers components and subscribes to events. If this or {@link #enable} throws, the mod is unloaded, with all that depend on it. */
    void initialise(ModContext context);

    /** Runs once every mod is initialised. */
    default void enable() {}

    /** Runs at the end, before any mod is shut down. */
    default void disable() {}

    /** Runs for every mod whose {@link #initialise} returned. */
    default void shutDown() {}
}
