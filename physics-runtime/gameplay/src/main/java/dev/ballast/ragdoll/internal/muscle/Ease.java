package dev.ballast.ragdoll.internal.muscle;

import dev.ballast.geometry.Pose;

/**
 * Leads a bone from the way that it was going to a new goal, with no jump in its place or its speed. It is a difference from the goal that dies away.
 *
 * @param drift how fast the difference grew at first, for each second
 */
record Ease(Offset offset, Offset drift, double seconds, double elapsed) {
    static final Ease NONE = new Ease(Offset.NONE, Offset.NONE, 0, 0);

    /** The old speed is gone this soon even in a long blend, or a falling body would go on through the floor. */
    private static final double COASTING_SECONDS = 0.15;

    /** Starts with the coming step. {@code goal} is the goal's motion in the step after that. */
    static Ease from(Motion lastStep, Motion goal, double seconds, double stepSeconds) {
        Motion coasting = new Motion(lastStep.next(), new Motion(lastStep.to(), lastStep.next()).next());
        Offset offset = Offset.between(goal.from(), coasting.from());
        return new Ease(
                offset, Offset.between(offset.applyTo(goal.to()), coasting.to()).times(1 / stepSeconds), seconds, 0);
    }

    double secondsLeft() {
        return seconds - elapsed;
    }

    Ease after(double stepSeconds) {
        return secondsLeft() > stepSeconds ? new Ease(offset, drift, seconds, elapsed + stepSeconds) : NONE;
    }

    Pose applyTo(Pose goal) {
        if (seconds == 0) {
            return goal;
        }
        double left = secondsLeft() / seconds;
        double coastingLeft = Math.max(0, 1 - elapsed / Math.min(seconds, COASTING_SECONDS));
        return drift.times(elapsed * coastingLeft * coastingLeft)
                .applyTo(offset.times(left * left * (3 - 2 * left)).applyTo(goal));
    }
}
