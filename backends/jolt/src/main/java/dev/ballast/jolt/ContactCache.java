package dev.ballast.jolt;

import com.github.stephengold.joltjni.PhysicsSystem;
import com.github.stephengold.joltjni.enumerate.EStateRecorderState;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.joml.Vector3d;

/**
 * A copy of Jolt's contact cache after a step. The binding's listener gives no points and no impulses, and is slow on
 * worker threads, so they are read from the saved state, whose layout belongs to Jolt 5.3.
 *
 * <p>It holds pairs of bodies in order, each with its manifolds, each with its points. Here the manifolds are numbered.
 */
final class ContactCache implements AutoCloseable {
    /** Jolt begins with one byte, and these put what follows it at even offsets. */
    private static final int PADDING_BYTES = 3;

    private static final int PAIR_COUNT = PADDING_BYTES + 1;
    private static final int PAIR_BYTES = 36;
    private static final int MANIFOLD_BYTES = 30;
    private static final int POINT_BYTES = 36;
    private static final int SWEPT_CONTACT_BYTES = 16;
    private static final int END_MARK = 0x0BA11A57;

    private final NativeBytes data = new NativeBytes();
    private int[] offsets = new int[64];
    private int[] pointCounts = new int[offsets.length];
    private int size;

    void read(PhysicsSystem system) {
        while (true) {
            data.record(recorder -> {
                for (int i = 0; i < PADDING_BYTES; i++) {
                    recorder.write(false);
                }
                system.saveState(recorder, EStateRecorderState.Contacts);
                recorder.write(END_MARK);
            });
            if (findManifolds()) {
                return;
            }
            data.grow();
        }
    }

    /** Returns false if the copy is cut short. */
    private boolean findManifolds() {
        size = 0;
        int at = PAIR_COUNT + Integer.BYTES;
        for (int pairs = data.getInt(PAIR_COUNT); pairs > 0; pairs--) {
            at += PAIR_BYTES;
            if (at > data.room()) {
                return false;
            }
            for (int manifolds = data.getInt(at - Integer.BYTES); manifolds > 0; manifolds--) {
                if (at + MANIFOLD_BYTES > data.room()) {
                    return false;
                }
                at += addManifold(at);
            }
        }
        return isEnd(at);
    }

    /** Returns its length. */
    private int addManifold(int at) {
        if (size == offsets.length) {
            offsets = Arrays.copyOf(offsets, 2 * size);
            pointCounts = Arrays.copyOf(pointCounts, 2 * size);
        }
        offsets[size] = at;
        pointCounts[size] = data.getShort(at + 16);
        return MANIFOLD_BYTES + POINT_BYTES * pointCounts[size++];
    }

    /** Checks what follows the pairs, if there was room for it. */
    private boolean isEnd(int at) {
        int mark = at + Integer.BYTES;
        if (mark <= data.room()) {
            mark += SWEPT_CONTACT_BYTES * data.getInt(at);
        }
        if (mark + Integer.BYTES > data.room()) {
            return false;
        }
        if (data.getInt(mark) != END_MARK) {
            throw new IllegalStateException("This version of Jolt saves its contacts in an unknown layout.");
        }
        return true;
    }

    int manifoldCount() {
        return size;
    }

    /** Returns the manifolds between two of Jolt's body ids. */
    int[] manifoldsBetween(int bodyA, int bodyB) {
        long key = keyOf(bodyA, bodyB);
        int low = 0;
        int high = size;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (keyOf(middle) < key) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return IntStream.range(low, size)
                .takeWhile(manifold -> keyOf(manifold) == key)
                .toArray();
    }

    private long keyOf(int manifold) {
        return keyOf(body(manifold, 0), body(manifold, 1));
    }

    private static long keyOf(int bodyA, int bodyB) {
        return (long) Math.max(bodyA, bodyB) << Integer.SIZE | Math.min(bodyA, bodyB);
    }

    /** Returns Jolt's id of the body on side 0 or 1. */
    int body(int manifold, int side) {
        return data.getInt(offsets[manifold] + 8 * side);
    }

    int subShape(int manifold, int side) {
        return data.getInt(offsets[manifold] + 8 * side + 4);
    }

    int pointCount(int manifold) {
        return pointCounts[manifold];
    }

    /** Reads the normal, which points at side 1 and is in that body's space. */
    Vector3d normal(int manifold, Vector3d dest) {
        return vector(offsets[manifold] + 18, dest);
    }

    /** Reads a point on one side's surface, relative to that body's centre of mass. */
    Vector3d position(int manifold, int index, int side, Vector3d dest) {
        return vector(point(manifold, index) + 12 * side, dest);
    }

    /** Returns a point's normal impulse. */
    float impulse(int manifold, int index) {
        return data.getFloat(point(manifold, index) + 24);
    }

    private int point(int manifold, int index) {
        return offsets[manifold] + MANIFOLD_BYTES + index * POINT_BYTES;
    }

    private Vector3d vector(int at, Vector3d dest) {
        return dest.set(data.getFloat(at), data.getFloat(at + 4), data.getFloat(at + 8));
    }

    @Override
    public void close() {
        data.close();
    }
}
