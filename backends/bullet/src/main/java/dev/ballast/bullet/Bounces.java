package dev.ballast.bullet;

import com.jme3.bullet.collision.ManifoldPoints;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Keeps bounces whole. Bullet makes a contact point while there is still a gap, and takes the speed that would close the
 * gap in one step off the bounce. So a point that is about to bounce does not count until its bodies meet.
 */
final class Bounces {
    /** Bullet bounces nothing slower, in m/s. */
    private static final double SLOWEST = 0.2;

    /** Far enough for Bullet to drop a point, in metres. */
    private static final double FAR = 1e3;

    private Bounces() {}

    /** The point is pulled apart rather than refused, so that an older one in its place goes with it. */
    static void putOffIfEarly(PointEnd onA, BulletBody a, BulletBody b) {
        if (ManifoldPoints.getDistance1(onA.point()) <= 0) {
            return;
        }
        Vector3d point = onA.position(a.frame());
        Vector3d towardB = onA.outward();
        if (velocityAt(point, a).sub(velocityAt(point, b)).dot(towardB) > SLOWEST) {
            onA.opposite().moveTo(point.fma(FAR, towardB), b.frame());
        }
    }

    private static Vector3d velocityAt(Vector3dc point, BulletBody body) {
        return body.angularVelocity()
                .cross(point.sub(body.center(), new Vector3d()), new Vector3d())
                .add(body.linearVelocity());
    }
}
