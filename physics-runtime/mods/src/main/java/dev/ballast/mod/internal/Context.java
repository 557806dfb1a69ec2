package dev.ballast.mod.internal;

import dev.ballast.mod.ModContext;
import dev.ballast.mod.Mods;
import dev.ballast.scene.ComponentRegistry;
import dev.ballast.scene.ComponentType;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import dev.ballast.scene.internal.Spelling;
import dev.ballast.simulation.Behaviour;
import dev.ballast.simulation.BehaviourProvider;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.logging.Logger;

/** Keeps what one mod has added, so that it can go with the mod. */
final class Context implements ModContext {
    private final String id;
    private final Bus events;
    private final Supplier<ComponentRegistry> taken;
    private final List<ComponentType> components = new ArrayList<>();
    private boolean starting = true;

    Context(String id, Bus events, Supplier<ComponentRegistry> taken) {
        this.id = id;
        this.events = events;
        this.taken = taken;
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public Bus events() {
        return events;
    }

    @Override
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

    @Override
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

    @Override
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
