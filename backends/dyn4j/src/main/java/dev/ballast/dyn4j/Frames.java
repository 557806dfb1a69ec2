package dev.ballast.dyn4j;

import org.dyn4j.geometry.Transform;
import org.dyn4j.geometry.Vector2;

/**
 * A joint's two frames as they stand in the world.
 *
 * @param x the first frame's X axis
 * @param offset the way from the first origin to the second
 * @param angle how far the second is turned in the first
 */
record Frames(Vector2 x, Vector2 offset, Vector2 origin2, double angle) {
    /** Origins that are closer than this have no line between them. */
    private static final double LEAST_DISTANCE = 1e-9;

    /** Places frames that are given in the spaces of a pair's bodies. */
    static Frames of(BodyPair pair, Transform frame1, Transform frame2) {
        Vector2 x1 = pair.first().getWorldVector(new Vector2(frame1.getCost(), frame1.getSint()));
        Vector2 x2 = pair.second().getWorldVector(new Vector2(frame2.getCost(), frame2.getSint()));
        Vector2 origin1 = pair.first().getWorldPoint(frame1.getTranslation());
        Vector2 origin2 = pair.second().getWorldPoint(frame2.getTranslation());
        return new Frames(x1, origin1.to(origin2), origin2, Math.atan2(x1.cross(x2), x1.dot(x2)));
    }

    double position(Freedom.Kind kind) {
        return kind == Freedom.Kind.ANGLE ? angle : offset.dot(axis(kind));
    }

    /** Returns the direction in which a linear freedom grows. */
    Vector2 axis(Freedom.Kind kind) {
        if (kind == Freedom.Kind.DISTANCE && offset.getMagnitude() > LEAST_DISTANCE) {
            return offset.getNormalized();
        }
        return kind == Freedom.Kind.Y ? new Vector2(-x.y, x.x) : x;
    }
}
