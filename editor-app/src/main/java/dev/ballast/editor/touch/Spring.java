package dev.ballast.editor.touch;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/** How a held point follows the hand. It is critically damped, and counts in speeds, so that it feels the same at any mass. */
final class Spring {
    /** The share of the way that is asked for each second. */
    private static final double CLOSING_RATE = 10;

    private static final double RESPONSE_RATE = 4 * CLOSING_RATE;
    /** In m/s², on top of bearing the weight. */
    private static final double MOST_ACCELERATION = 120;

    private static final double MOST_SPEED = 30;

    private Spring() {}

    /** Returns the velocity with which to go a way. It is never more than can be braked on that way. */
    static Vector3d velocity(Vector3dc way, double seconds) {
        return atMost(
                Math.min(MOST_SPEED, Math.sqrt(MOST_ACCELERATION * way.length())),
                way.mul(Math.min(CLOSING_RATE, 0.25 / seconds), new Vector3d()));
    }

    /** Returns how much of a missing velocity one step makes up. */
    static Vector3d change(Vector3dc missing, double seconds) {
        return atMost(MOST_ACCELERATION * seconds, missing.mul(-Math.expm1(-RESPONSE_RATE * seconds), new Vector3d()));
    }

    static Vector3d atMost(double length, Vector3d vector) {
        return vector.length() > length ? vector.normalize(length) : vector;
    }
}
