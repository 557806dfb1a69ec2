package dev.ballast.mod.internal;

import java.util.List;

/** Why something that a mod's file says cannot be done, as the end of a sentence for the user. */
final class Misfit extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** The entity that the scene lacks, with the name of a component if it lacks only that. Otherwise it is empty. */
    final transient List<String> lacking;

    Misfit(String cause, String... lacking) {
        super(cause);
        this.lacking = List.of(lacking);
    }
}
