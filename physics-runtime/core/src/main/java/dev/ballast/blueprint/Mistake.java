package dev.ballast.blueprint;

import dev.ballast.scene.Problem;

/** Why a collider or a joint cannot be planned, in words for the user. It becomes an error on the entity. */
final class Mistake extends Exception {
    private static final long serialVersionUID = 1;

    private final String explanation;

    Mistake(String explanation) {
        super(explanation, null, false, false);
        this.explanation = explanation;
    }

    Problem asProblem() {
        return Problem.error(explanation);
    }
}
