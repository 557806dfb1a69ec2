package dev.ballast.jolt;

import com.github.stephengold.joltjni.PhysicsSystem;
import dev.ballast.backend.BodyType;
import dev.ballast.backend.World;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** Tells which colliders touched in the last step, and how. */
final class JoltContacts implements AutoCloseable {
    static final double TOUCHING_GAP = 0.005;

    private final ContactCache cache = new ContactCache();
    private final PhysicsSystem system;
    private final JoltBodies bodies;
    private final Vector3d normal = new Vector3d();
    private final Vector3d onFirst = new Vector3d();
    private final Vector3d onSecond = new Vector3d();
    private final Frame first = new Frame();
    private final Frame second = new Frame();
    private boolean current;

    /** A body's centre of mass and rotation, in which the cache has its points. */
    private static final class Frame {
        private final Vector3d center = new Vector3d();
        private final Quaterniond rotation = new Quaterniond();

        Vector3d toWorld(Vector3d point) {
            return rotation.transformUnit(point).add(center);
        }
    }

    JoltContacts(PhysicsSystem system, JoltBodies bodies) {
        this.system = system;
        this.bodies = bodies;
    }

    void afterStep() {
        current = false;
    }

    void readTouching(World.PairSink sink) {
        catchUp();
        for (int manifold = 0; manifold < cache.manifoldCount(); manifold++) {
            if (touches(manifold)) {
                sink.touching(collider(manifold, 0), collider(manifold, 1));
            }
        }
    }

    /** Reports a pair's contact, and tells whether it had one. */
    boolean readContact(int colliderA, int colliderB, World.ContactSink sink) {
        catchUp();
        Vector3d point = new Vector3d();
        Vector3d towardA = new Vector3d();
        double least = Double.POSITIVE_INFINITY;
        double impulse = 0;
        for (int manifold : cache.manifoldsBetween(
                bodies.withCollider(colliderA).engineId(),
                bodies.withCollider(colliderB).engineId())) {
            int sideOfA = collider(manifold, 0) == colliderA ? 0 : 1;
            if (collider(manifold, sideOfA) != colliderA || collider(manifold, 1 - sideOfA) != colliderB) {
                continue;
            }
            turnTo(manifold);
            for (int i = 0; i < cache.pointCount(manifold); i++) {
                impulse += cache.impulse(manifold, i);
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

    private void catchUp() {
        if (!current) {
            cache.read(system);
            current = true;
        }
    }

    /** Jolt also keeps points that are up to 2 cm apart, in case they meet. */
    private boolean touches(int manifold) {
        for (int i = 0; i < cache.pointCount(manifold); i++) {
            if (cache.impulse(manifold, i) > 0) {
                return true;
            }
        }
        turnTo(manifold);
        for (int i = 0; i < cache.pointCount(manifold); i++) {
            if (measure(manifold, i) < TOUCHING_GAP) {
                return true;
            }
        }
        return false;
    }

    /** Takes a manifold's two frames, and puts its normal in world space. */
    private void turnTo(int manifold) {
        body(manifold, 0).frame(first.center, first.rotation);
        body(manifold, 1).frame(second.center, second.rotation);
        second.rotation.transformUnit(cache.normal(manifold, normal));
    }

    /** Puts a point's two ends in world space, and returns the gap between them. It follows {@link #turnTo}. */
    private double measure(int manifold, int index) {
        first.toWorld(cache.position(manifold, index, 0, onFirst));
        second.toWorld(cache.position(manifold, index, 1, onSecond));
        return normal.dot(onSecond) - normal.dot(onFirst);
    }

    private JoltBody body(int manifold, int side) {
        return bodies.withEngineId(cache.body(manifold, side));
    }

    private int collider(int manifold, int side) {
        int sole = bodies.soleCollider(cache.body(manifold, side));
        return sole >= 0 ? sole : body(manifold, side).colliderAt(cache.subShape(manifold, side));
    }

    @Override
    public void close() {
        cache.close();
    }
}
