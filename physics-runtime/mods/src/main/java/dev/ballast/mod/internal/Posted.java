package dev.ballast.mod.internal;

import dev.ballast.debug.DebugLines;
import dev.ballast.debug.DebugScene;
import dev.ballast.mod.ModEvent;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import dev.ballast.simulation.Event;
import dev.ballast.simulation.Simulation;
import java.util.List;

/** The objects behind each {@link ModEvent}. */
final class Posted {
    record ModsLoaded(List<String> ids) implements ModEvent.ModsLoaded {}

    record SceneLoad(String path, Scene scene) implements ModEvent.SceneLoad {}

    record Collision(Simulation simulation, Event event) implements ModEvent.Collision {}

    record Trigger(Simulation simulation, Event event) implements ModEvent.Trigger {}

    record DebugDraw(DebugScene scene, DebugLines lines) implements ModEvent.DebugDraw {}

    static final class EntitySpawn implements ModEvent.EntitySpawn {
        private final Entity entity;
        private boolean vetoed;

        EntitySpawn(Entity entity) {
            this.entity = entity;
        }

        @Override
        public Entity entity() {
            return entity;
        }

        @Override
        public void veto() {
            vetoed = true;
        }

        @Override
        public boolean isVetoed() {
            return vetoed;
        }
    }

    private Posted() {}
}
