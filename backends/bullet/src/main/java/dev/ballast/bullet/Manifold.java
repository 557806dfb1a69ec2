package dev.ballast.bullet;

import com.jme3.bullet.collision.ManifoldPoints;
import com.jme3.bullet.collision.PersistentManifolds;
import com.jme3.bullet.collision.PhysicsCollisionObject;
import com.jme3.math.Vector3f;
import dev.ballast.backend.BodyType;
import dev.ballast.backend.ColliderDefinition;
import org.joml.Vector3d;

/** Bullet's record of up to four points between two colliders. Its address is good for as long as it has any. */
record Manifold(long address, BulletBody bodyA, ColliderDefinition partA, BulletBody bodyB, ColliderDefinition partB) {
    private static final float TOUCHING_GAP = 0.005f;

    static Manifold at(long address) {
        Piece a = (Piece) PhysicsCollisionObject.findInstance(PersistentManifolds.getBodyAId(address));
        Piece b = (Piece) PhysicsCollisionObject.findInstance(PersistentManifolds.getBodyBId(address));
        PointEnd onA = new PointEnd(PersistentManifolds.getPointId(address, 0), true);
        return new Manifold(address, a.body(), a.colliderAt(onA), b.body(), b.colliderAt(onA.opposite()));
    }

    int colliderA() {
        return partA.id();
    }

    int colliderB() {
        return partB.id();
    }

    BulletBody other(BulletBody body) {
        return body == bodyA ? bodyB : bodyA;
    }

    /** Bullet also keeps points that have come a little apart. */
    boolean touches() {
        for (int i = PersistentManifolds.countPoints(address) - 1; i >= 0; i--) {
            long point = PersistentManifolds.getPointId(address, i);
            if (ManifoldPoints.getDistance1(point) < TOUCHING_GAP || ManifoldPoints.getAppliedImpulse(point) > 0) {
                return true;
            }
        }
        return false;
    }

    Touch touch() {
        long deepest = PersistentManifolds.getPointId(address, 0);
        double impulse = 0;
        for (long point : PersistentManifolds.listPointIds(address)) {
            impulse += ManifoldPoints.getAppliedImpulse(point);
            if (ManifoldPoints.getDistance1(point) < ManifoldPoints.getDistance1(deepest)) {
                deepest = point;
            }
        }
        Vector3f read = new Vector3f();
        if (bodyA.definition().type() == BodyType.DYNAMIC) {
            ManifoldPoints.getPositionWorldOnB(deepest, read);
        } else {
            ManifoldPoints.getPositionWorldOnA(deepest, read);
        }
        Vector3d point = BulletMath.copy(read, new Vector3d());
        ManifoldPoints.getNormalWorldOnB(deepest, read);
        return new Touch(
                colliderA(),
                point,
                BulletMath.copy(read, new Vector3d()).normalize(),
                ManifoldPoints.getDistance1(deepest),
                impulse);
    }
}
