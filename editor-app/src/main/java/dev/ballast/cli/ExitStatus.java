package dev.ballast.cli;

import dev.ballast.scene.Problem;
import java.util.List;

/** The exit statuses, which scripts rely on. */
final class ExitStatus {
    static final int FINE = 0;
    static final int SCENE_HAS_ERRORS = 1;
    static final int ENGINES_DIFFER = 1;

    /** Wrong usage or unreadable input. */
    static final int REFUSED = 2;

    private ExitStatus() {}

    static int of(List<Problem> problems) {
        return problems.stream().anyMatch(Problem::isError) ? SCENE_HAS_ERRORS : FINE;
    }
}
