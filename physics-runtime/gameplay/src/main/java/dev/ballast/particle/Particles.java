package dev.ballast.particle;

import org.joml.Vector3d;

/** An emitter's living particles at one moment, the oldest first, in world space. It is immutable, and only the runtime implements it. */
public interface Particles {
    int count();

    /** Puts a particle's position, in metres, into {@code dest}, and returns that. */
    Vector3d position(int index, Vector3d dest);

    /** Puts a particle's velocity, in m/s, into {@code dest}, and returns that. One that is stuck has none. */
    Vector3d velocity(int index, Vector3d dest);

    /** Returns the seconds since it was born. */
    double age(int index);

    boolean isStuck(int index);
}
