package dev.ballast.plugin;

import dev.ballast.scene.Problem;
import dev.ballast.script.Scripts;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The scripts of the project that was last asked for. */
final class ScriptCache {
    private static final Problem UNTRUSTED = Problem.warning(
                    "Its script does not run until you trust this project: in Project > Project Trust, or with --trust.")
            .about("Scripts that are not trusted");

    private record Known(Path root, boolean trusted, Scripts scripts) {}

    private @Nullable Known last;

    synchronized Scripts of(Path root, boolean trusted) {
        if (last == null
                || !last.root().equals(root)
                || last.trusted() != trusted
                || !last.scripts().isCurrent()) {
            last = new Known(root, trusted, trusted ? Scripts.compile(root) : Scripts.withheld(root, UNTRUSTED));
        }
        return last.scripts();
    }
}
