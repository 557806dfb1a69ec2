package dev.ballast.editor.viewport.handle;

import dev.ballast.editor.viewport.camera.Axis;
import dev.ballast.editor.viewport.camera.View;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The arms that stretch the selection along a gizmo's axes, and the square that scales it evenly. */
public record ScaleGizmo(Transforms transforms, Gizmo gizmo, Snapping snapping) {
    private static final double KNOB_PIXELS = 5;
    private static final double PIXELS_TO_DOUBLE = 90;

    public List<Handle> handles(View view) {
        Stream<Handle> even = view.project(gizmo.origin()).stream()
                .map(at -> new Handle(
                        "scale-all",
                        "Scale",
                        Figure.square(at, 0xdde4ee, 6),
                        grabbed -> Optional.of(stretch(
                                new Vector3d(1),
                                pointer -> Optional.of(Math.pow(
                                        2,
                                        (pointer.x() - grabbed.x() + grabbed.y() - pointer.y())
                                                / PIXELS_TO_DOUBLE))))));
        Stream<Handle> arms = gizmo.axes()
                .flatMap(axis -> gizmo.arm(axis, MoveGizmo.ARROW_PIXELS, view).stream()
                        .map(arm -> {
                            double tail = arm.get(0).distance(arm.get(1)) - 2 * KNOB_PIXELS;
                            Figure figure = Figure.area(
                                    Gizmo.outline(
                                            arm,
                                            0,
                                            0,
                                            0,
                                            KNOB_PIXELS,
                                            2 * KNOB_PIXELS,
                                            KNOB_PIXELS,
                                            2 * KNOB_PIXELS,
                                            0.9,
                                            tail,
                                            0.9),
                                    axis.rgb(),
                                    1);
                            return new Handle(
                                    Gizmo.idOf("scale", axis), "Scale", figure, grabbed -> along(axis, grabbed));
                        }));
        return Stream.concat(even, arms).toList();
    }

    private Optional<Drag> along(Axis axis, Pointing grabbed) {
        Vector3d direction = gizmo.direction(axis);
        double arm = MoveGizmo.ARROW_PIXELS * grabbed.view().metresPerPixel(gizmo.origin());
        return Track.along(gizmo.origin(), direction, grabbed)
                .map(track -> stretch(
                        axis.direction(),
                        pointer -> track.offsetTo(pointer).map(offset -> 1 + offset.dot(direction) / arm)));
    }

    /** Scales along those axes for which {@code free} is 1. */
    private Drag stretch(Vector3dc free, Function<Pointing, Optional<Double>> factorAt) {
        Drag drag = pointer -> factorAt.apply(pointer)
                .map(wanted -> snapping.factor(wanted, pointer))
                .map(factor -> new Drag.Step(
                        transforms.scale(gizmo.pose(), new Vector3d(1).fma(factor - 1, free)),
                        "× " + Sketch.rounded(factor, 100)));
        return drag.onAbandon(transforms::backToWhereShown);
    }
}
