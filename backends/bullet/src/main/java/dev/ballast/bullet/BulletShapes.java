package dev.ballast.bullet;

import com.jme3.bullet.PhysicsSpace;
import com.jme3.bullet.collision.shapes.BoxCollisionShape;
import com.jme3.bullet.collision.shapes.CapsuleCollisionShape;
import com.jme3.bullet.collision.shapes.CollisionShape;
import com.jme3.bullet.collision.shapes.CompoundCollisionShape;
import com.jme3.bullet.collision.shapes.CylinderCollisionShape;
import com.jme3.bullet.collision.shapes.HullCollisionShape;
import com.jme3.bullet.collision.shapes.SphereCollisionShape;
import dev.ballast.backend.ColliderDefinition;
import dev.ballast.geometry.Bounds;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Shape;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Builds Bullet's shapes, one for all equal colliders. */
final class BulletShapes {
    /** Lets Bullet find a triangle before a body touches it. {@link NewContacts} takes it off again. */
    static final float MESH_PADDING = 0.01f;

    /** Bullet pads hulls outward. Without any padding every contact takes its slow path for deep ones. */
    private static final float PADDING = 0.002f;

    private final Map<Shape, CollisionShape> built = new WeakHashMap<>();
    private final Map<Shape.Mesh, MeshSurface> surfaces = new WeakHashMap<>();

    /** Returns the shape of some colliders, in order, in a frame of their body. */
    CollisionShape of(List<ColliderDefinition> colliders, Pose frame) {
        if (colliders.isEmpty()) {
            // Bullet's empty shape cannot move. This one's body is in no collision group.
            return new SphereCollisionShape(PADDING);
        }
        Pose toFrame = frame.inverse();
        if (colliders.size() == 1 && toFrame.mul(colliders.get(0).pose()).isCloseTo(Pose.IDENTITY, 1e-7)) {
            return shared(colliders.get(0).shape());
        }
        CompoundCollisionShape compound = new CompoundCollisionShape(colliders.size());
        for (ColliderDefinition collider : colliders) {
            Pose pose = toFrame.mul(collider.pose());
            compound.addChildShape(
                    shared(collider.shape()), BulletMath.vector(pose.position()), BulletMath.basis(pose));
        }
        return compound;
    }

    MeshSurface surfaceOf(Shape.Mesh mesh) {
        return surfaces.computeIfAbsent(mesh, key -> new MeshSurface(key.surface()));
    }

    CollisionShape shared(Shape shape) {
        return built.computeIfAbsent(shape, this::build);
    }

    private CollisionShape build(Shape shape) {
        if (shape instanceof Shape.Box box) {
            return withMargin(new BoxCollisionShape(BulletMath.vector(box.halfSize())), rounding(shape));
        }
        if (shape instanceof Shape.Sphere sphere) {
            return new SphereCollisionShape((float) sphere.radius());
        }
        if (shape instanceof Shape.Capsule capsule) {
            return new CapsuleCollisionShape((float) capsule.radius(), (float) (2 * capsule.halfLength()));
        }
        if (shape instanceof Shape.Cylinder cylinder) {
            float height = (float) (2 * cylinder.halfHeight());
            return withMargin(
                    new CylinderCollisionShape((float) cylinder.radius(), height, PhysicsSpace.AXIS_Y),
                    rounding(shape));
        }
        if (shape instanceof Shape.Hull hull) {
            return withMargin(new HullCollisionShape(hull.surface().positions()), PADDING);
        }
        if (shape instanceof Shape.Mesh mesh) {
            return withMargin(surfaceOf(mesh).toShape(), MESH_PADDING);
        }
        throw new IllegalArgumentException("Bullet has no shape for " + shape);
    }

    private static CollisionShape withMargin(CollisionShape shape, float margin) {
        shape.setMargin(margin);
        return shape;
    }

    /** Returns how far a box reaches from the origin of its space. */
    static double radius(Bounds bounds) {
        return bounds.min()
                .absolute(new Vector3d())
                .max(bounds.max().absolute(new Vector3d()))
                .length();
    }

    /** Returns the radius of a solid's edges, along which its nearest point moves when a normal turns. */
    static double roundness(Shape shape) {
        if (shape instanceof Shape.Sphere sphere) {
            return sphere.radius();
        }
        if (shape instanceof Shape.Capsule capsule) {
            return capsule.radius();
        }
        return shape instanceof Shape.Hull ? PADDING : rounding(shape);
    }

    /** Returns the margin of a box or a cylinder, which lies inside it and rounds its edges. */
    private static float rounding(Shape shape) {
        Vector3dc size = shape.bounds().size();
        return (float) Math.min(0.02, 0.05 * size.get(size.minComponent()));
    }
}
