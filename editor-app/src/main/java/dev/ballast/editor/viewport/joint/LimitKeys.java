package dev.ballast.editor.viewport.joint;

import dev.ballast.backend.JointAxis;
import dev.ballast.backend.JointKind;
import dev.ballast.blueprint.JointPlan;
import dev.ballast.component.Joint;
import dev.ballast.component.SixDof;
import dev.ballast.geometry.Dimension;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Interval;
import dev.ballast.scene.Property;
import org.joml.Vector2d;
import org.joml.Vector2dc;

/** Writes the limit of one of a joint's six axes to the key that its kind keeps it in. */
record LimitKeys(JointPlan joint, Entity entity) {
    /** Tells whether an axis has one number for both its ends. */
    boolean isSwing(JointAxis axis) {
        return joint.kind() == JointKind.SPHERICAL
                && (joint.dimension() == Dimension.TWO_D
                        ? Math.abs(outOfPlane()) < Math.sqrt(0.5)
                        : axis != JointAxis.ANGULAR_X);
    }

    Property<?> keyOf(JointAxis axis) {
        return isSwing(axis) ? Joint.SWING_LIMIT : intervalOf(axis);
    }

    /** Sets a swing's half-angle. A round cone stays round, unless this axis is to change alone. */
    Entity withSwing(Entity target, JointAxis axis, double angle, boolean alone) {
        Vector2dc old = entity.find(Joint.SWING_LIMIT).orElse(new Vector2d(angle));
        Vector2d swing = old.x() == old.y() && !alone
                ? new Vector2d(angle)
                : new Vector2d(old).setComponent(axis.component() - 1, angle);
        return target.with(Joint.SWING_LIMIT, swing);
    }

    Entity withRange(Entity target, JointAxis axis, double min, double max) {
        return target.with(
                intervalOf(axis), joint.isReversed(axis) ? new Interval(0 - max, 0 - min) : new Interval(min, max));
    }

    private Property<Interval> intervalOf(JointAxis axis) {
        return switch (joint.kind()) {
            case SIX_DOF -> SixDof.limit(axis);
            case SPHERICAL -> Joint.TWIST_LIMITS;
            default -> Joint.LIMITS;
        };
    }

    private double outOfPlane() {
        return entity.get(Joint.AXIS).z() / entity.get(Joint.AXIS).length();
    }
}
