package dev.ballast.jolt;

import dev.ballast.backend.BodyDefinition;
import dev.ballast.backend.BodyType;
import dev.ballast.backend.JointDefinition;
import dev.ballast.geometry.Pose;
import java.util.Optional;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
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

    /** Tells whether the bodies' own locks leave neither of them any turn about a direction in the world. */
    boolean cannotTurnAbout(Vector3dc direction, double tolerance) {
        return Stream.of(Optional.ofNullable(first), Optional.of(second))
                .flatMap(Optional::stream)
                .map(JoltBody::definition)
                .filter(body -> body.type() == BodyType.DYNAMIC)
                .allMatch(body ->
                        body.lockedRotation().clear(new Vector3d(direction)).length() < tolerance);
    }

    /** Returns about how far the dynamic bodies' mass lies from the anchor. */
    double radiusOfGyration() {
        return Math.max(
                first == null ? 0 : radiusOfGyration(first.definition(), local1()),
                radiusOfGyration(second.definition(), local2()));
    }

    private static double radiusOfGyration(BodyDefinition body, Pose anchor) {
        Vector3dc inertia = body.mass().inertia();
        return body.type() == BodyType.DYNAMIC
                ? Math.sqrt(inertia.get(inertia.maxComponent()) / body.mass().mass()
                        + anchor.position().lengthSquared())
                : 0;
    }
}
