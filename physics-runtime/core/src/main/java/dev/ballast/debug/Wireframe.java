package dev.ballast.debug;

import dev.ballast.debug.internal.FeatureEdges;
import dev.ballast.geometry.Bounds;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Shape;
import dev.ballast.geometry.TriangleMesh;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Draws one shape at one pose. */
final class Wireframe {
    private static final double SHORTEST_EDGE_PIXELS = 3;
    private static final double OUTLINE_ONLY_PIXELS = 10;

    private final DebugLines lines;
    private final Pose pose;
    private final LineStyle style;

    Wireframe(DebugLines lines, Pose pose, LineStyle style) {
        this.lines = lines;
        this.pose = pose;
        this.style = style;
    }

    void draw(Shape shape) {
        if (shape instanceof Shape.Sphere sphere) {
            sphere(sphere.radius());
        } else if (shape instanceof Shape.Capsule capsule) {
            capsule(capsule.radius(), capsule.halfLength());
        } else if (shape instanceof Shape.Cylinder cylinder) {
            tube(cylinder.radius(), cylinder.halfHeight(), true);
            // One seam shows how the cylinder rolls.
            line(
                    new Vector3d(cylinder.radius(), -cylinder.halfHeight(), 0),
                    new Vector3d(cylinder.radius(), cylinder.halfHeight(), 0));
        } else if (shape instanceof Shape.Hull hull) {
            edges(hull.surface());
        } else if (shape instanceof Shape.Mesh mesh) {
            edges(mesh.surface());
        } else {
            box(shape.bounds());
        }
    }

    private void box(Bounds bounds) {
        List<Vector3dc> corners =
                bounds.corners().stream().<Vector3dc>map(pose::transform).toList();
        for (int corner = 0; corner < 8; corner++) {
            for (int bit = 1; bit < 8; bit <<= 1) {
                if ((corner & bit) == 0) {
                    lines.line(corners.get(corner), corners.get(corner | bit), style);
                }
            }
        }
    }

    private void sphere(double radius) {
        for (int axis = 0; axis < 3 && isLarge(radius); axis++) {
            lines.circle(pose.position(), along(axis, radius), along((axis + 1) % 3, radius), style);
        }
        ballOutline(pose.position(), radius, new Vector3d());
    }

    private void capsule(double radius, double halfLength) {
        tube(radius, halfLength, isLarge(radius));
        for (int side = -1; side <= 1; side += 2) {
            Vector3d end = pose.transform(new Vector3d(0, side * halfLength, 0));
            if (isLarge(radius)) {
                line(new Vector3d(side * radius, -halfLength, 0), new Vector3d(side * radius, halfLength, 0));
                lines.arc(end, along(0, radius), along(1, side * radius), 0, Math.PI, style);
            }
            ballOutline(end, radius, along(1, side));
        }
    }

    /** Draws the two lines at which a tube turns away from the viewer. */
    private void tube(double radius, double halfLength, boolean withRims) {
        Vector3d eye = pose.transformInverse(lines.viewer().eye().position());
        double away = Math.hypot(eye.x, eye.z);
        for (int side = -1; side <= 1; side += 2) {
            if (withRims) {
                lines.circle(
                        pose.transform(new Vector3d(0, side * halfLength, 0)),
                        along(0, radius),
                        along(2, radius),
                        style);
            }
            if (away > radius) {
                double angle = Math.atan2(eye.z, eye.x) + side * Math.acos(radius / away);
                double x = radius * Math.cos(angle);
                double z = radius * Math.sin(angle);
                line(new Vector3d(x, -halfLength, z), new Vector3d(x, halfLength, z));
            }
        }
    }

    /** Draws where a ball turns away from the viewer: on the side of a unit direction, or all round for zero. */
    private void ballOutline(Vector3dc center, double radius, Vector3dc side) {
        Vector3d toEye = lines.viewer().eye().position().sub(center, new Vector3d());
        double sine = radius / toEye.length();
        if (sine >= 1) {
            return;
        }
        toEye.normalize();
        double rim = radius * Math.sqrt(1 - sine * sine);
        double lift = radius * sine * toEye.dot(side);
        Vector3d u = new Vector3d(side).fma(-toEye.dot(side), toEye);
        double reach = Math.acos(Math.max(-1, Math.min(1, -lift / (rim * u.length()))));
        if (u.lengthSquared() < 1e-12) {
            reach = lift >= 0 ? Math.PI : 0;
            u.set(toEye).cross(Math.abs(toEye.x) < 0.5 ? new Vector3d(1, 0, 0) : new Vector3d(0, 1, 0));
        }
        u.normalize(rim);
        lines.arc(
                new Vector3d(center).fma(radius * sine, toEye),
                u,
                toEye.cross(u, new Vector3d()),
                -reach,
                reach,
                style);
    }

    private void edges(TriangleMesh mesh) {
        Matrix4d toWorld = pose.toMatrix();
        Vector3d from = new Vector3d();
        Vector3d to = new Vector3d();
        int[] edges = FeatureEdges.of(mesh);
        for (int i = 0; i < edges.length; i += 2) {
            toWorld.transformPosition(mesh.vertex(edges[i], from));
            toWorld.transformPosition(mesh.vertex(edges[i + 1], to));
            double length = from.distance(to);
            double pixels = length / lines.viewer().metresPerPixel(from);
            if (pixels > SHORTEST_EDGE_PIXELS && lines.viewer().sees(from, length)) {
                lines.line(from, to, style.faded(pixels / SHORTEST_EDGE_PIXELS / 4));
            }
        }
    }

    /** Tells whether a round shape has room on screen for more than its outline. */
    private boolean isLarge(double radius) {
        return radius > OUTLINE_ONLY_PIXELS * lines.viewer().metresPerPixel(pose.position());
    }

    private void line(Vector3dc from, Vector3dc to) {
        lines.line(pose.transform(from), pose.transform(to), style);
    }

    private Vector3d along(int axis, double length) {
        return pose.rotate(new Vector3d().setComponent(axis, length));
    }
}
