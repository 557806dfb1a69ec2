package dev.ballast.jolt;

import com.github.stephengold.joltjni.ConeConstraintSettings;
import com.github.stephengold.joltjni.SixDofConstraintSettings;
import com.github.stephengold.joltjni.TwoBodyConstraintSettings;
import com.github.stephengold.joltjni.enumerate.EAxis;
import com.github.stephengold.joltjni.enumerate.EConstraintSpace;
import dev.ballast.backend.JointAxis;
import dev.ballast.backend.JointDefinition;
import dev.ballast.geometry.Pose;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.joml.Vector3d;

/**
 * Fits a joint to bodies whose rotation is locked. Jolt drops angles that it solves together once a body cannot turn
 * about one of them, and those that it solves one by one it never brings back once they have strayed. Where it holds an
 * angle that the locks hold already, it divides rounding by rounding, which freezes the other angles.
 */
final class LockedTurns {
    /** Just too wide for Jolt to take for a lock, so that it does nothing unless it is reached. */
    private static final double SLACK = 1.2 * JointSettings.NARROWEST_ANGLE;

    /** The farther apart two pins are, in radii of gyration, the less each undoes the other's work. */
    private static final double PIN_SPACING = 4;

    private final JointEnds ends;
    private final JointDefinition joint;

    LockedTurns(JointEnds ends) {
        this.ends = ends;
        joint = ends.definition();
    }

    SixDofConstraintSettings holder() {
        SixDofConstraintSettings settings = JointSettings.sixAxes(joint, ends.local1(), ends.local2());
        if (joint.limit(JointAxis.ANGULAR_X).isLocked()) {
            // A limit that is narrow enough to be a lock, but is not declared one, parts the three angles.
            limit(settings, JointAxis.ANGULAR_X, JointSettings.NARROWEST_ANGLE / 2);
        }
        heldByLocks().forEach(axis -> limit(settings, axis, SLACK));
        if (isHingeOrWeld()) {
            settings.makeFreeAxis(EAxis.RotationY);
            settings.makeFreeAxis(EAxis.RotationZ);
        }
        return settings;
    }

    /** Returns the joint's locked angles that the bodies cannot turn about anyway. */
    List<JointAxis> heldByLocks() {
        Pose frame = ends.world1();
        return Stream.of(JointAxis.values())
                .filter(axis -> axis.isAngular() && joint.limit(axis).max() < JointSettings.NARROWEST_ANGLE)
                .filter(axis -> axis == JointAxis.ANGULAR_X || !isHingeOrWeld())
                .filter(axis ->
                        ends.cannotTurnAbout(frame.rotate(new Vector3d().setComponent(axis.component(), 1)), SLACK / 2))
                .toList();
    }

    /** Returns a second pin on a hinge's axis, which holds that in place of two angles, with a cone across it for the limit. */
    Optional<TwoBodyConstraintSettings> secondPin() {
        if (!isHingeOrWeld()) {
            return Optional.empty();
        }
        ConeConstraintSettings cone = new ConeConstraintSettings();
        cone.setSpace(EConstraintSpace.LocalToBodyCOM);
        cone.setPoint1(JoltMath.location(ends.local1().transform(toSecondPin())));
        cone.setPoint2(JoltMath.location(ends.local2().transform(toSecondPin())));
        cone.setTwistAxis1(JoltMath.axisY(ends.local1()));
        cone.setTwistAxis2(JoltMath.axisY(ends.local2()));
        cone.setHalfConeAngle((float) Math.max(
                SLACK, Math.min(Math.PI, joint.limit(JointAxis.ANGULAR_X).max())));
        return Optional.of(cone);
    }

    /** Returns the way from the anchor to the second pin, in either frame. */
    Vector3d toSecondPin() {
        return new Vector3d(PIN_SPACING * ends.radiusOfGyration(), 0, 0);
    }

    private boolean isHingeOrWeld() {
        return Stream.of(JointAxis.values())
                .allMatch(
                        axis -> axis == JointAxis.ANGULAR_X || joint.limit(axis).isLocked());
    }

    private static void limit(SixDofConstraintSettings settings, JointAxis axis, double reach) {
        settings.setLimitedAxis(Motors.engineAxis(axis), (float) -reach, (float) reach);
    }
}
