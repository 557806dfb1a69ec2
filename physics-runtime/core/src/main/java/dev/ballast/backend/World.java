package dev.ballast.backend;

import java.util.function.IntPredicate;
import org.joml.Quaterniondc;
import org.joml.Vector3dc;

/**
 * One engine's running world, used by one thread at a time. The runtime gives bodies, colliders and joints small,
 * separately counted ids that start at 0, so an array can be indexed by them, and reuses an id after its removal. A
 * live edit removes a body and adds it again under the same ids, so nothing here needs to change in place.
 *
 * <p>A 2D world takes no notice of Z, is given only turns about Z, and reports 0 for what it does not have.
 *
 * <p>Apart from {@link #readWarnings}, the default methods are called only on a backend that declares the {@link Capability} that they serve.
 */
public interface World extends AutoCloseable {
    /** Sets gravity, in m/s². It is called before the first step. The runtime does the waking. */
    void setGravity(Vector3dc gravity);

    /** Adds a body with its colliders. It is asleep if the state says so. */
    void addBody(int id, BodyDefinition definition, BodyState state);

    /** Removes a body, whose joints are already gone. The runtime wakes what rested on it. */
    void removeBody(int id);

    /** Puts a kinematic or dynamic body in a new state, at once and with no sweep, waking it unless that is asleep. */
    void setState(int id, BodyState state);

    /**
     * Advances by {@link WorldSettings#stepSeconds()}. A kinematic body moves by its velocities and keeps them. A body
     * may sleep only after it has stayed under about 0.05 m/s for half a second or more; the runtime wakes one that was still
     * on its way.
     */
    void step();

    /**
     * Reports each dynamic and kinematic body that is awake, and once more each that has fallen asleep since the last
     * call. The cost should follow their number, not that of the sleepers. Kinematic bodies at rest may be left out.
     */
    void readMotion(MotionSink sink);

    /**
     * Reports each pair of colliders that touched in the last step (a gap under 5 mm, or an impulse) and has a dynamic
     * side, where a side was awake during that step. Reporting a pair twice, or a sleeping one, does no harm.
     */
    default void readTouching(PairSink sink) {}

    /**
     * Reports the contact of a pair that the last {@link #readTouching} named. The runtime asks when a contact starts,
     * when its bodies fall asleep, when a user wants to know, and after every substep; always before it changes the world again, other than to wake a body where it is.
     */
    default void readContact(int colliderA, int colliderB, ContactSink sink) {}

    /** Adds a joint between two bodies that are in the world, or a body and the fixed world. One side is dynamic. */
    default void addJoint(int id, JointDefinition definition) {
        throw new UnsupportedOperationException("This backend has no joints.");
    }

    /** Removes a joint, with its drives. */
    default void removeJoint(int id) {
        throw new UnsupportedOperationException("This backend has no joints.");
    }

    /**
     * Sets what pushes a joint's axis from the next step on; at first nothing does. A linear axis is one of the first
     * frame's, and on a distance joint X is the line between the anchors. An angular axis is one of the second frame's. A
     * positive force moves the second body the positive way, and the first one the other. It is called before each step in
     * which the drive differs, and must neither wake the bodies nor keep them from sleeping.
     */
    default void setDrive(int joint, JointAxis axis, Drive drive) {
        throw new UnsupportedOperationException("This backend has no motors.");
    }

    /**
     * Reports all that a joint did to its second body in the last step, limits and drives included. It may be called for any
     * joint that was awake in that step, any number of times, and must change nothing.
     */
    default void readLoad(int joint, LoadSink sink) {
        throw new UnsupportedOperationException("This backend reports no loads.");
    }

    /** Stops two colliders of different bodies from touching, until either's body is removed. It needs {@link Capability#LAYERS}. */
    default void ignore(int colliderA, int colliderB) {
        throw new UnsupportedOperationException("This backend has no layers.");
    }

    /**
     * Reports the nearest hit of a ray, if any, among the accepted colliders as they stand now, also before the first step.
     * It passes through a solid that it starts in, hits a mesh or a chain from either side, and changes nothing.
     */
    default void castRay(
            Vector3dc origin, Vector3dc unitDirection, double maxDistance, IntPredicate acceptsCollider, RaySink sink) {
        throw new UnsupportedOperationException("This backend casts no rays.");
    }

    /** Returns all that the engine carries from one step to the next. */
    default byte[] saveState() {
        throw new UnsupportedOperationException("This backend has no snapshots.");
    }

    /**
     * Takes up a saved state, so that this world goes on exactly as the saved one did. This world is new, and has the same
     * settings, bodies, joints, drives and ignored pairs under the same ids, though they may have come in another order.
     *
     * @return false, having changed nothing, if the state does not fit
     */
    default boolean restoreState(byte[] state) {
        throw new UnsupportedOperationException("This backend has no snapshots.");
    }

    /** Reports each collider in the world that the engine could not build as it was defined. The user sees a warning on it. */
    default void readWarnings(WarningSink sink) {}

    /** Frees all that the world holds, bodies and joints included, and leaves nothing running. */
    @Override
    void close();

    /** Takes the state of bodies. It copies the vectors, so a backend can reuse them. */
    @FunctionalInterface
    interface MotionSink {
        /** Takes the pose of the body's origin, and the velocities of its centre of mass, in world space. */
        void moved(
                int body,
                Vector3dc position,
                Quaterniondc rotation,
                Vector3dc linearVelocity,
                Vector3dc angularVelocity,
                boolean sleeping);
    }

    /** Takes pairs of colliders, in any order. */
    @FunctionalInterface
    interface PairSink {
        void touching(int colliderA, int colliderB);
    }

    /** Takes one contact. It copies the vectors. */
    @FunctionalInterface
    interface ContactSink {
        /** Takes the deepest point, the unit normal that points at A, and the pair's whole normal impulse in the last step, in N·s. */
        void contact(Vector3dc point, Vector3dc normal, double impulse);
    }

    /** Takes a joint's load. */
    @FunctionalInterface
    interface LoadSink {
        /** Takes the size of the force, in N, and of the torque about the second anchor, in N·m. */
        void load(double force, double torque);
    }

    /** Takes a ray's hit. It copies the vector. */
    @FunctionalInterface
    interface RaySink {
        /** Takes the collider, the distance along the ray in metres, and the unit normal on the side that the ray came from. */
        void hit(int collider, double distance, Vector3dc normal);
    }

    /** Takes what a backend has to say about colliders. */
    @FunctionalInterface
    interface WarningSink {
        /** Takes whole sentences that say what the engine does instead, and what the user can do about it. */
        void warn(int collider, String message);
    }
}
