package dev.ballast.mod;

/** Why something that a mod's file says cannot be done, as the end of a sentence for the user. */
final class Misfit extends RuntimeException {
    private static final long serialVersionUID = 1;

    Misfit(String cause) {
        super(cause);
    }
}
