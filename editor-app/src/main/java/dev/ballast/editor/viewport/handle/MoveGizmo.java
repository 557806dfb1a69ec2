package dev.ballast.editor.viewport.handle;

import dev.ballast.editor.viewport.camera.Axis;
import dev.ballast.editor.viewport.camera.View;
import dev.ballast.editor.viewport.solid.Solid;
import dev.ballast.scene.Scene;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * The arrows and squares that move something along a gizmo's axes and planes. Their size on screen is constant.
 *
 * @param id what the handles' ids start with
 * @param mover makes the edit for an offset in the world
 * @param targets the solids that may be snapped to
 */
public record MoveGizmo(
        String id,
        String label,
        Gizmo gizmo,
        Function<Vector3dc, UnaryOperator<Scene>> mover,
        Predicate<Solid> targets,
        Snapping snapping) {
    public static final double SHORT_ARROW_PIXELS = 52;
    static final double ARROW_PIXELS = 88;
    private static final double HEAD_PIXELS = 16;
    private static final double GAP_PIXELS = 9;

    public Stream<Handle> arrows(double pixels, View view) {
        return gizmo.axes()
                .flatMap(axis -> gizmo.arm(axis, pixels, view).stream().map(arm -> {
                    double tail = arm.get(0).distance(arm.get(1)) - GAP_PIXELS;
                    Figure arrow = Figure.area(
                            Gizmo.outline(arm, 0, 0, HEAD_PIXELS, 5.5, HEAD_PIXELS, 0.9, tail, 0.9), axis.rgb(), 1);
                    return new Handle(
                            Gizmo.idOf(id, axis),
                            label,
                            arrow,
                            pointer -> Track.along(gizmo.origin(), gizmo.direction(axis), pointer)
                                    .map(track -> slide(track, List.of(axis))));
                }));
    }

    Stream<Handle> squares(View view) {
        return gizmo.normals()
                .flatMap(normal -> square(normal, view).stream()
                        .map(square -> new Handle(
                                Gizmo.idOf(id + "-across", normal),
                                label,
                                square,
                                pointer -> Track.across(gizmo.origin(), gizmo.direction(normal), pointer)
                                        .map(track -> slide(
                                                track,
                                                List.of(
                                                        normal.next(),
                                                        normal.next().next()))))));
    }

    /** Returns a dot at the origin, which moves in the plane that best faces the eye. */
    public Stream<Handle> dot(int rgb, View view) {
        return view.project(gizmo.origin()).stream()
                .map(at -> new Handle(id + "-free", label, Figure.dot(at, rgb, 4.5, true), this::slideFreely));
    }

    Optional<Drag> slideFreely(Pointing pointer) {
        Axis normal = gizmo.inPlane()
                ? Axis.Z
                : Axis.nearest(gizmo.pose().inverse().rotate(pointer.view().towardEye(gizmo.origin())));
        return Track.across(gizmo.origin(), gizmo.direction(normal), pointer)
                .map(track -> slide(track, List.of(normal.next(), normal.next().next())));
    }

    /** Returns the step that moves by an offset, and marks the vertex or the spot that it snapped to. */
    Drag.Step by(Vector3dc offset, Optional<? extends Vector3dc> snapped) {
        return new Drag.Step(mover.apply(offset), Sketch.metres(offset.length()), sketch -> {
            sketch.line(gizmo.origin(), gizmo.origin().add(offset, new Vector3d()), Sketch.WHITE, 1);
            snapped.ifPresent(point -> sketch.dot(point, Sketch.GREEN));
        });
    }

    private Optional<Figure> square(Axis normal, View view) {
        Vector3d toEye = gizmo.pose().inverse().rotate(view.towardEye(gizmo.origin()));
        if (!(Math.abs(toEye.get(normal.component())) > 0.18)) {
            return Optional.empty();
        }
        // Each square lies on the eye's side of its axes, where the three never cover each other.
        Function<Axis, Vector3d> side = axis -> gizmo.direction(axis)
                .mul(view.metresPerPixel(gizmo.origin()) * (toEye.get(axis.component()) < -1e-6 ? -1 : 1));
        return view.projectAll(Stream.of(new int[][] {{18, 18}, {38, 18}, {38, 38}, {18, 38}})
                        .map(corner -> new Vector3d(gizmo.origin())
                                .fma(corner[0], side.apply(normal.next()))
                                .fma(corner[1], side.apply(normal.next().next())))
                        .toList())
                .map(corners -> Figure.area(corners, normal.rgb(), 0.45));
    }

    private Drag slide(Track track, List<Axis> free) {
        return pointer -> {
            Optional<Vector3d> vertex = snapping.vertex(pointer, targets);
            return vertex.map(point -> point.sub(gizmo.origin(), new Vector3d()))
                    .or(() -> track.offsetTo(pointer))
                    .map(wanted -> {
                        Vector3d offset = new Vector3d();
                        for (Axis axis : free) {
                            Vector3d direction = gizmo.direction(axis);
                            offset.fma(
                                    vertex.isPresent()
                                            ? wanted.dot(direction)
                                            : snap(wanted.dot(direction), direction, pointer),
                                    direction);
                        }
                        return by(offset, vertex);
                    });
        };
    }

    /** Along one of the world's axes, steps land on the world's grid. Along any other they count from the start. */
    private double snap(double way, Vector3dc direction, Pointing pointer) {
        boolean onGrid = snapping.isStepping(pointer) && Math.abs(direction.get(direction.maxComponent())) > 1 - 1e-9;
        double start = onGrid ? gizmo.origin().dot(direction) : 0;
        return snapping.length(start + way, gizmo.origin(), pointer) - start;
    }
}
