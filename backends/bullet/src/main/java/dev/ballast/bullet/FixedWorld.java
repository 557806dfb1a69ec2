package dev.ballast.bullet;

import dev.ballast.backend.BodyDefinition;
import dev.ballast.backend.BodyType;
import dev.ballast.backend.ColliderDefinition;
import dev.ballast.geometry.Axes;
import dev.ballast.geometry.MassProperties;
import dev.ballast.geometry.Pose;
import java.util.List;
import org.joml.Vector3d;

/** The body that a joint to the world holds on to. */
final class FixedWorld implements BodyDefinition {
    @Override
    public BodyType type() {
        return BodyType.STATIC;
    }

    @Override
    public List<ColliderDefinition> colliders() {
        return List.of();
    }

    @Override
    public MassProperties mass() {
        return new MassProperties(1, Pose.IDENTITY, new Vector3d(1));
    }

    @Override
    public double gravityScale() {
        return 0;
    }

    @Override
    public double linearDamping() {
        return 0;
    }

    @Override
    public double angularDamping() {
        return 0;
    }

    @Override
    public boolean canSleep() {
        return true;
    }

    @Override
    public Axes lockedPosition() {
        return Axes.NONE;
    }

    @Override
    public Axes lockedRotation() {
        return Axes.NONE;
    }

    @Override
    public boolean ccd() {
        return false;
    }
}
