package dev.ballast.contract.engine;

import dev.ballast.backend.BodyDefinition;
import dev.ballast.backend.BodyType;
import dev.ballast.backend.ColliderDefinition;
import dev.ballast.backend.Material;
import dev.ballast.geometry.Axes;
import dev.ballast.geometry.MassProperties;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Shape;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;

/** A body to hand to an engine: by default of 1 kg, with the inertia of a unit box. */
final class TestBody implements BodyDefinition {
    static final Shape CUBE = box(0.5, 0.5, 0.5);

    record Part(int id, Shape shape, Pose pose, Material material, int layers, int collidesWith)
            implements ColliderDefinition {}

    private final BodyType type;
    private final List<ColliderDefinition> colliders = new ArrayList<>();
    private MassProperties mass = new MassProperties(1, Pose.IDENTITY, new Vector3d(1 / 6.0));
    private double gravityScale = 1;
    private double damping;

    TestBody(BodyType type) {
        this.type = type;
    }

    static Shape box(double halfX, double halfY, double halfZ) {
        return new Shape.Box(new Vector3d(halfX, halfY, halfZ));
    }

    TestBody with(int id, Shape shape) {
        return with(id, shape, Pose.IDENTITY, Material.of(0.5, 0));
    }

    TestBody with(int id, Shape shape, Pose pose, Material material) {
        colliders.add(new Part(id, shape, pose, material, 1, -1));
        return this;
    }

    TestBody weighing(MassProperties newMass) {
        mass = newMass;
        return this;
    }

    TestBody weightless() {
        gravityScale = 0;
        return this;
    }

    TestBody damped(double newDamping) {
        damping = newDamping;
        return this;
    }

    @Override
    public BodyType type() {
        return type;
    }

    @Override
    public List<ColliderDefinition> colliders() {
        return colliders;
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
    public double linearDamping() {
        return damping;
    }

    @Override
    public double angularDamping() {
        return damping;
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
