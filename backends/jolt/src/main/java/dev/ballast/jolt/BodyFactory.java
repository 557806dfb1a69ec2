package dev.ballast.jolt;

import com.github.stephengold.joltjni.Body;
import com.github.stephengold.joltjni.BodyCreationSettings;
import com.github.stephengold.joltjni.BodyInterface;
import com.github.stephengold.joltjni.MotionProperties;
import com.github.stephengold.joltjni.ShapeRefC;
import com.github.stephengold.joltjni.Vec3;
import com.github.stephengold.joltjni.enumerate.EAllowedDofs;
import com.github.stephengold.joltjni.enumerate.EMotionQuality;
import com.github.stephengold.joltjni.enumerate.EMotionType;
import com.github.stephengold.joltjni.enumerate.EOverrideMassProperties;
import dev.ballast.backend.BodyDefinition;
import dev.ballast.backend.BodyType;
import dev.ballast.backend.ColliderDefinition;
import dev.ballast.backend.Material;
import dev.ballast.geometry.Axes;
import dev.ballast.geometry.MassProperties;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Shape;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Turns definitions into Jolt's bodies, and frees them again. */
final class BodyFactory implements AutoCloseable {
    /** In m/s and rad/s: far beyond any scene, with a square that a float still holds. */
    private static final float NO_SPEED_LIMIT = 1e9f;

    /** A body that cannot be shifted counts as this much heavier. An infinite mass would make its joints singular. */
    private static final double PINNED_WEIGHT = 1e4;

    private final BodyInterface bodies;
    private final double stepSeconds;
    private final SharedShapes shapes;
    private final BodyCreationSettings plain = new BodyCreationSettings();
    private final UnmergedContacts unmerged = new UnmergedContacts();

    BodyFactory(BodyInterface bodies, double stepSeconds, SharedShapes shapes) {
        this.shapes = shapes;
        this.bodies = bodies;
        this.stepSeconds = stepSeconds;
        try (var placeholder = new com.github.stephengold.joltjni.MassProperties()) {
            placeholder.setMassAndInertiaOfSolidBox(new Vec3(1, 1, 1), 1);
            for (BodyCreationSettings settings : List.of(plain, unmerged.settings())) {
                settings.setOverrideMassProperties(EOverrideMassProperties.MassAndInertiaProvided)
                        .setMassPropertiesOverride(placeholder)
                        .setMaxLinearVelocity(NO_SPEED_LIMIT)
                        .setMaxAngularVelocity(NO_SPEED_LIMIT);
            }
        }
    }

    /** Returns a body that is not yet in the world. */
    Body create(BodyDefinition definition, Pose pose, int layer) {
        List<ColliderDefinition> colliders = definition.colliders();
        BodyCreationSettings settings = colliders.size() > 1 ? unmerged.settings() : plain;
        settings.setPosition(JoltMath.location(pose.position()))
                .setRotation(JoltMath.rotation(pose.rotation()))
                .setMotionType(motionType(definition.type()))
                .setObjectLayer(layer)
                .setAllowedDofs(freedoms(definition))
                .setMotionQuality(definition.ccd() ? EMotionQuality.LinearCast : EMotionQuality.Discrete)
                .setGravityFactor((float) definition.gravityScale())
                .setLinearDamping(damping(definition.linearDamping()))
                .setAngularDamping(damping(definition.angularDamping()))
                .setAllowSleeping(definition.canSleep())
                .setApplyGyroscopicForce(wobbles(definition.mass().inertia())
                        && !definition.lockedRotation().any())
                .setEnhancedInternalEdgeRemoval(hasSeams(definition));
        if (!colliders.isEmpty()) {
            Material material = colliders.get(0).material();
            settings.setFriction((float) material.friction()).setRestitution((float) material.restitution());
        }
        try (ShapeRefC shape = JoltShapes.ofBody(definition, shapes::acquire)) {
            Body body = bodies.createBody(settings.setShape(shape));
            if (definition.type() == BodyType.DYNAMIC) {
                setMass(
                        body.getMotionProperties(),
                        definition.mass(),
                        bits(definition.lockedPosition()) == bits(new Axes(true, true, true)));
            }
            return body;
        }
    }

    void destroy(JoltBody body) {
        bodies.destroyBody(body.engineId());
        releaseShapes(body);
    }

    void releaseShapes(JoltBody body) {
        body.definition().colliders().forEach(collider -> shapes.release(collider.shape()));
    }

    /** Makes a body that only takes up one of Jolt's ids, and returns that. */
    int createPlaceholder() {
        try (ShapeRefC shape = JoltShapes.empty()) {
            return bodies.createBody(plain.setMotionType(EMotionType.Static).setShape(shape))
                    .getId();
        }
    }

    void destroyPlaceholder(int engineId) {
        bodies.destroyBody(engineId);
    }

    private static int freedoms(BodyDefinition definition) {
        int locked = bits(definition.lockedPosition()) * EAllowedDofs.TranslationX
                | bits(definition.lockedRotation()) * EAllowedDofs.RotationX;
        return definition.type() == BodyType.DYNAMIC ? EAllowedDofs.All & ~locked : EAllowedDofs.All;
    }

    private static int bits(Axes axes) {
        return (axes.x() ? 1 : 0) | (axes.y() ? 2 : 0) | (axes.z() ? 4 : 0);
    }

    /** Jolt multiplies speeds by 1 - c·dt in each step. Returns the c for which that is exp(-d·dt). */
    private float damping(double d) {
        return (float) (-Math.expm1(-d * stepSeconds) / stepSeconds);
    }

    private static boolean wobbles(Vector3dc inertia) {
        return inertia.get(inertia.maxComponent()) > 1.001 * inertia.get(inertia.minComponent());
    }

    /** Tells whether this is scenery made of pieces, whose inner edges must not trip what slides over them. */
    private static boolean hasSeams(BodyDefinition definition) {
        List<ColliderDefinition> colliders = definition.colliders();
        return definition.type() != BodyType.DYNAMIC
                && (colliders.size() > 1
                        || colliders.stream().anyMatch(collider -> collider.shape() instanceof Shape.Mesh));
    }

    /** Sets the inverses directly, since Jolt's own route takes a small body's inertia for none and replaces it. */
    private static void setMass(MotionProperties motion, MassProperties mass, boolean pinned) {
        motion.setInverseMass((float) (1 / (mass.mass() * (pinned ? PINNED_WEIGHT : 1))));
        motion.setInverseInertia(
                JoltMath.vector(new Vector3d(1).div(mass.inertia())),
                JoltMath.rotation(mass.frame().rotation()));
    }

    private static EMotionType motionType(BodyType type) {
        return switch (type) {
            case DYNAMIC -> EMotionType.Dynamic;
            case KINEMATIC -> EMotionType.Kinematic;
            case STATIC -> EMotionType.Static;
        };
    }

    @Override
    public void close() {
        plain.close();
        unmerged.close();
    }
}
