package dev.ballast.simulation;

import dev.ballast.backend.JointAxis;
import dev.ballast.backend.JointKind;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Rotations;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;

/** Where a joint stands and how it moves along each of its axes, at one moment. */
final class JointMotion {
    private final LiveJoint joint;
    private final Pose relative;
    private final Pose first;
    private final Pose second;

    /** {@code secondFrameTurn} leads from the second frame to the axes that angular velocities are measured about. */
    JointMotion(LiveJoint joint, Quaterniondc secondFrameTurn) {
        this.joint = joint;
        Pose body1 = joint.first == null ? Pose.IDENTITY : joint.first.pose();
        relative = joint.plan.relativePose(body1, joint.second.pose());
        first = body1.mul(joint.plan.frame1());
        second = joint.second.pose().mul(joint.plan.frame2()).mul(Pose.of(new Vector3d(), secondFrameTurn));
    }

    Quaterniondc rotation() {
        return relative.rotation();
    }

    double travel(JointAxis axis) {
        return isDistance() ? relative.position().length() : relative.position().get(axis.component());
    }

    /** Returns the twist about X, or a part of the swing that is left without it. A pure turn about any axis is exact. */
    double angle(JointAxis axis) {
        double twist = Math.hypot(rotation().x(), rotation().w()) < 1e-3 ? 0 : Rotations.twistAboutX(rotation());
        return axis == JointAxis.ANGULAR_X
                ? twist
                : Rotations.toVector(rotation().mul(Rotations.about(1, 0, 0, -twist), new Quaterniond()))
                        .get(axis.component());
    }

    double velocity(JointAxis axis) {
        Vector3d difference = axis.isAngular()
                ? new Vector3d(joint.second.angularVelocity())
                : joint.second.velocityAt(second.position());
        if (joint.first != null) {
            difference.sub(
                    axis.isAngular()
                            ? joint.first.angularVelocity()
                            : joint.first.velocityAt((isDistance() ? first : second).position()));
        }
        return difference.dot(direction(axis));
    }

    /** Returns the mass, or the moment about the anchor, that the two bodies alone set against an axis. */
    double inertia(JointAxis axis) {
        Vector3d direction = direction(axis);
        double inverse = 0;
        for (LiveBody body : joint.bodies()) {
            if (body.isDynamic()) {
                inverse += 1
                        / (axis.isAngular()
                                ? body.momentAbout(second.position(), direction)
                                : body.mass().mass());
            }
        }
        return 1 / inverse;
    }

    private Vector3d direction(JointAxis axis) {
        if (isDistance() && relative.position().lengthSquared() > 0) {
            return first.rotate(relative.position()).normalize();
        }
        return (axis.isAngular() ? second : first).rotate(new Vector3d().setComponent(axis.component(), 1));
    }

    private boolean isDistance() {
        return joint.plan.kind() == JointKind.DISTANCE;
    }
}
