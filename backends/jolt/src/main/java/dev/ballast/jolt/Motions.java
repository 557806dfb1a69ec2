package dev.ballast.jolt;

import com.github.stephengold.joltjni.Body;
import com.github.stephengold.joltjni.Quat;
import com.github.stephengold.joltjni.RVec3;
import com.github.stephengold.joltjni.Vec3;
import dev.ballast.backend.World;
import java.util.Objects;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * The poses and velocities that the bodies had when last read, by Jolt's index. Each step goes through them twice, so they
 * lie side by side in one array.
 */
final class Motions {
    private static final int POSITION = 0;
    private static final int ROTATION = 3;
    private static final int LINEAR = 7;
    private static final int ANGULAR = 10;
    private static final int FLOATS = 13;

    private final @Nullable Body[] bodies;
    private final int[] ids;
    private final long[] reads;
    private final float[] values;

    private final RVec3 location = new RVec3();
    private final Quat turn = new Quat();
    private final Vector3d position = new Vector3d();
    private final Quaterniond rotation = new Quaterniond();
    private final Vector3d linear = new Vector3d();
    private final Vector3d angular = new Vector3d();

    Motions(int maxBodies) {
        bodies = new Body[maxBodies];
        ids = new int[maxBodies];
        reads = new long[maxBodies];
        values = new float[FLOATS * maxBodies];
    }

    /** Takes on a body, which the runtime knows by an id of its own. */
    void add(int index, int id, Body body) {
        bodies[index] = body;
        ids[index] = id;
        read(index);
    }

    /** Copies a body's state from the engine. */
    void read(int index) {
        Body body = Objects.requireNonNull(bodies[index]);
        int at = FLOATS * index;
        reads[index]++;
        body.getPositionAndRotation(location, turn);
        put(at + POSITION, location.x(), location.y(), location.z());
        put(at + ROTATION, turn.getX(), turn.getY(), turn.getZ());
        values[at + ROTATION + 3] = turn.getW();
        Vec3 velocity = body.getLinearVelocity();
        put(at + LINEAR, velocity.getX(), velocity.getY(), velocity.getZ());
        Vec3 spin = body.getAngularVelocity();
        put(at + ANGULAR, spin.getX(), spin.getY(), spin.getZ());
    }

    /** Returns a number that grows whenever a body's state is read. */
    long reads(int index) {
        return reads[index];
    }

    Vector3d position(int index, Vector3d dest) {
        return vector(FLOATS * index + POSITION, dest);
    }

    Quaterniond rotation(int index, Quaterniond dest) {
        int at = FLOATS * index + ROTATION;
        return dest.set(values[at], values[at + 1], values[at + 2], values[at + 3])
                .normalize();
    }

    void report(int index, boolean sleeping, World.MotionSink sink) {
        sink.moved(
                ids[index],
                position(index, position),
                rotation(index, rotation),
                vector(FLOATS * index + LINEAR, linear),
                vector(FLOATS * index + ANGULAR, angular),
                sleeping);
    }

    private void put(int at, float x, float y, float z) {
        values[at] = x;
        values[at + 1] = y;
        values[at + 2] = z;
    }

    private Vector3d vector(int at, Vector3d dest) {
        return dest.set(values[at], values[at + 1], values[at + 2]);
    }
}
