package dev.ballast.blueprint;

/** Where a joint stands. */
public final class JointState {
    private final double position;
    private final boolean angular;
    private final double gap;
    private final boolean broken;

    JointState(double position, boolean angular, double gap, boolean broken) {
        this.position = position;
        this.angular = angular;
        this.gap = gap;
        this.broken = broken;
    }

    /** Returns the second body's travel along the axis, its distance, or its angle about the axis in (-π, π]. */
    public double position() {
        return position;
    }

    /** Tells whether the position is in radians rather than metres. */
    public boolean isAngular() {
        return angular;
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
        return new JointState(position, angular, gap, true);
    }
}
