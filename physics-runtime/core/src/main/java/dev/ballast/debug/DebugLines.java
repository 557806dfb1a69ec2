package dev.ballast.debug;

import dev.ballast.geometry.Dimension;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Shape;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleFunction;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A list of lines in world space, made for one viewer. Points are copied as they are added. */
public final class DebugLines {
    /** Receives lines. The two vectors are reused from one call to the next. */
    @FunctionalInterface
    public interface Visitor {
        void line(Vector3dc from, Vector3dc to, LineStyle style);
    }

    private static final double ARROWHEAD_PIXELS = 7;

    private final Viewer viewer;
    private final List<LineStyle> styles = new ArrayList<>();
    private double[] ends = new double[6 * 256];

    public DebugLines(Viewer viewer) {
        this.viewer = viewer;
    }

    public Viewer viewer() {
        return viewer;
    }

    /** Adds a line between two points of the world, in metres. */
    public void line(Vector3dc from, Vector3dc to, LineStyle style) {
        int at = 6 * styles.size();
        if (at == ends.length) {
            ends = Arrays.copyOf(ends, 2 * at);
        }
        for (int i = 0; i < 3; i++) {
            ends[at + i] = from.get(i);
            ends[at + 3 + i] = to.get(i);
        }
        styles.add(style);
    }

    /** Adds a line with a head at {@code to}, which faces the viewer. */
    public void arrow(Vector3dc from, Vector3dc to, LineStyle style) {
        line(from, to, style);
        Vector3d back = from.sub(to, new Vector3d());
        Vector3d aside = to.sub(viewer.eye().position(), new Vector3d()).cross(back);
        if (aside.lengthSquared() > 0) {
            double head = Math.min(back.length() / 3, ARROWHEAD_PIXELS * viewer.metresPerPixel(to));
            back.normalize(head).add(to);
            aside.normalize(head / 2);
            line(to, back.add(aside, new Vector3d()), style);
            line(to, back.sub(aside, new Vector3d()), style);
        }
    }

    /**
     * Adds the points {@code center + u·cos a + v·sin a} for the angles a between two, in radians. It takes as many
     * lines as look round at that size on screen.
     */
    public void arc(Vector3dc center, Vector3dc u, Vector3dc v, double from, double to, LineStyle style) {
        double pixels = u.length() / viewer.metresPerPixel(center);
        double perTurn = Math.max(8, Math.min(96, 5 * Math.sqrt(pixels)));
        int pieces = (int) Math.ceil(perTurn * Math.min(1, Math.abs(to - from) / (2 * Math.PI)));
        curve(pieces, style, share -> {
            double angle = from + share * (to - from);
            return new Vector3d(center).fma(Math.cos(angle), u).fma(Math.sin(angle), v);
        });
    }

    /** Adds a whole {@link #arc}. */
    public void circle(Vector3dc center, Vector3dc u, Vector3dc v, LineStyle style) {
        arc(center, u, v, 0, 2 * Math.PI, style);
    }

    /** Adds a regular polygon that faces the viewer, with a corner to the right and a radius in pixels. */
    public void mark(Vector3dc center, int corners, double pixels, LineStyle style) {
        double radius = pixels * viewer.metresPerPixel(center);
        curve(corners, style, share -> {
            Vector3d corner = new Vector3d(Math.cos(2 * Math.PI * share), Math.sin(2 * Math.PI * share), 0);
            return viewer.eye().rotate(corner).mul(radius).add(center);
        });
    }

    /** Adds three lines through a pose's origin, which reach this many metres each way along its axes. */
    public void cross(Pose pose, double reach, LineStyle style) {
        for (int axis = 0; axis < 3; axis++) {
            Vector3d arm = new Vector3d().setComponent(axis, reach);
            line(pose.transform(arm), pose.transform(arm.negate()), style);
        }
    }

    /** Adds a shape's edges, and the outline of its round parts. Of a mesh it adds only creases and rims. */
    public void shape(Shape shape, Pose pose, LineStyle style) {
        new Wireframe(this, pose, style).draw(shape);
    }

    /** Adds a shape as it is in one of the worlds. In 2D that is its outline, with a spoke in a circle and faint seams between a polygon's pieces. */
    public void shape(Shape shape, Dimension dimension, Pose pose, LineStyle style) {
        if (dimension == Dimension.TWO_D) {
            new Outline(this, shape, pose, style).draw();
        } else {
            shape(shape, pose, style);
        }
    }

    /** Returns the number of lines. */
    public int size() {
        return styles.size();
    }

    /** Visits the lines in the order in which they were added. */
    public void forEach(Visitor visitor) {
        Vector3d from = new Vector3d();
        Vector3d to = new Vector3d();
        for (int i = 0; i < styles.size(); i++) {
            int at = 6 * i;
            from.set(ends[at], ends[at + 1], ends[at + 2]);
            visitor.line(from, to.set(ends[at + 3], ends[at + 4], ends[at + 5]), styles.get(i));
        }
    }

    /** Adds the path of a point as its argument runs from 0 to 1. */
    void curve(int pieces, LineStyle style, DoubleFunction<Vector3dc> point) {
        Vector3dc previous = point.apply(0);
        for (int i = 1; i <= pieces; i++) {
            Vector3dc next = point.apply((double) i / pieces);
            line(previous, next, style);
            previous = next;
        }
    }
}
