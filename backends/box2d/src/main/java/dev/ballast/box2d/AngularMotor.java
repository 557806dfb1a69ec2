package dev.ballast.box2d;

import com.badlogic.gdx.physics.box2d.joints.MotorJoint;
import com.badlogic.gdx.physics.box2d.joints.MotorJointDef;
import org.jspecify.annotations.Nullable;

/** Turns one body against the other at a given speed, and holds nothing else: Box2D's motor joint with no force. */
final class AngularMotor {
    /** The joint closes this share of its angle's error in a solve. A small share keeps rounding out of the speed. */
    private static final float GAIN = 0.01f;

    private final Ends ends;
    private @Nullable MotorJoint joint;

    AngularMotor(Ends ends) {
        this.ends = ends;
    }

    void run(double speed, double maxTorque, double seconds) {
        if (joint == null) {
            MotorJointDef definition = new MotorJointDef();
            definition.maxForce = 0;
            definition.correctionFactor = GAIN;
            joint = (MotorJoint) ends.create(definition, true);
        }
        joint.setAngularOffset(Floats.of(ends.turn() + speed * seconds / GAIN));
        joint.setMaxTorque(Floats.of(maxTorque));
    }

    /** Returns the angular impulse of the last solve. */
    double impulse() {
        return joint == null ? 0 : joint.getReactionTorque(1);
    }

    void addTo(Load load) {
        load.add(joint);
    }

    void stop() {
        ends.destroy(joint);
        joint = null;
    }
}
