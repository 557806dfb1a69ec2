package dev.ballast.box2d;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.Body;
import com.badlogic.gdx.physics.box2d.Joint;
import com.badlogic.gdx.physics.box2d.JointDef;
import com.badlogic.gdx.physics.box2d.joints.RevoluteJointDef;
import dev.ballast.geometry.Axes;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.jspecify.annotations.Nullable;

/** Keeps a centre of mass from moving along X, Y or both, by a joint to the ground: Box2D can lock only turning. */
final class AxisLock {
    private final Axes axes;
    private final Body ground;
    private final Body body;
    private double x;
    private double y;
    private @Nullable Joint joint;

    AxisLock(Axes axes, Body ground, Body body) {
        this.axes = axes;
        this.ground = ground;
        this.body = body;
    }

    void holdAt(Vector2dc centre) {
        x = centre.x();
        y = centre.y();
        if (joint != null) {
            body.getWorld().destroyJoint(joint);
        }
        JointDef definition = axes.x() && axes.y() ? pin(centre) : rail(centre);
        definition.bodyA = ground;
        definition.bodyB = body;
        joint = body.getWorld().createJoint(definition);
    }

    /** Takes out the little that the joint let through. */
    void restrain(Vector2d centre, Vector2d velocity) {
        if (axes.x()) {
            centre.x = x;
            velocity.x = 0;
        }
        if (axes.y()) {
            centre.y = y;
            velocity.y = 0;
        }
    }

    private static JointDef pin(Vector2dc centre) {
        RevoluteJointDef pin = new RevoluteJointDef();
        pin.localAnchorA.set(Floats.of(centre));
        return pin;
    }

    private JointDef rail(Vector2dc centre) {
        return Rail.along(axes.x() ? new Vector2(0, 1) : new Vector2(1, 0), Floats.of(centre), new Vector2());
    }
}
