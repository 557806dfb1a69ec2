package dev.ballast.mod;

import dev.ballast.debug.DebugLines;
import dev.ballast.debug.DebugScene;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import dev.ballast.simulation.Event;
import dev.ballast.simulation.Simulation;
import java.util.List;

/** The events that Ballast itself posts. A handler of this interface gets them all. Later releases may add more. */
public interface ModEvent {
    /** All mods are enabled. */
    final class ModsLoaded implements ModEvent {
        private final List<String> ids;

        ModsLoaded(List<String> ids) {
            this.ids = ids;
        }

        /** Returns the ids of the mods that are loaded, in their order. */
        public List<String> ids() {
            return ids;
        }
    }

    /** A scene has been read and patched, and its entities have been let in. */
    final class SceneLoad implements ModEvent {
        private final String path;
        private final Scene scene;

        SceneLoad(String path, Scene scene) {
            this.path = path;
            this.scene = scene;
        }

        /** Returns the scene's path within its project. */
        public String path() {
            return path;
        }

        public Scene scene() {
            return scene;
        }
    }

    /** An entity is about to come in: with a scene that is being loaded, or by an edit of a running one. Generated entities come with their owner. */
    final class EntitySpawn implements ModEvent {
        private final Entity entity;
        private boolean vetoed;

        EntitySpawn(Entity entity) {
            this.entity = entity;
        }

        public Entity entity() {
            return entity;
        }

        /** Keeps it out, with all below it. Later handlers still hear of it. */
        public void veto() {
            vetoed = true;
        }

        public boolean isVetoed() {
            return vetoed;
        }
    }

    /** Two colliders began or ceased to meet in a step. It is posted on the simulation's thread, and a command that is pushed acts in the next step. */
    abstract class Meeting implements ModEvent {
        private final Simulation simulation;
        private final Event event;

        private Meeting(Simulation simulation, Event event) {
            this.simulation = simulation;
            this.event = event;
        }

        public final Simulation simulation() {
            return simulation;
        }

        /** Returns the two entities, and the first contact of a collision. */
        public final Event event() {
            return event;
        }

        /** Tells whether they began to meet, rather than ceased. */
        public final boolean isStart() {
            return event.type() == Event.Type.COLLISION_STARTED || event.type() == Event.Type.TRIGGER_ENTERED;
        }
    }

    /** A collision started or ended. */
    final class Collision extends Meeting {
        Collision(Simulation simulation, Event event) {
            super(simulation, event);
        }
    }

    /** Something entered or left a sensor, which is the event's first entity. */
    final class Trigger extends Meeting {
        Trigger(Simulation simulation, Event event) {
            super(simulation, event);
        }
    }

    /** The overlay is being drawn, on the thread that draws. */
    final class DebugDraw implements ModEvent {
        private final DebugScene scene;
        private final DebugLines lines;

        DebugDraw(DebugScene scene, DebugLines lines) {
            this.scene = scene;
            this.lines = lines;
        }

        public DebugScene scene() {
            return scene;
        }

        public DebugLines lines() {
            return lines;
        }
    }
}
