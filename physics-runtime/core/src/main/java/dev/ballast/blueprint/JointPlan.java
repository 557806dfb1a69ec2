package dev.ballast.blueprint;

import dev.ballast.backend.JointAxis;
import dev.ballast.backend.JointKind;
import dev.ballast.backend.Limit;
import dev.ballast.geometry.Dimension;
import dev.ballast.geometry.Pose;
import java.util.Optional;

/** A joint as authored: two frames, whose X is the joint's axis and which coincide at position zero, and limits. */
public sealed interface JointPlan permits PlannedJoint {
    /** Returns the id of the joint's entity. */
    String id();

    JointKind kind();

    Dimension dimension();

    /** Returns the id of the first body; nothing for the fixed world. */
    Optional<String> body1();

    /** Returns the id of the second body. */
    String body2();

    /** Returns the first frame, in its body's space or in the world. */
    Pose frame1();

    /** Returns the second frame, in its body's space. */
    Pose frame2();

    /** Returns a limit in the frames. In 3D, those about Y and Z bound the swing cone; a 2D joint turns about Z. */
    Limit limit(JointAxis axis);

    /**
     * Tells whether an axis counts the other way round from its keys, so that its limit and its motor are theirs negated.
     * Frames are always right-handed, so three axes of a mirrored joint do. So does a 2D ball joint about -Z.
     */
    boolean isReversed(JointAxis axis);

    /** Returns the least and the greatest distance between the anchors, in metres; free except on a distance joint. */
    Limit distance();

    /** Returns an axis's motor. On a distance joint, X stands for the line between the anchors. */
    Motor motor(JointAxis axis);

    /** Returns the force or torque that it takes to move an axis, in N or N·m. */
    double friction(JointAxis axis);

    /** Returns how far an axis's limit gives under load, in m/N or rad/(N·m); 0 for a hard one. */
    double compliance(JointAxis axis);

    /** Returns the force that breaks it, in N, which may be infinite. */
    double breakForce();

    /** Returns the torque that breaks it, in N·m, which may be infinite. */
    double breakTorque();

    /** Tells whether its two bodies still collide. */
    boolean collideConnected();

    /** Returns the second frame in the first, with the bodies at these poses. */
    Pose relativePose(Pose body1, Pose body2);

    /** Returns a {@link #relativePose} with each travel, the twist and the swing cut back to what the limits allow. */
    Pose nearestAllowed(Pose relative);

    /** Returns the joint's state with its bodies at these poses; the fixed world's is {@link Pose#IDENTITY}. */
    JointState measure(Pose body1, Pose body2);
}
