package dev.ballast.jolt;

import com.github.stephengold.joltjni.DistanceConstraintSettings;
import com.github.stephengold.joltjni.HingeConstraintSettings;
import com.github.stephengold.joltjni.SixDofConstraintSettings;
import com.github.stephengold.joltjni.SliderConstraintSettings;
import com.github.stephengold.joltjni.TwoBodyConstraintSettings;
import com.github.stephengold.joltjni.enumerate.EConstraintSpace;
import com.github.stephengold.joltjni.enumerate.ESwingType;
import dev.ballast.backend.JointAxis;
import dev.ballast.backend.JointDefinition;
import dev.ballast.backend.JointKind;
import dev.ballast.backend.Limit;
import dev.ballast.geometry.Pose;

/** Chooses and fills in Jolt's settings for a joint. Frames are relative to each body's centre of mass. */
final class JointSettings {
    /** Jolt takes an angle's limit that reaches less far than this for a lock. */
    static final double NARROWEST_ANGLE = Math.toRadians(0.5);

    private JointSettings() {}

    static TwoBodyConstraintSettings of(JointEnds ends) {
        JointDefinition joint = ends.definition();
        Pose frame1 = ends.local1();
        Pose frame2 = ends.local2();
        Limit turn = joint.limit(JointAxis.ANGULAR_X);
        Limit travel = joint.limit(JointAxis.LINEAR_X);
        if (joint.kind() == JointKind.DISTANCE) {
            return distance(joint.distance(), frame1, frame2);
        }
        if (ends.hasLockedRotation()) {
            return new LockedTurns(ends).holder();
        }
        // Jolt's hinge and slider solve their locked axes together, and so are stiffer, but need room to move.
        if (joint.kind() == JointKind.REVOLUTE && !turn.isLocked()) {
            return hinge(turn, frame1, frame2);
        }
        if (joint.kind() == JointKind.PRISMATIC && !travel.isLocked()) {
            return slider(travel, frame1, frame2);
        }
        return sixAxes(joint, frame1, frame2);
    }

    private static TwoBodyConstraintSettings distance(Limit distance, Pose frame1, Pose frame2) {
        DistanceConstraintSettings settings = new DistanceConstraintSettings();
        settings.setSpace(EConstraintSpace.LocalToBodyCOM);
        settings.setPoint1(JoltMath.location(frame1.position()));
        settings.setPoint2(JoltMath.location(frame2.position()));
        settings.setMinDistance((float) Math.max(0, distance.min()));
        settings.setMaxDistance((float) Math.min(Float.MAX_VALUE, distance.max()));
        return settings;
    }

    private static TwoBodyConstraintSettings hinge(Limit turn, Pose frame1, Pose frame2) {
        HingeConstraintSettings settings = new HingeConstraintSettings();
        settings.setSpace(EConstraintSpace.LocalToBodyCOM);
        settings.setPoint1(JoltMath.location(frame1.position()));
        settings.setPoint2(JoltMath.location(frame2.position()));
        settings.setHingeAxis1(JoltMath.axisX(frame1));
        settings.setHingeAxis2(JoltMath.axisX(frame2));
        settings.setNormalAxis1(JoltMath.axisY(frame1));
        settings.setNormalAxis2(JoltMath.axisY(frame2));
        if (!turn.isFree()) {
            settings.setLimitsMin((float) turn.min());
            settings.setLimitsMax((float) turn.max());
        }
        return settings;
    }

    private static TwoBodyConstraintSettings slider(Limit travel, Pose frame1, Pose frame2) {
        SliderConstraintSettings settings = new SliderConstraintSettings();
        settings.setSpace(EConstraintSpace.LocalToBodyCOM);
        settings.setPoint1(JoltMath.location(frame1.position()));
        settings.setPoint2(JoltMath.location(frame2.position()));
        settings.setSliderAxis1(JoltMath.axisX(frame1));
        settings.setSliderAxis2(JoltMath.axisX(frame2));
        settings.setNormalAxis1(JoltMath.axisY(frame1));
        settings.setNormalAxis2(JoltMath.axisY(frame2));
        if (!travel.isFree()) {
            settings.setLimitsMin((float) travel.min());
            settings.setLimitsMax((float) travel.max());
        }
        return settings;
    }

    /** Returns settings that hold nothing. */
    static SixDofConstraintSettings free(Pose frame1, Pose frame2) {
        SixDofConstraintSettings settings = new SixDofConstraintSettings();
        settings.setSpace(EConstraintSpace.LocalToBodyCOM);
        settings.setSwingType(ESwingType.Cone);
        settings.setPosition1(JoltMath.location(frame1.position()));
        settings.setPosition2(JoltMath.location(frame2.position()));
        settings.setAxisX1(JoltMath.axisX(frame1));
        settings.setAxisX2(JoltMath.axisX(frame2));
        settings.setAxisY1(JoltMath.axisY(frame1));
        settings.setAxisY2(JoltMath.axisY(frame2));
        return settings;
    }

    static SixDofConstraintSettings sixAxes(JointDefinition joint, Pose frame1, Pose frame2) {
        SixDofConstraintSettings settings = free(frame1, frame2);
        for (JointAxis axis : JointAxis.values()) {
            Limit limit = joint.limit(axis);
            if (limit.isLocked()) {
                settings.makeFixedAxis(Motors.engineAxis(axis));
            } else if (!limit.isFree()) {
                settings.setLimitedAxis(Motors.engineAxis(axis), (float) limit.min(), (float) limit.max());
            }
        }
        return settings;
    }
}
