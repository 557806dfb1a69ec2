package dev.ballast.mod;

import dev.ballast.scene.ComponentType;
import dev.ballast.simulation.Behaviour;
import java.util.function.Function;

/** What a {@link Mod} is given. All that it adds here goes when it is unloaded. Only the runtime implements it. */
public interface ModContext {
    String id();

    /** Returns the bus that all mods share. Handlers that are added through this one run in this mod's turn. */
    EventBus events();

    /**
     * Adds a component, which then works wherever a built-in one does. This can be done only while the mod starts.
     *
     * @throws IllegalArgumentException if its name is taken, in any letter case, or has a colon, which scripts and backends use
     */
    void register(ComponentType type);

    /** Adds a component that gives each of its entities, by its id, a behaviour. One that throws is switched off, and reported. */
    void register(ComponentType type, Function<String, Behaviour> behaviours);

    /** Writes a line, under the mod's id, to the editor's console or to standard error. */
    void log(Object text);
}
