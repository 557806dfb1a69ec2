package dev.ballast.ragdoll.internal.muscle;

import dev.ballast.blueprint.BodyPlan;
import dev.ballast.blueprint.JointPlan;
import dev.ballast.geometry.Pose;
import java.util.Optional;

/**
 * A bone, with the settings that are in effect for it.
 *
 * @param parent the index of the bone that it hangs from, which is less than its own, or {@link #NO_PARENT}
 * @param joint the joint between the two
 */
record Limb(
        BodyPlan body,
        int parent,
        Optional<JointPlan> joint,
        Role role,
        double strength,
        double damping,
        double blend) {
    static final int NO_PARENT = -1;

    String id() {
        return body.id();
    }

    /** Tells whether its goals count in the world, and not in its parent's space. */
    boolean aimsInWorld() {
        return parent == NO_PARENT || role == Role.LEADING || role == Role.STILL;
    }

    /** Returns the nearest pose in its parent's space that its joint allows. */
    Pose allowed(Pose inParent) {
        return joint.map(plan -> plan.frame1()
                        .mul(plan.nearestAllowed(plan.relativePose(Pose.IDENTITY, inParent)))
                        .mul(plan.frame2().inverse()))
                .orElse(inParent);
    }
}
