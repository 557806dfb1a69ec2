package dev.ballast.editor.viewport.handle;

import dev.ballast.component.Space2d;
import dev.ballast.debug.DebugScene;
import dev.ballast.editor.document.Selection;
import dev.ballast.editor.viewport.camera.Axis;
import dev.ballast.editor.viewport.camera.Ray;
import dev.ballast.editor.viewport.camera.View;
import dev.ballast.geometry.Dimension;
import dev.ballast.scene.Scene;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The arrows and squares that move the selection along the world's axes and planes. Their size on screen is constant. */
public final class MoveGizmo {
    private static final double ARROW_PIXELS = 88;
    private static final double HEAD_PIXELS = 17;
    private static final double GAP_PIXELS = 8;

    private MoveGizmo() {}

    /** Returns the handles for a selection, which sit at the middle of its entities' origins. */
    public static List<Handle> handles(DebugScene shown, Selection selection) {
        Scene scene = shown.blueprint().scene();
        List<String> moved = selection.topmostIn(scene).stream()
                .filter(id -> !scene.entity(id).isGenerated())
                .toList();
        if (moved.isEmpty()) {
            return List.of();
        }
        Vector3d origin = new Vector3d();
        moved.forEach(id -> origin.add(shown.worldPose(id).position()));
        origin.div(moved.size());
        Move move = new Move(shown, moved);
        List<Handle> handles = new ArrayList<>();
        // A space may be put before or behind other things; what is in it keeps to its plane.
        boolean inPlane = moved.stream()
                .allMatch(id -> shown.blueprint().dimensionOf(id) == Dimension.TWO_D
                        && !scene.entity(id).has(Space2d.COMPONENT));
        Arrays.stream(Axis.values())
                .filter(axis -> !inPlane || axis == Axis.Z)
                .forEach(axis -> handles.add(new Square(move, origin, axis)));
        Arrays.stream(Axis.values())
                .filter(axis -> !inPlane || axis != Axis.Z)
                .forEach(axis -> handles.add(new Arrow(move, origin, axis)));
        return handles;
    }

    private record Arrow(Move move, Vector3dc origin, Axis axis) implements Handle {
        @Override
        public String id() {
            return "move-" + axis.name().toLowerCase(Locale.ROOT);
        }

        @Override
        public String label() {
            return "Move";
        }

        @Override
        public Optional<Figure> figure(View view) {
            Optional<Vector2d> base = view.project(origin);
            Optional<Vector2d> tip = view.project(axis.direction()
                    .mul(ARROW_PIXELS * view.metresPerPixel(origin))
                    .add(origin));
            if (base.isEmpty() || tip.isEmpty() || base.get().distance(tip.get()) < HEAD_PIXELS + GAP_PIXELS) {
                return Optional.empty();
            }
            Vector2d back = base.get().sub(tip.get(), new Vector2d());
            double tail = back.length() - GAP_PIXELS;
            back.normalize();
            Vector2d aside = new Vector2d(back.y, -back.x);
            double[][] outline = {
                {0, 0},
                {HEAD_PIXELS, 5.5},
                {HEAD_PIXELS, 0.9},
                {tail, 0.9},
                {tail, -0.9},
                {HEAD_PIXELS, -0.9},
                {HEAD_PIXELS, -5.5}
            };
            List<Vector2dc> corners = Arrays.stream(outline)
                    .<Vector2dc>map(corner ->
                            new Vector2d(tip.get()).fma(corner[0], back).fma(corner[1], aside))
                    .toList();
            return Optional.of(new Figure(corners, axis.rgb(), 1));
        }

        @Override
        public Optional<Drag> grab(View view, Ray pointer) {
            // Of the planes that hold the axis, the one that faces the eye follows the pointer best.
            Vector3d normal = view.eye()
                    .position()
                    .sub(origin, new Vector3d())
                    .setComponent(axis.component(), 0)
                    .normalize();
            return slide(move, origin, normal, axis.direction(), view, pointer);
        }
    }

    private record Square(Move move, Vector3dc origin, Axis normal) implements Handle {
        @Override
        public String id() {
            return "move-across-" + normal.name().toLowerCase(Locale.ROOT);
        }

        @Override
        public String label() {
            return "Move";
        }

        @Override
        public Optional<Figure> figure(View view) {
            Vector3d toEye = view.camera().flat()
                    ? Axis.Z.direction()
                    : view.eye().position().sub(origin, new Vector3d()).normalize();
            if (!(Math.abs(toEye.get(normal.component())) > 0.18)) {
                return Optional.empty();
            }
            // Each square lies on the eye's side of its axes, where the three never cover each other.
            Vector3d u = towardEye(normal.next(), toEye).mul(view.metresPerPixel(origin));
            Vector3d v = towardEye(normal.next().next(), toEye).mul(view.metresPerPixel(origin));
            List<Vector2dc> corners = Arrays.stream(new int[][] {{18, 18}, {38, 18}, {38, 38}, {18, 38}})
                    .<Vector2dc>flatMap(corner ->
                            view.project(new Vector3d(origin).fma(corner[0], u).fma(corner[1], v)).stream())
                    .toList();
            return corners.size() == 4 ? Optional.of(new Figure(corners, normal.rgb(), 0.45)) : Optional.empty();
        }

        @Override
        public Optional<Drag> grab(View view, Ray pointer) {
            return slide(move, origin, normal.direction(), new Vector3d(1).sub(normal.direction()), view, pointer);
        }

        private static Vector3d towardEye(Axis axis, Vector3dc toEye) {
            return axis.direction().mul(toEye.get(axis.component()) < -1e-6 ? -1 : 1);
        }
    }

    /** Follows the pointer over a plane, and moves along those axes for which {@code free} is 1. */
    private static Optional<Handle.Drag> slide(
            Move move, Vector3dc origin, Vector3dc normal, Vector3dc free, View view, Ray pointer) {
        // Digits finer than a pixel would be noise in the inspector and in the file.
        double step = Math.pow(10, Math.floor(Math.log10(view.metresPerPixel(origin))));
        double farthest = 50 * view.depthOf(origin);
        return pointer.onPlane(origin, normal)
                .map(start -> ray -> ray.onPlane(origin, normal)
                        .map(point ->
                                point.sub(start).mul(free).div(step).round().mul(step))
                        .filter(offset -> offset.length() < farthest)
                        .map(move::by));
    }
}
