package dev.ballast.jolt;

import com.github.stephengold.joltjni.PhysicsSystem;
import com.github.stephengold.joltjni.enumerate.EStateRecorderState;
import java.nio.ByteBuffer;
import org.joml.Vector3d;

/**
 * A copy of Jolt's contact cache after a step. The binding's listener gives no points and no impulses, and is slow on
 * worker threads, so they are read from the saved state, whose layout belongs to Jolt 5.3.
 *
 * <p>It holds pairs of bodies in order, each with its manifolds, each with its points. All three are known here by
 * their offsets.
 */
final class ContactCache {
    private static final int HEADER_BYTES = 5;
    private static final int PAIR_BYTES = 36;
    private static final int MANIFOLD_BYTES = 30;
    private static final int POINT_BYTES = 36;
    private static final int SWEPT_CONTACT_BYTES = 16;

    private final ByteBuffer data;
    private final int[] pairs;

    ContactCache(PhysicsSystem system) {
        data = NativeState.save(system, EStateRecorderState.Contacts);
        pairs = new int[data.getInt(1)];
        int at = HEADER_BYTES;
        for (int i = 0; i < pairs.length; i++) {
            pairs[i] = at;
            at = firstManifold(i);
            for (int left = manifoldCount(i); left > 0; left--) {
                at = nextManifold(at);
            }
        }
        if (at + Integer.BYTES + SWEPT_CONTACT_BYTES * data.getInt(at) != data.limit()) {
            throw new IllegalStateException("This version of Jolt saves its contacts in an unknown layout.");
        }
    }

    int pairCount() {
        return pairs.length;
    }

    /** Returns the index of the pair of two of Jolt's body ids, or -1. */
    int find(int bodyA, int bodyB) {
        long key = (long) Math.max(bodyA, bodyB) << 32 | Math.min(bodyA, bodyB);
        int low = 0;
        int high = pairs.length - 1;
        while (low <= high) {
            int middle = (low + high) >>> 1;
            long found = data.getLong(pairs[middle]);
            if (found == key) {
                return middle;
            } else if (found < key) {
                low = middle + 1;
            } else {
                high = middle - 1;
            }
        }
        return -1;
    }

    int manifoldCount(int pair) {
        return data.getInt(pairs[pair] + PAIR_BYTES - Integer.BYTES);
    }

    int firstManifold(int pair) {
        return pairs[pair] + PAIR_BYTES;
    }

    int nextManifold(int manifold) {
        return point(manifold, pointCount(manifold));
    }

    /** Returns Jolt's id of the body on side 0 or 1. */
    int body(int manifold, int side) {
        return data.getInt(manifold + 8 * side);
    }

    int subShape(int manifold, int side) {
        return data.getInt(manifold + 8 * side + 4);
    }

    int pointCount(int manifold) {
        return data.getShort(manifold + 16);
    }

    /** Reads the normal, which points at side 1 and is in that body's space. */
    Vector3d normal(int manifold, Vector3d dest) {
        return vector(manifold + 18, dest);
    }

    /** Reads a point on one side's surface, relative to that body's centre of mass. */
    Vector3d position(int manifold, int index, int side, Vector3d dest) {
        return vector(point(manifold, index) + 12 * side, dest);
    }

    /** Returns the normal impulse of all the manifold's points. */
    double impulse(int manifold) {
        double sum = 0;
        for (int i = pointCount(manifold) - 1; i >= 0; i--) {
            sum += data.getFloat(point(manifold, i) + 24);
        }
        return sum;
    }

    private static int point(int manifold, int index) {
        return manifold + MANIFOLD_BYTES + index * POINT_BYTES;
    }

    private Vector3d vector(int at, Vector3d dest) {
        return dest.set(data.getFloat(at), data.getFloat(at + 4), data.getFloat(at + 8));
    }
}
