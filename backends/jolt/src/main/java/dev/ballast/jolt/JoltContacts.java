package dev.ballast.jolt;

import com.github.stephengold.joltjni.PhysicsSystem;
import dev.ballast.backend.BodyType;
import dev.ballast.backend.World;
import org.joml.Vector3d;

/** Tells which colliders touched in the last step, and how. */
final class JoltContacts {
    static final double TOUCHING_GAP = 0.005;

    private final ContactCache cache;
    private final JoltBodies bodies;
    private final Vector3d normal = new Vector3d();
    private final Vector3d onFirst = new Vector3d();
    private final Vector3d onSecond = new Vector3d();

    JoltContacts(PhysicsSystem system, JoltBodies bodies) {
        this.cache = new ContactCache(system);
        this.bodies = bodies;
    }

    void readTouching(World.PairSink sink) {
        for (int pair = 0; pair < cache.pairCount(); pair++) {
            int manifold = cache.firstManifold(pair);
            for (int left = cache.manifoldCount(pair); left > 0; left--) {
                if (touches(manifold)) {
                    sink.touching(collider(manifold, 0), collider(manifold, 1));
                }
                manifold = cache.nextManifold(manifold);
            }
        }
    }

    /** Reports a pair's contact, and tells whether it had one. */
    boolean readContact(int colliderA, int colliderB, World.ContactSink sink) {
        int pair = cache.find(
                bodies.withCollider(colliderA).engineId(),
                bodies.withCollider(colliderB).engineId());
        if (pair < 0) {
            return false;
        }
        Vector3d point = new Vector3d();
        Vector3d towardA = new Vector3d();
        double least = Double.POSITIVE_INFINITY;
        double impulse = 0;
        int manifold = cache.firstManifold(pair);
        for (int left = cache.manifoldCount(pair); left > 0; left--, manifold = cache.nextManifold(manifold)) {
            int sideOfA = collider(manifold, 0) == colliderA ? 0 : 1;
            if (collider(manifold, sideOfA) != colliderA || collider(manifold, 1 - sideOfA) != colliderB) {
                continue;
            }
            impulse += cache.impulse(manifold);
            for (int i = 0; i < cache.pointCount(manifold); i++) {
                double gap = measure(manifold, i);
                if (gap < least) {
                    least = gap;
                    // A dynamic body may have bounced away since.
                    point.set(body(manifold, 0).definition().type() == BodyType.DYNAMIC ? onSecond : onFirst);
                    normal.mul(sideOfA == 1 ? 1 : -1, towardA);
                }
            }
        }
        boolean touching = least < TOUCHING_GAP || impulse > 0;
        if (touching) {
            sink.contact(point, towardA.normalize(), impulse);
        }
        return touching;
    }

    /** Jolt also keeps points that are up to 2 cm apart, in case they meet. */
    private boolean touches(int manifold) {
        if (cache.impulse(manifold) > 0) {
            return true;
        }
        for (int i = 0; i < cache.pointCount(manifold); i++) {
            if (measure(manifold, i) < TOUCHING_GAP) {
                return true;
            }
        }
        return false;
    }

    /** Puts a point's normal and two ends in world space, and returns the gap between them. */
    private double measure(int manifold, int index) {
        JoltBody second = body(manifold, 1);
        second.rotation().transformUnit(cache.normal(manifold, normal));
        body(manifold, 0).toWorld(cache.position(manifold, index, 0, onFirst));
        second.toWorld(cache.position(manifold, index, 1, onSecond));
        return normal.dot(onSecond) - normal.dot(onFirst);
    }

    private JoltBody body(int manifold, int side) {
        return bodies.withEngineId(cache.body(manifold, side));
    }

    private int collider(int manifold, int side) {
        return body(manifold, side).colliderAt(cache.subShape(manifold, side));
    }
}
