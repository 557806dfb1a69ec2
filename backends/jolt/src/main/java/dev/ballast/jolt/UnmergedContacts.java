package dev.ballast.jolt;

import com.github.stephengold.joltjni.BodyCreationSettings;
import com.github.stephengold.joltjni.ObjectStreamIn;
import com.github.stephengold.joltjni.PhysicsSceneRef;
import com.github.stephengold.joltjni.std.StringStream;

/**
 * Body settings with manifold reduction off. With it on, Jolt merges the contacts of a compound's level parts, and one
 * part's id and material stand for all. The binding has no setter for it, but can read settings from text.
 */
final class UnmergedContacts implements AutoCloseable {
    private static final String SCENE = """
            TOS 1.00
            declare PhysicsScene 1
             mBodies array instance BodyCreationSettings
            declare BodyCreationSettings 1
             mUseManifoldReduction bool
            object PhysicsScene 00000001
             1
             false
            """;

    private final PhysicsSceneRef scene = new PhysicsSceneRef();
    private final BodyCreationSettings settings;

    UnmergedContacts() {
        try (StringStream text = new StringStream(SCENE)) {
            if (!ObjectStreamIn.sReadObject(text, scene)) {
                throw new IllegalStateException("Jolt cannot read the settings for compound bodies.");
            }
        }
        settings = scene.getBodies()[0];
    }

    /** Returns the one instance, which keeps whatever was last set on it. */
    BodyCreationSettings settings() {
        return settings;
    }

    @Override
    public void close() {
        scene.close();
    }
}
