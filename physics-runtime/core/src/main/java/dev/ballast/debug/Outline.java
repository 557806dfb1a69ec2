package dev.ballast.debug;

import dev.ballast.debug.Slab.Edge;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Shape;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.joml.Vector3d;

/** Draws one 2D shape at one pose, on that face of its {@link Slab} which the viewer sees. */
final class Outline {
    private static final double SEAM_OPACITY = 0.25;

    private final DebugLines lines;
    private final Shape shape;
    private final Slab slab;
    private final Pose face;
    private final LineStyle style;

    Outline(DebugLines lines, Shape shape, Pose pose, LineStyle style) {
        this.lines = lines;
        this.shape = shape;
        this.style = style;
        slab = Slab.of(shape);
        double side = pose.transformInverse(lines.viewer().eye().position()).z;
        face = pose.mul(Pose.at(0, 0, Math.copySign(slab.bounds().max().z(), side)));
    }

    void draw() {
        if (shape instanceof Shape.Sphere circle) {
            Vector3d spoke = face.rotate(new Vector3d(circle.radius(), 0, 0));
            lines.circle(face.position(), spoke, face.rotate(new Vector3d(0, circle.radius(), 0)), style);
            lines.line(face.position(), spoke.add(face.position()), style);
        } else if (shape instanceof Shape.Capsule capsule) {
            halfOfCapsule(capsule.radius(), capsule.halfLength());
            halfOfCapsule(-capsule.radius(), -capsule.halfLength());
        } else if (shape instanceof Shape.Polygon polygon) {
            seams(polygon);
            polygon.outlines().forEach(outline -> path(outline, true));
        } else if (shape instanceof Shape.Chain chain) {
            path(chain.points(), chain.loop());
        } else {
            path(slab.corners(), true);
        }
    }

    private void halfOfCapsule(double radius, double halfLength) {
        line(new Edge(new Vector2d(radius, -halfLength), new Vector2d(radius, halfLength)), style);
        lines.arc(
                face.transform(new Vector3d(0, halfLength, 0)),
                face.rotate(new Vector3d(radius, 0, 0)),
                face.rotate(new Vector3d(0, radius, 0)),
                0,
                Math.PI,
                style);
    }

    /** Draws where two pieces meet: an edge that one runs along, and the other back. */
    private void seams(Shape.Polygon polygon) {
        LineStyle faint = style.withWidth(1).faded(SEAM_OPACITY);
        Set<Edge> seen = new HashSet<>();
        for (List<Vector2dc> piece : polygon.pieces()) {
            for (Edge edge : Edge.along(piece, true)) {
                if (seen.contains(edge.reversed())) {
                    line(edge, faint);
                }
                seen.add(edge);
            }
        }
    }

    private void path(List<Vector2dc> points, boolean closed) {
        Edge.along(points, closed).forEach(edge -> line(edge, style));
    }

    private void line(Edge edge, LineStyle edgeStyle) {
        lines.line(face.transform(new Vector3d(edge.from(), 0)), face.transform(new Vector3d(edge.to(), 0)), edgeStyle);
    }
}
