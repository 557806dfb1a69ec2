package dev.ballast.ragdoll.internal.muscle;

import dev.ballast.backend.BodyState;
import dev.ballast.blueprint.BodyPlan;
import dev.ballast.geometry.Pose;
import org.joml.Vector3d;

/** The poses at the start and the end of one step. */
record Motion(Pose from, Pose to) {
    /** Returns the step that leads up to a body's state, had it moved evenly. */
    static Motion upTo(BodyState state, BodyPlan body, double seconds) {
        Vector3d lever = state.pose().rotate(body.mass().frame().position());
        Vector3d velocity = lever.cross(state.angularVelocity()).add(state.linearVelocity());
        return new Motion(
                new Offset(velocity, state.angularVelocity()).times(-seconds).applyTo(state.pose()), state.pose());
    }

    /** Returns where one more such step ends. */
    Pose next() {
        return Offset.between(from, to).applyTo(to);
    }

    /** Returns where one such step before it began. */
    Pose previous() {
        return Offset.between(to, from).applyTo(from);
    }

    Motion movedBy(Pose move) {
        return new Motion(move.mul(from), move.mul(to));
    }

    /** Returns it as seen from something that moves in the same step. */
    Motion within(Motion space) {
        return new Motion(space.from.inverse().mul(from), space.to.inverse().mul(to));
    }
}
