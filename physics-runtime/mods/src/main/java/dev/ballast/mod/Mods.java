package dev.ballast.mod;

import dev.ballast.mod.internal.ModSelection;
import dev.ballast.project.Project;
import dev.ballast.scene.Problem;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;

/** The mods of a folder, loaded and running. Close it to shut them down. Only the runtime implements it. */
public interface Mods extends AutoCloseable {
    /**
     * Loads every mod in a folder; one mod's own folder will do too. One that cannot be loaded is left out, and is among the {@link #problems}.
     *
     * @param trusted <b>whether their code may run.</b> Their assets and patches apply either way.
     * @throws IOException if there is no such folder
     */
    static Mods start(Path folder, boolean trusted) throws IOException {
        return start(folder, List.of(), trusted);
    }

    /** Does the same, but leaves the mods with some ids off, and those that depend on them. */
    static Mods start(Path folder, Collection<String> off, boolean trusted) throws IOException {
        return ModSelection.in(folder).withOff(off).start(trusted);
    }

    /** Returns every mod that was found, in their order. The last one wins. */
    List<ModInfo> all();

    /** Returns the bus that the mods share. Handlers that are added through this one run after those of every mod. */
    EventBus events();

    /** Returns a warning for each mod that is on and not wholly loaded, and for each unknown key of a {@code mod.toml}. */
    List<Problem> problems();

    /**
     * Returns a project with these mods' assets, components, events and problems. Read its scenes with {@link ModdedScene#read}, and compile its
     * scripts afterwards, so that they include the mods'.
     */
    Project addTo(Project project);

    @Override
    void close();
}
