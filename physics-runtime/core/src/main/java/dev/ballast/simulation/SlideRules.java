package dev.ballast.simulation;

import org.joml.Vector3dc;

/** What a shape that {@linkplain Queries#moveAndSlide moves and slides} can stand on and get over. It is immutable. */
public final class SlideRules {
    /** Stands on slopes up to 45°, climbs no step, and does not keep to the ground. */
    public static final SlideRules PLAIN = new SlideRules(Math.PI / 4, 0, 0);

    private final double slopeLimit;
    private final double stepHeight;
    private final double snap;

    private SlideRules(double slopeLimit, double stepHeight, double snap) {
        if (!(slopeLimit >= 0 && slopeLimit < Math.PI / 2 && stepHeight >= 0 && snap >= 0 && stepHeight + snap < 1e6)) {
            throw new IllegalArgumentException(
                    "A slope limit must be under a right angle, and a step and a snap finite. None can be negative.");
        }
        this.slopeLimit = slopeLimit;
        this.stepHeight = stepHeight;
        this.snap = snap;
    }

    /** Sets the steepest ground, in radians. What is steeper is a wall. */
    public SlideRules withSlopeLimit(double radians) {
        return new SlideRules(radians, stepHeight, snap);
    }

    /** Sets the highest step that it walks up. */
    public SlideRules withStepHeight(double metres) {
        return new SlideRules(slopeLimit, metres, snap);
    }

    /** Sets how far it follows ground that falls away under it. A move that leads upward leaves the ground. */
    public SlideRules withSnap(double metres) {
        return new SlideRules(slopeLimit, stepHeight, metres);
    }

    /** Tells whether a surface with this unit normal is level enough to stand on. */
    public boolean isLevel(Vector3dc normal) {
        return normal.y() >= Math.cos(slopeLimit) - 1e-4;
    }

    double stepHeight() {
        return stepHeight;
    }

    double snap() {
        return snap;
    }
}
