package dev.ballast.bullet;

import dev.ballast.geometry.Shape;
import dev.ballast.geometry.TriangleMesh;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * Finds where a ray enters a convex solid, in the solid's own space. Bullet's answer is only within a centimetre, and
 * includes the margin. Each solid here is what lies within several planes, tubes or balls.
 */
final class SolidRays {
    private final Path ray;
    private final Vector3d normal = new Vector3d();
    private double enter = Double.NEGATIVE_INFINITY;
    private double leave = Double.POSITIVE_INFINITY;

    private SolidRays(Path ray) {
        this.ray = ray;
    }

    /** Returns null if the ray misses, or starts inside. */
    static @Nullable Impact cast(Path ray, Shape shape) {
        SolidRays solid = new SolidRays(ray);
        if (shape instanceof Shape.Box box) {
            IntStream.range(0, 3)
                    .forEach(axis -> solid.slab(axis, box.halfSize().get(axis)));
        } else if (shape instanceof Shape.Sphere sphere) {
            solid.ball(0, sphere.radius());
        } else if (shape instanceof Shape.Cylinder cylinder) {
            solid.cylinder(cylinder.radius(), cylinder.halfHeight());
        } else if (shape instanceof Shape.Capsule capsule) {
            solid.capsule(capsule.radius(), capsule.halfLength());
        } else {
            solid.hull(((Shape.Hull) shape).surface());
        }
        return solid.enter >= 0 && solid.enter <= Math.min(solid.leave, ray.length())
                ? new Impact(solid.enter, solid.normal.normalize())
                : null;
    }

    private void hull(TriangleMesh surface) {
        Vector3d outward = new Vector3d();
        Vector3d corner = new Vector3d();
        for (int i = 0; i < surface.triangleCount() && enter <= leave; i++) {
            if (surface.normal(i, outward).isFinite()) {
                plane(outward, outward.dot(surface.corner(i, 0, corner)));
            }
        }
    }

    /** A capsule is the union of its parts, so the ray enters it where it first enters one. */
    private void capsule(double radius, double halfLength) {
        List<SolidRays> parts = List.of(new SolidRays(ray), new SolidRays(ray), new SolidRays(ray));
        parts.get(0).ball(halfLength, radius);
        parts.get(1).ball(-halfLength, radius);
        parts.get(2).cylinder(radius, halfLength);
        parts.stream()
                .filter(part -> part.enter <= part.leave)
                .min(Comparator.comparingDouble(part -> part.enter))
                .ifPresent(first -> enterAt(first.enter, first.normal));
    }

    private void cylinder(double radius, double halfHeight) {
        slab(1, halfHeight);
        round(ray.origin().mul(1, 0, 1, new Vector3d()), ray.direction().mul(1, 0, 1, new Vector3d()), radius);
    }

    private void ball(double y, double radius) {
        round(ray.origin().sub(0, y, 0, new Vector3d()), ray.direction(), radius);
    }

    /** Keeps the part of the ray on which {@code from + distance·pace} is no longer than a radius. */
    private void round(Vector3dc from, Vector3dc pace, double radius) {
        double squaredPace = pace.lengthSquared();
        double nearest = squaredPace == 0 ? 0 : -from.dot(pace) / squaredPace;
        double depth = radius * radius - from.fma(nearest, pace, new Vector3d()).lengthSquared();
        if (depth < 0) {
            miss();
        } else if (squaredPace > 0) {
            double half = Math.sqrt(depth / squaredPace);
            enterAt(nearest - half, from.fma(nearest - half, pace, new Vector3d()));
            leave = Math.min(leave, nearest + half);
        }
    }

    private void slab(int axis, double half) {
        plane(new Vector3d().setComponent(axis, 1), half);
        plane(new Vector3d().setComponent(axis, -1), half);
    }

    private void plane(Vector3dc outward, double offset) {
        double height = outward.dot(ray.origin()) - offset;
        double climb = outward.dot(ray.direction());
        if (climb < 0) {
            enterAt(-height / climb, outward);
        } else if (climb > 0) {
            leave = Math.min(leave, -height / climb);
        } else if (height > 0) {
            miss();
        }
    }

    private void enterAt(double distance, Vector3dc outward) {
        if (distance > enter) {
            enter = distance;
            normal.set(outward);
        }
    }

    private void miss() {
        enter = Double.POSITIVE_INFINITY;
        leave = Double.NEGATIVE_INFINITY;
    }
}
