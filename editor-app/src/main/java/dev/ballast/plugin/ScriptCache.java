package dev.ballast.plugin;

import dev.ballast.project.Project;
import dev.ballast.script.Scripts;
import dev.ballast.script.internal.ScriptSources;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The scripts of the project that was last asked for. */
final class ScriptCache {
    private @Nullable ProjectScripts last;

    synchronized ProjectScripts of(Project project, boolean trusted) {
        ScriptSources sources = ScriptSources.of(project);
        if (last == null
                || last.compiled().isPresent() != trusted
                || !last.sources().equals(sources)) {
            last = new ProjectScripts(sources, trusted ? Optional.of(Scripts.compile(project)) : Optional.empty());
        }
        return last;
    }
}
