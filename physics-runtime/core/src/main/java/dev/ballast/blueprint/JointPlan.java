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

    String body2();

    /** Returns the first frame, in its body's space or in the world. */
    Pose frame1();

    /** Returns the second frame, in its body's space. */
    Pose frame2();

    /** Returns a limit as authored. In 3D, those about Y and Z are the half-angles of the swing cone. */
    Limit limit(JointAxis axis);

    /** Returns the least and the greatest distance between the anchors; free except on a distance joint. */
    Limit distance();

    boolean collideConnected();

    /** Returns the joint's state with its bodies at these poses; the fixed world's is {@link Pose#IDENTITY}. */
    JointState measure(Pose body1, Pose body2);
}
