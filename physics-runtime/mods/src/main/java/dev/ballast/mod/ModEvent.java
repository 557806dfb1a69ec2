package dev.ballast.mod;

import dev.ballast.debug.DebugLines;
import dev.ballast.debug.DebugScene;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import dev.ballast.simulation.Event;
import dev.ballast.simulation.Simulation;
import java.util.List;

/** The events that Ballast itself posts, and alone implements. A handler of this interface gets them all. Later releases may add more. */
public interface ModEvent {
    /** All mods are enabled. */
    interface ModsLoaded extends ModEvent {
        /** Returns the ids of the mods that are loaded, in their order. */
        List<String> ids();
    }

    /** A scene has been read and patched, and its entities have been let in. */
    interface SceneLoad extends ModEvent {
        /** Returns the scene's path within its project. */
        String path();

        Scene scene();
    }

    /** An entity is about to come in: with a scene that is being loaded, or by an edit of a running one. Generated entities come with their owner. */
    interface EntitySpawn extends ModEvent {
        Entity entity();

        /** Keeps it out, with all below it. Later handlers still hear of it. */
        void veto();

        boolean isVetoed();
    }

    /** Two colliders began or ceased to meet in a step. It is posted on the simulation's thread, and a command that is pushed acts in the next step. */
    interface Meeting extends ModEvent {
        Simulation simulation();

        /** Returns the two entities, and the first contact of a collision. */
        Event event();

        /** Tells whether they began to meet, rather than ceased. */
        default boolean isStart() {
            return event().type() == Event.Type.COLLISION_STARTED || event().type() == Event.Type.TRIGGER_ENTERED;
        }
    }

    /** A collision started or ended. */
    interface Collision extends Meeting {}

    /** Something entered or left a sensor, which is the event's first entity. */
    interface Trigger extends Meeting {}

    /** The overlay is being drawn, on the thread that draws. */
    interface DebugDraw extends ModEvent {
        DebugScene scene();

        DebugLines lines();
    }
}
