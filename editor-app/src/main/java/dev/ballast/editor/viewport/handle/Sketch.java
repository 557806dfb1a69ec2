package dev.ballast.editor.viewport.handle;

import dev.ballast.debug.DebugLines;
import dev.ballast.debug.LineStyle;
import dev.ballast.editor.viewport.camera.Axis;
import dev.ballast.editor.viewport.camera.View;
import dev.ballast.editor.viewport.solid.SectionPlane;
import dev.ballast.geometry.Dimension;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Shape;
import dev.ballast.scene.Data;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Figures and captions to show over everything, given by points of the world. What is behind the eye is left out. */
public final class Sketch {
    public static final int WHITE = 0xffffff;
    public static final int YELLOW = 0xf2cc3d;
    public static final int PINK = 0xff6ec7;
    public static final int GREEN = 0x5be08a;

    /** A few words on a point of the screen, or above and to the right of it. */
    public record Caption(Vector2dc at, String text, boolean centered) {}

    private final View view;
    private final List<Figure> figures = new ArrayList<>();
    private final List<Caption> captions = new ArrayList<>();

    public Sketch(View view) {
        this.view = view;
    }

    /** Returns a length for a caption, to the millimetre. */
    public static String metres(double length) {
        return rounded(length, 1000) + " m";
    }

    public static String degrees(double radians) {
        return rounded(Math.toDegrees(radians), 10) + "°";
    }

    public static String rounded(double number, double parts) {
        return Data.format(Math.rint(number * parts) / parts + 0.0);
    }

    public View view() {
        return view;
    }

    public List<Figure> figures() {
        return figures;
    }

    public List<Caption> captions() {
        return captions;
    }

    public void line(Vector3dc from, Vector3dc to, int rgb, double width) {
        Vector3d start = new Vector3d(from);
        Vector3d end = new Vector3d(to);
        Vector3d back = view.eye().rotate(Axis.Z.direction());
        if (new SectionPlane(back, back.dot(view.eye().position()) - 1.01 * view.near()).clip(start, end)) {
            path(List.of(start, end), rgb, width);
        }
    }

    public void path(List<? extends Vector3dc> points, int rgb, double width) {
        view.projectAll(points).ifPresent(shown -> figures.add(Figure.line(shown, rgb, width)));
    }

    public void area(List<? extends Vector3dc> corners, int rgb, double fill) {
        view.projectAll(corners).ifPresent(shown -> figures.add(Figure.area(shown, rgb, fill)));
    }

    /** Adds the sector between two angles about a frame's Z, from its X. */
    public void sector(Pose frame, double radius, double from, double to, int rgb) {
        int pieces = 1 + (int) (12 * Math.min(2 * Math.PI, Math.abs(to - from)));
        List<Vector3dc> corners = new ArrayList<>(List.of(frame.position()));
        IntStream.rangeClosed(0, pieces)
                .forEach(i -> corners.add(Turning.pointAt(frame, from + (to - from) * i / pieces, radius)));
        area(corners, rgb, 0.2);
    }

    public void dot(Vector3dc point, int rgb) {
        view.project(point).ifPresent(at -> figures.add(Figure.dot(at, rgb, 3.5, true)));
    }

    public void wireframe(Shape shape, Dimension world, Pose pose, int rgb) {
        DebugLines lines = new DebugLines(view);
        lines.shape(shape, world, pose, LineStyle.of("", rgb));
        lines.forEach((from, to, style) -> line(from, to, rgb, 1));
    }

    /** Adds a selection box between two corners on screen. */
    public void box(Vector2dc corner, Vector2dc opposite) {
        figures.add(Figure.area(
                List.of(
                        new Vector2d(corner),
                        new Vector2d(opposite.x(), corner.y()),
                        opposite,
                        new Vector2d(corner.x(), opposite.y())),
                0x6fb4ff,
                0.12));
    }

    public void caption(Vector3dc point, String text) {
        view.project(point).ifPresent(at -> captions.add(new Caption(at, text, false)));
    }

    /** Adds a caption beyond the end of a line. */
    public void captionBeyond(Vector3dc from, Vector3dc end, String text) {
        view.projectAll(List.of(from, end)).ifPresent(line -> {
            Vector2d way = line.get(1).sub(line.get(0), new Vector2d());
            captions.add(
                    new Caption((way.length() < 1 ? way.set(0, 24) : way.normalize(24)).add(line.get(1)), text, true));
        });
    }

    void readout(Pointing pointer, String text) {
        if (!text.isEmpty()) {
            captions.add(new Caption(new Vector2d(pointer.x() + 6, pointer.y() + 44), text, false));
        }
    }
}
