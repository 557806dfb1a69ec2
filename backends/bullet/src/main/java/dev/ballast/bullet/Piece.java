package dev.ballast.bullet;

import com.jme3.bullet.collision.Activation;
import com.jme3.bullet.objects.PhysicsRigidBody;
import com.jme3.math.Vector3f;
import dev.ballast.backend.BodyDefinition;
import dev.ballast.backend.BodyType;
import dev.ballast.backend.ColliderDefinition;
import dev.ballast.geometry.Shape;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * One of Bullet's bodies. A body of ours is a single piece, except that each mesh is a piece of its own: a contact on a
 * mesh names its triangle where it would name the part of a compound.
 *
 * <p>A kinematic piece is a dynamic one that nothing can move. Bullet's own kinematic bodies take their velocity from
 * jumps in position, and collide a step ahead of what they carry.
 */
final class Piece extends PhysicsRigidBody {
    private static final float IMMOVABLE_MASS = 0x1p60f;
    private static final int DRIVEN = COLLISION_GROUP_01;
    private static final int FREE = COLLISION_GROUP_02;
    private static final int UNTOUCHABLE = COLLISION_GROUP_03;

    private final BulletBody body;
    private final List<ColliderDefinition> colliders;
    private final @Nullable MeshSurface surface;
    private final int layers;
    private final int collidesWith;
    private final boolean single;

    Piece(BulletBody body, List<ColliderDefinition> colliders, BulletShapes shapes) {
        super(shapes.of(colliders, body.definition().mass().frame()), engineMass(body.definition()));
        surface = !colliders.isEmpty() && colliders.get(0).shape() instanceof Shape.Mesh mesh
                ? shapes.surfaceOf(mesh)
                : null;
        this.body = body;
        this.colliders = colliders;
        layers = colliders.stream().mapToInt(ColliderDefinition::layers).reduce(0, (a, b) -> a | b);
        collidesWith =
                colliders.stream().mapToInt(ColliderDefinition::collidesWith).reduce(0, (a, b) -> a | b);
        single = colliders.size() == 1;
        BodyType type = body.definition().type();
        if (colliders.isEmpty()) {
            setCollisionGroup(UNTOUCHABLE);
            setCollideWithGroups(COLLISION_GROUP_NONE);
        } else {
            setCollisionGroup(type == BodyType.DYNAMIC ? FREE : DRIVEN);
            setCollideWithGroups(type == BodyType.DYNAMIC ? FREE | DRIVEN : FREE);
            // Bullet multiplies the two sides' friction, so roots give the geometric mean.
            setFriction((float) Math.sqrt(colliders.get(0).material().friction()));
        }
        if (type != BodyType.STATIC) {
            setProtectGravity(true);
            setGravity(Vector3f.ZERO);
        }
        if (type == BodyType.KINEMATIC) {
            setLinearFactor(Vector3f.ZERO);
            setAngularFactor(0);
            setInverseInertiaLocal(new Vector3f(1, 1, 1).divideLocal(IMMOVABLE_MASS));
        } else if (type == BodyType.DYNAMIC) {
            setInverseInertiaLocal(BulletMath.vector(
                    new Vector3d(1).div(body.definition().mass().inertia())));
        }
    }

    private static float engineMass(BodyDefinition definition) {
        return switch (definition.type()) {
            case DYNAMIC -> (float) definition.mass().mass();
            case KINEMATIC -> IMMOVABLE_MASS;
            case STATIC -> massForStatic;
        };
    }

    /** Groups a body's colliders into pieces, of which there is at least one. */
    static List<List<ColliderDefinition>> split(List<ColliderDefinition> colliders) {
        List<List<ColliderDefinition>> pieces = new ArrayList<>();
        List<ColliderDefinition> solids = new ArrayList<>();
        for (ColliderDefinition collider : colliders) {
            if (collider.shape() instanceof Shape.Mesh) {
                pieces.add(List.of(collider));
            } else {
                solids.add(collider);
            }
        }
        if (pieces.isEmpty() || !solids.isEmpty()) {
            pieces.add(solids);
        }
        return pieces;
    }

    BulletBody body() {
        return body;
    }

    List<ColliderDefinition> colliders() {
        return colliders;
    }

    /** Tells whether it has exactly one collider. */
    boolean isSingle() {
        return single;
    }

    /** Tells whether the layers of all its colliders, taken together, meet those of another's. */
    boolean layersMeet(Piece other) {
        return (layers & other.collidesWith) != 0 && (other.layers & collidesWith) != 0;
    }

    /** Returns the triangles, if this piece is a mesh. */
    @Nullable
    MeshSurface surface() {
        return surface;
    }

    ColliderDefinition colliderAt(PointEnd end) {
        return colliders.get(colliders.size() == 1 ? 0 : end.index());
    }

    /** Frees its native memory, once it is in no world. */
    void free() {
        NativeMemory.free(this);
        NativeMemory.free(getMotionState());
    }

    void putToSleep() {
        setActivationState(nativeId(), Activation.sleeping);
    }

    /** Sets its velocities without restarting the wait for sleep. */
    void slowTo(Vector3dc linear, Vector3dc angular) {
        int activation = getActivationState();
        float waited = getDeactivationTime();
        setLinearVelocity(BulletMath.vector(linear));
        setAngularVelocity(BulletMath.vector(angular));
        setActivationState(nativeId(), activation);
        setDeactivationTime(waited);
    }
}
