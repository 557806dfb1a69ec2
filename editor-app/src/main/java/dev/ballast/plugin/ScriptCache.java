package dev.ballast.plugin;

import dev.ballast.project.Project;
import dev.ballast.scene.Problem;
import dev.ballast.script.Scripts;
import org.jspecify.annotations.Nullable;

/** The scripts of the project that was last asked for. */
final class ScriptCache {
    private static final Problem UNTRUSTED = Problem.warning(
                    "Its script does not run until you trust this project: in Project > Project Trust, or with --trust.")
            .about("Scripts that are not trusted");

    private record Known(boolean trusted, Scripts scripts) {}

    private @Nullable Known last;

    synchronized Scripts of(Project project, boolean trusted) {
        if (last == null || last.trusted() != trusted || !last.scripts().areCurrentIn(project)) {
            last = new Known(trusted, trusted ? Scripts.compile(project) : Scripts.withheld(project, UNTRUSTED));
        }
        return last.scripts();
    }
}
