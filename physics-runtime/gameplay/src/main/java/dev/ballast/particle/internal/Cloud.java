package dev.ballast.particle.internal;

import dev.ballast.particle.Particles;
import dev.ballast.simulation.BulkyState;
import dev.ballast.simulation.LiveValues;
import java.util.Map;
import java.util.Objects;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** All that an emitter carries from step to step. Every recorded frame holds one, so it is packed. */
final class Cloud implements Particles, BulkyState, LiveValues {
    static final Cloud UNSTARTED = new Cloud(new float[0], new String[0], 0, 0, 0);

    /** A position, a velocity and an age. A stuck particle has its place in its host's space where the velocity would be. */
    private static final int FLOATS = 7;

    private final float[] values;
    /** The collider that each particle is stuck to. */
    private final @Nullable String[] hosts;

    private final int count;
    private final long steps;
    private final double owed;

    private Cloud(float[] values, @Nullable String[] hosts, int count, long steps, double owed) {
        this.values = values;
        this.hosts = hosts;
        this.count = count;
        this.steps = steps;
        this.owed = owed;
    }

    /** Returns how many steps the emitter has run. */
    long steps() {
        return steps;
    }

    /** Returns the part of a particle that its rate has not yet sent out. */
    double owed() {
        return owed;
    }

    @Override
    public int count() {
        return count;
    }

    @Override
    public Vector3d position(int index, Vector3d dest) {
        return read(index, 0, dest);
    }

    @Override
    public Vector3d velocity(int index, Vector3d dest) {
        return isStuck(index) ? dest.zero() : read(index, 3, dest);
    }

    @Override
    public double age(int index) {
        return values[FLOATS * Objects.checkIndex(index, count) + 6];
    }

    @Override
    public boolean isStuck(int index) {
        return hostOf(index) != null;
    }

    @Nullable
    String hostOf(int index) {
        return hosts[Objects.checkIndex(index, count)];
    }

    Vector3d placeOnHost(int index) {
        return read(index, 3, new Vector3d());
    }

    @Override
    public long bytes() {
        return 4L * (values.length + hosts.length);
    }

    @Override
    public Map<String, String> liveValues() {
        return Map.of("Particles", Integer.toString(count));
    }

    private Vector3d read(int index, int offset, Vector3d dest) {
        int at = FLOATS * Objects.checkIndex(index, count) + offset;
        return dest.set(values[at], values[at + 1], values[at + 2]);
    }

    /** Collects the particles of the next step. */
    static final class Builder {
        private final float[] values;
        private final @Nullable String[] hosts;
        private int count;

        Builder(int room) {
            values = new float[FLOATS * room];
            hosts = new String[room];
        }

        void add(Vector3dc position, Vector3dc velocityOrPlace, double age, @Nullable String host) {
            for (int axis = 0; axis < 3; axis++) {
                values[FLOATS * count + axis] = (float) position.get(axis);
                values[FLOATS * count + 3 + axis] = (float) velocityOrPlace.get(axis);
            }
            values[FLOATS * count + 6] = (float) age;
            hosts[count++] = host;
        }

        Cloud build(long steps, double owed) {
            return new Cloud(values, hosts, count, steps, owed);
        }
    }
}
