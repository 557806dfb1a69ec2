package dev.ballast.ragdoll.internal.muscle;

import java.util.Optional;

/**
 * What one bone carries from step to step.
 *
 * @param goal where it was led in the last step; nothing where it followed nothing
 * @param power the share of its strength that it has, from 0 to 1
 * @param clipShare how far the nodes that it carries follow the clip, from 0 to 1
 */
record Effort(Role role, Optional<Motion> goal, Ease ease, double power, double clipShare) {
    /** A bone that starts powered has its strength from the first step. */
    static Effort atStart(Role role) {
        return new Effort(Role.LIMP, Optional.empty(), Ease.NONE, role == Role.LIMP ? 0 : 1, 0);
    }

    boolean isSpent() {
        return role == Role.LIMP && power == 0 && clipShare == 0;
    }

    Effort withoutGoal() {
        return new Effort(role, Optional.empty(), Ease.NONE, power, clipShare);
    }
}
