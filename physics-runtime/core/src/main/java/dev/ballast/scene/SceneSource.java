package dev.ballast.scene;

import java.io.IOException;

/** Gives the scenes that instances are made from, by their asset paths. */
@FunctionalInterface
public interface SceneSource {
    /**
     * Returns a scene as its file has it.
     *
     * @throws IOException with a whole sentence for the user, which names the path
     */
    Scene scene(String path) throws IOException;
}
