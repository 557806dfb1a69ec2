package dev.ballast.blueprint;

import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Shape;
import dev.ballast.geometry.TriangleMesh;
import java.util.List;
import org.joml.Matrix3d;
import org.joml.Matrix3dc;
import org.joml.Quaterniond;
import org.joml.Vector2dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * The volume of some matter of density 1, and its moments about the origin. They add up, which a centre and an inertia
 * do not.
 *
 * @param moment the integral of x
 * @param spread the integral of x·xᵀ
 */
record Solid(double volume, Vector3dc moment, Matrix3dc spread) {
    static final Solid NOTHING = new Solid(0, new Vector3d(), new Matrix3d().zero());

    static Solid of(Shape shape) {
        if (shape instanceof Shape.Box box) {
            Vector3dc half = box.halfSize();
            return centred(
                    8 * half.x() * half.y() * half.z(),
                    half.mul(half, new Vector3d()).div(3));
        }
        if (shape instanceof Shape.Sphere sphere) {
            return ball(sphere.radius());
        }
        if (shape instanceof Shape.Cylinder cylinder) {
            return cylinder(cylinder.radius(), cylinder.halfHeight());
        }
        if (shape instanceof Shape.Capsule capsule) {
            Solid ends = ball(capsule.radius());
            // Each half of the ball lies a half-length out, with its centre a further 3r/8 beyond.
            double outward = ends.volume * capsule.halfLength() * (capsule.halfLength() + 0.75 * capsule.radius());
            return cylinder(capsule.radius(), capsule.halfLength())
                    .plus(ends)
                    .plus(new Solid(0, new Vector3d(), new Matrix3d().scaling(0, outward, 0)));
        }
        return shape instanceof Shape.Hull hull ? enclosedBy(hull.surface()) : NOTHING;
    }

    /** Returns a 2D shape as matter with no depth, whose volume is its area. */
    static Solid flat(Shape shape) {
        if (shape instanceof Shape.Box box) {
            return rectangle(box.halfSize().x(), box.halfSize().y());
        }
        if (shape instanceof Shape.Sphere circle) {
            return disc(circle.radius());
        }
        if (shape instanceof Shape.Capsule capsule) {
            Solid ends = disc(capsule.radius());
            // Each half of the disc lies a half-length out, with its centre a further 4r/3π beyond.
            double outward =
                    ends.volume * capsule.halfLength() * (capsule.halfLength() + 8 * capsule.radius() / (3 * Math.PI));
            return rectangle(capsule.radius(), capsule.halfLength())
                    .plus(ends)
                    .plus(new Solid(0, new Vector3d(), new Matrix3d().scaling(0, outward, 0)));
        }
        Solid sum = NOTHING;
        for (List<Vector2dc> piece :
                shape instanceof Shape.Polygon polygon ? polygon.pieces() : List.<List<Vector2dc>>of()) {
            for (int i = 2; i < piece.size(); i++) {
                sum = sum.plus(triangle(
                        new Vector3d(piece.get(0), 0),
                        new Vector3d(piece.get(i - 1), 0),
                        new Vector3d(piece.get(i), 0)));
            }
        }
        return sum;
    }

    private static Solid rectangle(double halfWidth, double halfHeight) {
        return centred(
                4 * halfWidth * halfHeight, new Vector3d(halfWidth * halfWidth, halfHeight * halfHeight, 0).div(3));
    }

    private static Solid disc(double radius) {
        return centred(Math.PI * radius * radius, new Vector3d(radius * radius / 4, radius * radius / 4, 0));
    }

    private static Solid triangle(Vector3dc a, Vector3dc b, Vector3dc c) {
        return simplex(b.sub(a, new Vector3d()).cross(c.sub(a, new Vector3d())).z / 2, 3, a, b, c);
    }

    /** Returns a triangle, or a tetrahedron whose fourth corner is the origin. */
    private static Solid simplex(double volume, int corners, Vector3dc a, Vector3dc b, Vector3dc c) {
        Vector3d all = new Vector3d(a).add(b).add(c);
        Matrix3d spread = outer(a, a)
                .add(outer(b, b))
                .add(outer(c, c))
                .add(outer(all, all))
                .scale(volume / (corners * (corners + 1)));
        return new Solid(volume, all.mul(volume / corners), spread);
    }

    private static Solid ball(double radius) {
        return centred(4 * Math.PI * radius * radius * radius / 3, new Vector3d(radius * radius / 5));
    }

    private static Solid cylinder(double radius, double halfHeight) {
        double across = radius * radius / 4;
        return centred(
                2 * Math.PI * radius * radius * halfHeight, new Vector3d(across, halfHeight * halfHeight / 3, across));
    }

    private static Solid centred(double volume, Vector3d meanSquares) {
        return new Solid(volume, new Vector3d(), new Matrix3d().scaling(meanSquares.mul(volume)));
    }

    /** Sums the tetrahedra between each triangle and a point within. */
    private static Solid enclosedBy(TriangleMesh surface) {
        Vector3d apex = surface.bounds().center();
        Solid sum = NOTHING;
        for (int i = 0; i < surface.triangleCount(); i++) {
            Vector3d a = surface.corner(i, 0, new Vector3d()).sub(apex);
            Vector3d b = surface.corner(i, 1, new Vector3d()).sub(apex);
            Vector3d c = surface.corner(i, 2, new Vector3d()).sub(apex);
            sum = sum.plus(simplex(a.dot(b.cross(c, new Vector3d())) / 6, 4, a, b, c));
        }
        return sum.at(Pose.of(apex, new Quaterniond()));
    }

    Solid plus(Solid other) {
        return new Solid(
                volume + other.volume,
                moment.add(other.moment, new Vector3d()),
                spread.add(other.spread, new Matrix3d()));
    }

    Solid at(Pose pose) {
        Matrix3d turn = new Matrix3d().set(pose.rotation());
        Vector3dc shift = pose.position();
        Vector3d turned = pose.rotate(moment);
        Matrix3d moved = new Matrix3d(turn)
                .mul(spread)
                .mul(turn.transpose())
                .add(outer(turned, shift))
                .add(outer(shift, turned))
                .add(outer(shift, shift).scale(volume));
        return new Solid(volume, turned.fma(volume, shift), moved);
    }

    Vector3d centroid() {
        return moment.div(volume, new Vector3d());
    }

    /** Returns the inertia tensor about a point. */
    Matrix3d inertiaAbout(Vector3dc point) {
        Matrix3dc about = at(Pose.at(-point.x(), -point.y(), -point.z())).spread;
        return new Matrix3d().scaling(about.m00() + about.m11() + about.m22()).sub(about);
    }

    private static Matrix3d outer(Vector3dc a, Vector3dc b) {
        return new Matrix3d(a.mul(b.x(), new Vector3d()), a.mul(b.y(), new Vector3d()), a.mul(b.z(), new Vector3d()));
    }
}
