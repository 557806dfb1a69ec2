package dev.ballast.ragdoll.internal.anatomy;

import dev.ballast.geometry.Pose;
import org.joml.Vector3d;

/**
 * A knot as a part of a body.
 *
 * @param side 1 for left, -1 for right, 0 for neither
 * @param frame where its body would be, with Y along the bone and X the axis that it flexes about
 * @param length how far along Y the next joint is, or the end of its skin
 */
record Link(Knot knot, String id, Part part, int side, Role role, Pose frame, double length) {
    enum Role {
        /** Turns within a cone. */
        BALL,
        /** The first of a limb. */
        SOCKET,
        /** A hinge that takes its Y toward its Z, as an elbow does. */
        FOLDS_FORWARD,
        /** A hinge that takes its Y away from its Z, as a knee does. */
        FOLDS_BACK,
        /** A foot that lies flat on the ground. */
        SOLE,
        /** The end of an animal's leg. */
        PAW,
        /** Has a body only when the user asks for one. */
        SPARE
    }

    Vector3d along() {
        return frame.rotate(Space.UP);
    }

    Link withFrame(Pose other, double otherLength) {
        return new Link(knot, id, part, side, role, other, otherLength);
    }

    String twinId() {
        return side > 0 ? id.replace("left-", "right-") : id.replace("right-", "left-");
    }
}
