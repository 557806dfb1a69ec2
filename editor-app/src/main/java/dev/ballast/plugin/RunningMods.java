package dev.ballast.plugin;

import dev.ballast.mod.internal.ModSelection;
import dev.ballast.mod.internal.ModSet;
import dev.ballast.project.Project;
import java.io.IOException;
import java.util.Optional;

/** The mods that were last asked for. Only one set runs at a time, and opening another scene with it does not start it anew. */
public final class RunningMods {
    private final Trust trust;
    private Optional<ModSelection> first = Optional.empty();
    private Optional<ModSet> running = Optional.empty();
    private boolean trusted;

    RunningMods(Trust trust) {
        this.trust = trust;
    }

    /** Returns those that the command line named, for the first scene that is opened. */
    public synchronized Optional<ModSelection> first() {
        return first;
    }

    public synchronized void setFirst(Optional<ModSelection> selection) {
        first = selection;
    }

    /** Returns a project with some mods, or none. Their code runs if their folder is trusted. */
    public synchronized Project addTo(Project project, Optional<ModSelection> selection) throws IOException {
        boolean mayRun = selection
                .filter(chosen -> trust.of(chosen.folder()) == Trust.Answer.TRUSTED)
                .isPresent();
        if (!running.map(ModSet::selection).equals(selection) || mayRun != trusted) {
            stop();
            trusted = mayRun;
            running = selection.isPresent() ? Optional.of(selection.get().start(mayRun)) : Optional.empty();
        }
        return running.map(mods -> mods.addTo(project)).orElse(project);
    }

    public synchronized void stop() {
        running.ifPresent(ModSet::close);
        running = Optional.empty();
    }
}
