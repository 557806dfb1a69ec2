package dev.ballast.mod;

import dev.ballast.mod.internal.PatchedScene;
import dev.ballast.project.Project;
import dev.ballast.scene.Scene;
import java.io.IOException;
import java.nio.file.Path;

/** A scene as mods leave it. It is immutable, and only the runtime implements it. */
public interface ModdedScene {
    /**
     * Reads a scene of a project, through whatever mods were {@linkplain Mods#addTo added to} that.
     *
     * @throws IOException if the scene itself cannot be read. A mistake in a patch is only a problem of {@link #project()}.
     * @throws IllegalArgumentException if the project has mods and no folder, as patches name a scene by its path in that
     */
    static ModdedScene read(Path file, Project project) throws IOException {
        return PatchedScene.read(file, project);
    }

    Scene scene();

    /** Returns the project that it was read in, with the patches' warnings among its problems. */
    Project project();
}
