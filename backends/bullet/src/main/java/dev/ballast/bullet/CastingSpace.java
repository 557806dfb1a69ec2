package dev.ballast.bullet;

import com.jme3.bullet.CollisionSpace;
import com.jme3.bullet.PhysicsSpace;
import com.jme3.bullet.collision.PhysicsRayTestResult;
import com.jme3.bullet.collision.PhysicsSweepTestResult;
import com.jme3.bullet.collision.shapes.CollisionShape;
import com.jme3.bullet.collision.shapes.ConvexShape;
import com.jme3.bullet.objects.PhysicsGhostObject;
import com.jme3.math.Transform;
import com.jme3.math.Vector3f;
import dev.ballast.geometry.Shape;
import java.util.ArrayList;
import java.util.List;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * A world apart, in which Bullet casts at one shape at a time, in that shape's own space. The running world would not say
 * which part of a compound was hit, and holds its bodies where they were before the last step.
 */
final class CastingSpace implements AutoCloseable {
    /** A path is cut to this far around its target, in metres, so that single precision serves a long one too. */
    private static final double AROUND = 0.1;

    private final BulletShapes shapes;
    private @Nullable CollisionSpace space;
    private @Nullable PhysicsGhostObject target;

    CastingSpace(BulletShapes shapes) {
        this.shapes = shapes;
    }

    @Nullable
    Impact castRay(Path ray, Shape.Mesh mesh) {
        Path.Span span = near(ray, mesh);
        if (span == null) {
            return null;
        }
        MeshSurface surface = shapes.surfaceOf(mesh);
        Impact nearest = null;
        for (PhysicsRayTestResult hit : holding(mesh)
                .rayTestRaw(BulletMath.vector(ray.at(span.enter())), BulletMath.vector(ray.at(span.leave())))) {
            Vector3d normal = surface.normalToward(hit.triangleIndex(), ray.origin());
            double distance =
                    normal.dot(surface.corner(hit.triangleIndex(), 0).sub(ray.origin())) / normal.dot(ray.direction());
            if (distance >= 0 && distance <= ray.length()) {
                nearest = Impact.nearer(nearest, new Impact(distance, normal));
            }
        }
        return nearest;
    }

    /** Moves a solid's origin along a path, and returns each place where it has sunk so deep into a shape. */
    List<Impact> sweep(Shape solid, Quaterniondc rotation, Path path, double depth, Shape obstacle) {
        Path.Span span = near(path, obstacle);
        if (span == null) {
            return List.of();
        }
        float allowed = (float) depth + (obstacle instanceof Shape.Mesh ? BulletShapes.MESH_PADDING : 0);
        List<PhysicsSweepTestResult> hits = holding(obstacle)
                .sweepTest(
                        (ConvexShape) shapes.shared(solid),
                        new Transform(BulletMath.vector(path.at(span.enter())), BulletMath.rotation(rotation)),
                        new Transform(BulletMath.vector(path.at(span.leave())), BulletMath.rotation(rotation)),
                        new ArrayList<>(),
                        allowed);
        return hits.stream()
                .map(hit -> new Impact(
                        span.enter() + hit.getHitFraction() * (span.leave() - span.enter()),
                        BulletMath.copy(hit.getHitNormalLocal(null), new Vector3d())))
                .toList();
    }

    private static Path.@Nullable Span near(Path path, Shape shape) {
        Path.Span span = new Path(path.origin(), path.direction(), path.length(), path.radius() + AROUND)
                .through(shape.bounds());
        return span != null
                        && span.leave() > span.enter()
                        && path.at(span.leave()).isFinite()
                ? span
                : null;
    }

    private CollisionSpace holding(Shape shape) {
        CollisionShape wanted = shapes.shared(shape);
        if (space == null) {
            space = new CollisionSpace(
                    new Vector3f(-1, -1, -1), new Vector3f(1, 1, 1), PhysicsSpace.BroadphaseType.DBVT);
            CollisionSpace.setLocalThreadPhysicsSpace(null);
        }
        if (target == null || target.getCollisionShape() != wanted) {
            dropTarget(space);
            target = new PhysicsGhostObject(wanted);
            space.addCollisionObject(target);
        }
        return space;
    }

    private void dropTarget(CollisionSpace from) {
        if (target != null) {
            from.removeCollisionObject(target);
            NativeMemory.free(target);
            target = null;
        }
    }

    @Override
    public void close() {
        if (space != null) {
            dropTarget(space);
            NativeMemory.free(space);
            space = null;
        }
    }
}
