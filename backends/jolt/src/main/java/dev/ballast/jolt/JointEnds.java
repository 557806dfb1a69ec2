package dev.ballast.jolt;

import dev.ballast.backend.JointDefinition;
import dev.ballast.geometry.Pose;
import org.jspecify.annotations.Nullable;

/** The two bodies of a joint, and its frames on them. */
record JointEnds(JointDefinition definition, @Nullable JoltBody first, JoltBody second) {
    static JointEnds of(JointDefinition definition, JoltBodies bodies) {
        JoltBody first = definition.body1() == JointDefinition.WORLD ? null : bodies.get(definition.body1());
        return new JointEnds(definition, first, bodies.get(definition.body2()));
    }

    /** Returns the first frame relative to its body's centre of mass. */
    Pose local1() {
        return first == null ? definition.frame1() : first.fromCenterOfMass(definition.frame1());
    }

    Pose local2() {
        return second.fromCenterOfMass(definition.frame2());
    }

    Pose world1() {
        return first == null ? definition.frame1() : first.pose().mul(definition.frame1());
    }

    /** Returns the second frame in the first. */
    Pose relative() {
        return world1().inverse().mul(second.pose().mul(definition.frame2()));
    }

    /** Returns a number that grows whenever either body may have moved. */
    long moves() {
        return second.moves() + (first == null ? 0 : first.moves());
    }

    boolean hasLockedRotation() {
        return second.hasLockedRotation() || (first != null && first.hasLockedRotation());
    }
}
