package dev.ballast.bullet;

import dev.ballast.backend.BodyDefinition;
import dev.ballast.backend.BodyType;
import dev.ballast.backend.ColliderDefinition;
import dev.ballast.backend.Drive;
import dev.ballast.geometry.Axes;
import dev.ballast.geometry.MassProperties;
import java.util.List;
import org.joml.Vector3d;

/** A body in the terms that make Bullet treat it as it was defined. */
final class FittedBody implements BodyDefinition {
    /**
     * The unit of mass, and so of force and impulse, in kilograms. Bullet solves no contact of a body of more than
     * 10⁷ units with scenery. A power of two changes no rounding.
     */
    static final double MASS_UNIT = 256;

    private final BodyDefinition body;
    private final MassProperties mass;
    private final double gravityScale;

    FittedBody(BodyDefinition body, double stepSeconds) {
        this.body = body;
        MassProperties real = body.mass();
        mass = new MassProperties(
                real.mass() / MASS_UNIT, real.frame(), real.inertia().div(MASS_UNIT, new Vector3d()));
        // Bullet damps before it adds gravity.
        gravityScale =
                AxisLocks.isPinned(body) ? 0 : body.gravityScale() * Math.exp(-body.linearDamping() * stepSeconds);
    }

    static Drive inUnits(Drive drive) {
        return Drive.of(
                drive.offset(),
                drive.speed(),
                drive.stiffness() / MASS_UNIT,
                drive.damping() / MASS_UNIT,
                drive.maxForce() / MASS_UNIT);
    }

    @Override
    public MassProperties mass() {
        return mass;
    }

    @Override
    public double gravityScale() {
        return gravityScale;
    }

    @Override
    public BodyType type() {
        return body.type();
    }

    @Override
    public List<ColliderDefinition> colliders() {
        return body.colliders();
    }

    @Override
    public double linearDamping() {
        return body.linearDamping();
    }

    @Override
    public double angularDamping() {
        return body.angularDamping();
    }

    @Override
    public boolean canSleep() {
        return body.canSleep();
    }

    @Override
    public Axes lockedPosition() {
        return body.lockedPosition();
    }

    @Override
    public Axes lockedRotation() {
        return body.lockedRotation();
    }

    @Override
    public boolean ccd() {
        return body.ccd();
    }
}
