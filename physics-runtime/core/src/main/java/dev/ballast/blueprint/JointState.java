package dev.ballast.blueprint;

import dev.ballast.backend.JointAxis;

/** Where a joint stands. */
public final class JointState {
    private final double position;
    private final JointAxis axis;
    private final double gap;
    private final boolean broken;

    JointState(double position, JointAxis axis, double gap, boolean broken) {
        this.position = position;
        this.axis = axis;
        this.gap = gap;
        this.broken = broken;
    }

    /**
     * Returns the second body's travel along the axis, its distance, or its angle about the axis in (-π, π]. It counts as
     * the joint's keys do, so a mirror image has the same.
     */
    public double position() {
        return position;
    }

    /**
     * Returns the axis of the position. On a six-axis joint that is the first which is not locked: along X, about X,
     * along Y, along Z, about Y, about Z.
     */
    public JointAxis axis() {
        return axis;
    }

    /** Tells whether the position is in radians rather than metres. */
    public boolean isAngular() {
        return axis.isAngular();
    }

    /** Returns how far, in metres, the anchors are from where the joint allows. */
    public double gap() {
        return gap;
    }

    public boolean isBroken() {
        return broken;
    }

    /** Returns this state as that of a joint that has broken. */
    public JointState asBroken() {
        return new JointState(position, axis, gap, true);
    }
}
