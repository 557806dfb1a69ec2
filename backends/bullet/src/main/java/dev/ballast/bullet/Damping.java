package dev.ballast.bullet;

import dev.ballast.backend.BodyDefinition;
import dev.ballast.backend.BodyType;

/** Makes a body's speed and spin fall as exp(-d·t). */
final class Damping {
    /** Bullet takes the share lost in a second, as a float, which beyond this d is too near 1 to tell. */
    private static final double MOST_FOR_BULLET = 8;

    private Damping() {}

    static void configure(Piece piece, BodyDefinition body) {
        piece.setDamping(lostInASecond(body.linearDamping()), lostInASecond(body.angularDamping()));
    }

    /** Applies the damping that Bullet cannot. Setting a velocity restarts the wait for sleep, so a resting body is left alone. */
    static void applyRest(BulletBody body, double seconds) {
        BodyDefinition definition = body.definition();
        double linear = definition.linearDamping() - MOST_FOR_BULLET;
        double angular = definition.angularDamping() - MOST_FOR_BULLET;
        if (definition.type() != BodyType.DYNAMIC || (linear <= 0 && angular <= 0)) {
            return;
        }
        Piece piece = body.mainPiece();
        if (linear > 0 && body.linearVelocity().length() > piece.getLinearSleepingThreshold()) {
            piece.setLinearVelocity(
                    BulletMath.vector(body.linearVelocity()).multLocal((float) Math.exp(-linear * seconds)));
        }
        if (angular > 0 && body.angularVelocity().length() > piece.getAngularSleepingThreshold()) {
            piece.setAngularVelocity(
                    BulletMath.vector(body.angularVelocity()).multLocal((float) Math.exp(-angular * seconds)));
        }
    }

    private static float lostInASecond(double d) {
        return (float) -Math.expm1(-Math.min(d, MOST_FOR_BULLET));
    }
}
