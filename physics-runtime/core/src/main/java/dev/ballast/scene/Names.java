package dev.ballast.scene;

import dev.ballast.scene.internal.Spelling;
import java.util.Collection;
import java.util.Optional;

/** Helps a {@link ComponentCheck} or a {@link Generator} to say what a mistyped name may have meant. */
public final class Names {
    private Names() {}

    /** Returns the candidate that takes the fewest edits to reach. Letter case, spaces, dashes and underscores do not count. */
    public static Optional<String> nearest(String name, Collection<String> candidates) {
        return Spelling.nearest(name, candidates);
    }
}
