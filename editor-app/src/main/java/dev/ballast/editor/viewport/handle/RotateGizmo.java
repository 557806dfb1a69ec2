package dev.ballast.editor.viewport.handle;

import dev.ballast.editor.viewport.camera.Axis;
import dev.ballast.editor.viewport.camera.View;
import dev.ballast.geometry.Pose;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix3d;
import org.joml.Quaterniond;
import org.joml.Vector2dc;
import org.joml.Vector3d;

/** The rings that turn the selection about a gizmo's axes. Their size on screen is constant. */
public record RotateGizmo(Transforms transforms, Gizmo gizmo, Snapping snapping) {
    private static final double RADIUS_PIXELS = 78;
    private static final int PIECES = 48;

    public List<Handle> handles(View view) {
        double radius = RADIUS_PIXELS * view.metresPerPixel(gizmo.origin());
        return Stream.of(Axis.values())
                .filter(axis -> axis == Axis.Z || !transforms.anyFlat())
                .flatMap(axis -> {
                    Vector3d zero = gizmo.direction(axis.next());
                    Pose dial = Pose.of(
                            gizmo.origin(),
                            new Quaterniond()
                                    .setFromNormalized(new Matrix3d(
                                            zero, gizmo.direction(axis.next().next()), gizmo.direction(axis)))
                                    .normalize());
                    return ring(dial, radius, view).stream()
                            .map(points -> new Handle(
                                    Gizmo.idOf("rotate", axis),
                                    "Rotate",
                                    Figure.line(points, axis.rgb(), 2.5),
                                    pointer -> Optional.of(turn(dial, radius, axis, pointer))));
                })
                .toList();
    }

    /** Returns the near half of a ring, so that it is plain which way it lies, or all of one that faces the eye. */
    private static Optional<List<Vector2dc>> ring(Pose dial, double radius, View view) {
        Vector3d toEye = dial.inverse().rotate(view.towardEye(dial.position()));
        double nearest = Math.atan2(toEye.y, toEye.x);
        double reach = Math.abs(toEye.z) > 0.95 ? Math.PI : 0.55 * Math.PI;
        return view.projectAll(IntStream.rangeClosed(-PIECES / 2, PIECES / 2)
                .mapToObj(i -> Turning.pointAt(dial, nearest + 2 * reach * i / PIECES, radius))
                .toList());
    }

    private Drag turn(Pose dial, double radius, Axis axis, Pointing grabbed) {
        Turning turning = new Turning(dial, radius, grabbed);
        Drag drag = pointer -> {
            double angle = snapping.angle(turning.to(pointer), pointer);
            return Optional.of(new Drag.Step(
                    transforms.turn(gizmo.origin(), gizmo.direction(axis).mul(angle)),
                    Sketch.degrees(angle),
                    sketch -> sketch.sector(
                            dial, radius, turning.start(), turning.start() + angle % (2 * Math.PI), axis.rgb())));
        };
        return drag.onAbandon(transforms::backToWhereShown);
    }
}
