package dev.ballast.box2d;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.JointDef;
import com.badlogic.gdx.physics.box2d.joints.DistanceJointDef;
import com.badlogic.gdx.physics.box2d.joints.FrictionJointDef;
import com.badlogic.gdx.physics.box2d.joints.PrismaticJointDef;
import com.badlogic.gdx.physics.box2d.joints.RevoluteJointDef;
import com.badlogic.gdx.physics.box2d.joints.RopeJointDef;
import com.badlogic.gdx.physics.box2d.joints.WeldJointDef;
import dev.ballast.backend.JointAxis;
import dev.ballast.backend.JointDefinition;
import dev.ballast.backend.JointKind;
import dev.ballast.backend.Limit;
import java.util.stream.Stream;

/** Chooses the one of Box2D's joints that holds most of a joint's limits, and none that it does not have. */
final class BaseJoint {
    /** A hinge rests up to two degrees beyond its limit, so it is given one less. */
    private static final double HINGE_SLACK = Math.toRadians(1);
    /** Box2D locks a hinge whose limits are within two degrees of their middle. */
    private static final double NARROWEST_HINGE = Math.toRadians(3.1);
    /** Box2D cannot tell which way a shorter rod or rope points. */
    private static final double SHORTEST_ROD = 0.006;

    private final JointDefinition joint;
    private final Ends ends;
    private final Vector2 anchor1;
    private final Vector2 anchor2;
    private final Limit turn;

    BaseJoint(JointDefinition joint, Ends ends) {
        this.joint = joint;
        this.ends = ends;
        anchor1 = Floats.of(ends.frame1.position());
        anchor2 = Floats.of(ends.frame2.position());
        turn = joint.limit(JointAxis.ANGULAR_Z);
    }

    JointDef definition() {
        if (joint.kind() == JointKind.DISTANCE) {
            Limit distance = joint.distance();
            return distance.max() < SHORTEST_ROD ? hinge() : distance.isLocked() ? rod() : rope();
        }
        if (lockedSlides() == 0) {
            // It has no strength: it makes the bodies sleep together, and can stop them colliding.
            return new FrictionJointDef();
        }
        if (lockedSlides() == 2) {
            return turn.isLocked() ? weld() : hinge();
        }
        JointAxis slide = joint.limit(JointAxis.LINEAR_X).isLocked() ? JointAxis.LINEAR_Y : JointAxis.LINEAR_X;
        Vector2 axis = Floats.of(slide == JointAxis.LINEAR_X ? ends.frame1.rotate(1, 0) : ends.frame1.rotate(0, 1));
        return turn.isLocked() ? slider(axis, joint.limit(slide)) : Rail.along(axis, anchor1, anchor2);
    }

    /** Tells whether the angle needs nothing more. */
    boolean holdsAngle() {
        return turn.isFree()
                || (turn.isLocked() ? lockedSlides() > 0 : lockedSlides() == 2 && turn.max() > NARROWEST_HINGE);
    }

    private long lockedSlides() {
        return Stream.of(JointAxis.LINEAR_X, JointAxis.LINEAR_Y)
                .filter(axis -> joint.limit(axis).isLocked())
                .count();
    }

    private JointDef weld() {
        WeldJointDef weld = new WeldJointDef();
        weld.localAnchorA.set(anchor1);
        weld.localAnchorB.set(anchor2);
        weld.referenceAngle = Floats.of(ends.reference);
        return weld;
    }

    private JointDef hinge() {
        RevoluteJointDef hinge = new RevoluteJointDef();
        hinge.localAnchorA.set(anchor1);
        hinge.localAnchorB.set(anchor2);
        hinge.referenceAngle = Floats.of(ends.reference);
        if (!turn.isFree() && holdsAngle()) {
            hinge.enableLimit = true;
            hinge.lowerAngle = Floats.of(turn.min() + HINGE_SLACK);
            hinge.upperAngle = Floats.of(turn.max() - HINGE_SLACK);
        }
        return hinge;
    }

    private JointDef slider(Vector2 axis, Limit travel) {
        PrismaticJointDef slider = new PrismaticJointDef();
        slider.localAnchorA.set(anchor1);
        slider.localAnchorB.set(anchor2);
        slider.localAxisA.set(axis);
        slider.referenceAngle = Floats.of(ends.reference);
        slider.enableLimit = !travel.isFree();
        slider.lowerTranslation = Floats.of(travel.min());
        slider.upperTranslation = Floats.of(travel.max());
        return slider;
    }

    private JointDef rod() {
        DistanceJointDef rod = new DistanceJointDef();
        rod.localAnchorA.set(anchor1);
        rod.localAnchorB.set(anchor2);
        rod.length = Floats.of(joint.distance().max());
        return rod;
    }

    private JointDef rope() {
        RopeJointDef rope = new RopeJointDef();
        rope.localAnchorA.set(anchor1);
        rope.localAnchorB.set(anchor2);
        rope.maxLength = Floats.of(joint.distance().max());
        return rope;
    }
}
