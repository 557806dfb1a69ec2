package dev.ballast.bullet;

import com.jme3.bullet.collision.PersistentManifolds;
import com.jme3.bullet.collision.PhysicsRayTestResult;
import dev.ballast.backend.BodyType;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Shape;
import org.joml.Vector3d;

/**
 * Keeps a sliding body's contact points under it. Except between two boxes, Bullet finds one point a step and drops those
 * that have slid, so a body that slides fast would stand on one corner at a time, and rattle.
 */
final class SlidingContacts {
    /** In metres a step. Bullet keeps a point until it has slid a fiftieth of the smaller shape's size. */
    private static final double NOTICEABLE_SLIDE = 0.001;
    /** How far a ray looks for the scenery to each side of a point, in metres. */
    private static final double REACH = 0.01;

    private static final double SAME_DIRECTION = 0.9999;

    private SlidingContacts() {}

    static boolean concerns(Manifold manifold, BulletBody body) {
        return body.definition().type() == BodyType.DYNAMIC
                && manifold.other(body).definition().type() != BodyType.DYNAMIC
                && gathersPoints(manifold.partA().shape(), manifold.partB().shape());
    }

    static void follow(BulletBody body, Space space, double seconds) {
        for (Manifold manifold : body.slidingManifolds()) {
            BulletBody scenery = manifold.other(body);
            if (body.linearVelocity().distance(scenery.linearVelocity()) * seconds > NOTICEABLE_SLIDE) {
                for (long point : PersistentManifolds.listPointIds(manifold.address())) {
                    follow(new PointEnd(point, scenery == manifold.bodyA()), body, scenery, space);
                }
            }
        }
    }

    private static boolean gathersPoints(Shape a, Shape b) {
        return !(a instanceof Shape.Sphere
                || b instanceof Shape.Sphere
                || (a instanceof Shape.Box && b instanceof Shape.Box));
    }

    /** Moves the scenery's end of a point to under the body's end, if the same plane goes on there. */
    private static void follow(PointEnd end, BulletBody body, BulletBody scenery, Space space) {
        Pose frame = scenery.frame();
        Vector3d outward = end.outward();
        Vector3d onBody = end.opposite().position(body.frame());
        Vector3d before = end.position(frame);
        Vector3d from = new Vector3d(onBody).fma(outward.dot(before) - outward.dot(onBody) + REACH, outward);
        Vector3d to = new Vector3d(from).fma(-2 * REACH, outward);
        for (PhysicsRayTestResult hit : space.rayTest(BulletMath.vector(from), BulletMath.vector(to))) {
            if (((Piece) hit.getCollisionObject()).body() == scenery
                    && hit.getHitNormalLocal(null).dot(BulletMath.vector(outward)) > SAME_DIRECTION) {
                end.moveUnder(onBody, before, outward, frame);
                return;
            }
        }
    }
}
