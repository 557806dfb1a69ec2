package dev.ballast.formats.internal.nodes;

import dev.ballast.backend.Limit;
import java.util.Optional;

/**
 * What a joint lets one axis do.
 *
 * @param compliance how far its limit gives under a unit of load
 */
record Freedom(Limit limit, double compliance, Optional<Drive> drive) {
    static final Freedom FREE = new Freedom(Limit.FREE, 0, Optional.empty());

    /** A damped spring, as in glTF. */
    record Drive(double maxForce, double target, double speed, double stiffness, double damping) {
        /** Tells whether the motor of a hinge or a slider, which has a target or a speed, can be it. */
        boolean isSimple() {
            return stiffness == 0 || speed == 0;
        }

        /** Tells whether it gives its whole force within 1 mm/s of its speed, which is how the file says to hold that exactly. */
        boolean isRigid() {
            return stiffness == 0 && damping >= 999 * maxForce;
        }
    }

    boolean isPinned() {
        return limit.isLocked() && limit.min() == 0;
    }

    boolean isEven() {
        return !limit.isLocked() && limit.min() == -limit.max();
    }

    Freedom reversed() {
        return new Freedom(
                new Limit(0 - limit.max(), 0 - limit.min()),
                compliance,
                drive.map(it -> new Drive(it.maxForce, 0 - it.target, 0 - it.speed, it.stiffness, it.damping)));
    }
}
