package dev.ballast.mod;

import dev.ballast.scene.internal.Spelling;
import dev.ballast.scene.ComponentRegistry;
import dev.ballast.scene.ComponentType;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Names;
import dev.ballast.scene.Scene;
import dev.ballast.simulation.Behaviour;
import dev.ballast.simulation.BehaviourProvider;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.logging.Logger;

/** What a {@link Mod} is given. All that it adds here goes when it is unloaded. */
public final class ModContext {
    private final String id;
    private final EventBus events;
    private final Supplier<ComponentRegistry> taken;
    private final List<ComponentType> components = new ArrayList<>();
    private boolean starting = true;

    ModContext(String id, EventBus events, Supplier<ComponentRegistry> taken) {
        this.id = id;
        this.events = events;
        this.taken = taken;
    }

    public String id() {
        return id;
    }

    /** Returns the bus that all mods share. Handlers that are added through this one run in this mod's turn. */
    public EventBus events() {
        return events;
    }

    /**
     * Adds a component, which then works wherever a built-in one does. This can be done only while the mod starts.
     *
     * @throws IllegalArgumentException if its name is taken, in any letter case, or has a colon, which scripts and backends use
     */
    public void register(ComponentType type) {
        if (!starting) {
            throw new IllegalStateException("A component can be registered only while its mod starts.");
        }
        if (type.name().contains(":")
                || List.of(Entity.OWN, Entity.OVERRIDES, Scene.SETTINGS).contains(Spelling.fold(type.name()))) {
            throw new IllegalArgumentException("The component name \"" + type.name() + "\" is reserved.");
        }
        if (taken.get().find(type.name()).isPresent()) {
            throw new IllegalArgumentException("The component name \"" + type.name() + "\" is already taken.");
        }
        components.add(Guards.around(type, id));
    }

    /** Adds a component that gives each of its entities, by its id, a behaviour. One that throws is switched off, and reported. */
    public void register(ComponentType type, Function<String, Behaviour> behaviours) {
        register(type.withRole(BehaviourProvider.class, new BehaviourProvider() {
            @Override
            public ComponentType component() {
                return type;
            }

            @Override
            public Behaviour behaviourOf(String entityId) {
                return behaviours.apply(entityId);
            }
        }));
    }

    /** Writes a line, under the mod's id, to the editor's console or to standard error. */
    public void log(Object text) {
        Logger.getLogger(Mods.class.getName()).info(id + ": " + text);
    }

    List<ComponentType> components() {
        return components;
    }

    void endStart() {
        starting = false;
    }
}
