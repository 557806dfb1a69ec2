package dev.ballast.bullet;

import dev.ballast.backend.BodyDefinition;
import dev.ballast.backend.BodyType;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Makes a body's speed and spin fall as exp(-d·t). */
final class Damping {
    /** Bullet takes the share lost in a second, as a float, which beyond this d is too near 1 to tell. */
    private static final double MOST_FOR_BULLET = 8;

    private Damping() {}

    static void configure(Piece piece, BodyDefinition body) {
        piece.setDamping(lostInASecond(body.linearDamping()), lostInASecond(body.angularDamping()));
    }

    /** Applies the damping that Bullet cannot. */
    static void applyRest(BulletBody body, double seconds) {
        BodyDefinition definition = body.definition();
        double linear = definition.linearDamping() - MOST_FOR_BULLET;
        double angular = definition.angularDamping() - MOST_FOR_BULLET;
        if (definition.type() != BodyType.DYNAMIC || (linear <= 0 && angular <= 0)) {
            return;
        }
        body.mainPiece()
                .slowTo(
                        damped(body.linearVelocity(), linear, seconds),
                        damped(body.angularVelocity(), angular, seconds));
    }

    private static Vector3d damped(Vector3dc velocity, double d, double seconds) {
        return velocity.mul(Math.exp(-Math.max(0, d) * seconds), new Vector3d());
    }

    private static float lostInASecond(double d) {
        return (float) -Math.expm1(-Math.min(d, MOST_FOR_BULLET));
    }
}
