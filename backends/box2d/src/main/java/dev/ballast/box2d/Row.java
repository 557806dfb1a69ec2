package dev.ballast.box2d;

import org.joml.Vector2dc;

/**
 * One axis of a joint as it stands before a solve.
 *
 * @param point the second anchor, where a linear axis pushes
 * @param direction where a linear axis points, in world space
 * @param inverseMass the velocity that a unit impulse gives, with the two bodies alone to resist it
 */
record Row(
        boolean isAngular,
        Vector2dc point,
        Vector2dc direction,
        double position,
        double velocity,
        double inverseMass) {}
