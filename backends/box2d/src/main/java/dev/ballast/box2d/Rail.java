package dev.ballast.box2d;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.JointDef;
import com.badlogic.gdx.physics.box2d.joints.WheelJointDef;

/** Box2D's wheel joint without its spring: it keeps a point on a line, and lets the body turn. */
final class Rail {
    /** At 0 Hz, Box2D never sets the spring's levers but still multiplies by them, and what lay in that memory may be NaN. */
    private static final float IMPERCEPTIBLE_HERTZ = 1e-6f;

    private Rail() {}

    static JointDef along(Vector2 axis, Vector2 anchorA, Vector2 anchorB) {
        WheelJointDef rail = new WheelJointDef();
        rail.localAnchorA.set(anchorA);
        rail.localAnchorB.set(anchorB);
        rail.localAxisA.set(axis);
        rail.frequencyHz = IMPERCEPTIBLE_HERTZ;
        rail.dampingRatio = 0;
        return rail;
    }
}
