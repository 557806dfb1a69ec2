package dev.ballast.blueprint;

import dev.ballast.scene.Problem;

/** Why a collider or a joint cannot be planned, in words for the user. It becomes an error on the entity. */
final class Mistake extends Exception {
    private static final long serialVersionUID = 1;

    private final transient Problem problem;

    Mistake(String explanation) {
        this(Problem.error(explanation));
    }

    Mistake(Problem problem) {
        super(problem.message(), null, false, false);
        this.problem = problem;
    }

    Problem asProblem() {
        return problem;
    }
}
