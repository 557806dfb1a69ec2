package dev.ballast.dyn4j;

import org.dyn4j.geometry.AABB;
import org.dyn4j.geometry.Transform;
import org.dyn4j.geometry.Vector2;

/**
 * A body's way through a step: its centre of mass goes straight while it turns evenly.
 *
 * @param pivot the centre of mass in the body's space
 * @param start where that was in the world
 */
record Travel(Vector2 pivot, Vector2 start, Vector2 shift, double startAngle, double turn) {
    /** Joins two poses. These cannot tell whole turns, so {@code roughTurn} does. */
    static Travel between(Transform from, Transform to, Vector2 pivot, double roughTurn) {
        Vector2 start = from.getTransformed(pivot);
        double angle = from.getRotationAngle();
        double turn = roughTurn + Plane.wrap(to.getRotationAngle() - angle - roughTurn);
        return new Travel(pivot, start, start.to(to.getTransformed(pivot)), angle, turn);
    }

    Transform at(double share) {
        Transform pose = new Transform();
        pose.setRotation(startAngle + share * turn);
        pose.setTranslation(shift.product(share).add(start).subtract(pose.getTransformedR(pivot)));
        return pose;
    }

    /** Returns bounds that hold a piece all the way. */
    AABB boundsOf(Piece piece) {
        AABB bounds = piece.getShape().createAABB(at(0)).union(piece.getShape().createAABB(at(1)));
        return bounds.expand(2 * piece.lever() * Math.min(2, Math.abs(turn)));
    }
}
