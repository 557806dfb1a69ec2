package dev.ballast.box2d;

import com.badlogic.gdx.physics.box2d.Body;
import com.badlogic.gdx.physics.box2d.MassData;
import dev.ballast.backend.BodyDefinition;
import dev.ballast.backend.BodyType;
import dev.ballast.geometry.MassProperties;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** How a body answers forces, held within what Box2D's floats can multiply. An inverse of 0 does not give way. */
record Inertia(double centreX, double centreY, double inverseMass, double inverseMoment, double gravityScale) {
    static final Inertia IMMOVABLE = new Inertia(0, 0, 0, 0, 0);

    /** A pin alone gives under a heavy load, so a body that may only turn is also made this much heavier. */
    private static final double PINNED = 1e6;

    static Inertia of(BodyDefinition body) {
        if (body.type() == BodyType.STATIC) {
            return IMMOVABLE;
        }
        MassProperties mass = body.mass();
        Vector3dc centre = mass.frame().position();
        if (body.type() == BodyType.KINEMATIC) {
            return new Inertia(centre.x(), centre.y(), 0, 0, 0);
        }
        Vector3d axis = mass.frame().rotation().transformInverse(new Vector3d(0, 0, 1));
        double moment = Floats.between(axis.mul(axis).dot(mass.inertia()), 1e-13, 1e18);
        boolean pinned = body.lockedPosition().x() && body.lockedPosition().y();
        return new Inertia(
                centre.x(),
                centre.y(),
                1 / Floats.between(mass.mass() * (pinned ? PINNED : 1), 1e-9, 1e15),
                body.lockedRotation().z() ? 0 : 1 / moment,
                pinned ? 0 : body.gravityScale());
    }

    void applyTo(Body body) {
        if (inverseMass > 0) {
            MassData data = new MassData();
            data.mass = (float) (1 / inverseMass);
            data.I = inverseMoment == 0 ? 0 : (float) (1 / inverseMoment);
            body.setMassData(data);
        }
    }
}
