package dev.ballast.editor.viewport.joint;

import dev.ballast.backend.JointKind;
import dev.ballast.component.Joint;
import dev.ballast.debug.internal.JointGeometry;
import dev.ballast.editor.viewport.camera.View;
import dev.ballast.editor.viewport.handle.Drag;
import dev.ballast.editor.viewport.handle.Figure;
import dev.ballast.editor.viewport.handle.Handle;
import dev.ballast.editor.viewport.handle.Pointing;
import dev.ballast.editor.viewport.handle.Sketch;
import dev.ballast.editor.viewport.handle.Snapping;
import dev.ballast.editor.viewport.handle.Turning;
import dev.ballast.geometry.Pose;
import dev.ballast.scene.Entity;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;

/** The arc that a hinge's motor turns through in a quarter of a second. Dragging its tip sets the speed and the way round. */
record MotorHandle(JointGeometry geometry, Entity entity, Snapping snapping) {
    private static final double SECONDS = 0.25;
    private static final double LONGEST_ARC = Math.toRadians(330);
    private static final double RADIUS_PIXELS = 76;
    private static final int PIECES = 24;

    static Optional<MotorHandle> of(JointGeometry geometry, Entity entity, Snapping snapping) {
        boolean spins = entity.get(Joint.KIND) == JointKind.REVOLUTE
                && entity.get(Joint.MOTOR_MAX_FORCE) > 0
                && entity.find(Joint.MOTOR_TARGET).isEmpty();
        return spins && !geometry.openAxes().isEmpty()
                ? Optional.of(new MotorHandle(geometry, entity, snapping))
                : Optional.empty();
    }

    void sketch(Sketch sketch) {
        sketch.path(
                IntStream.rangeClosed(0, PIECES)
                        .mapToObj(i -> pointAt(arc() * i / PIECES, sketch.view()))
                        .toList(),
                Sketch.GREEN,
                2);
    }

    Stream<Handle> handles(View view) {
        double back = arc() - Math.copySign(0.5, arc());
        return view.projectAll(List.of(pointAt(back, view), pointAt(arc(), view))).stream()
                .map(tip -> new Handle(
                        "motor-speed",
                        "Change Motor Speed",
                        Figure.arrowhead(tip, Sketch.GREEN),
                        grabbed -> Optional.of(drag(grabbed))));
    }

    private Drag drag(Pointing grabbed) {
        Turning turning = new Turning(dial(), radius(grabbed.view()), grabbed);
        return pointer -> {
            double speed = snapping.angle(arc() + turning.to(pointer), pointer) * sense() / SECONDS;
            return Optional.of(new Drag.Step(
                    Drag.editing(entity.id(), joint -> joint.with(Joint.MOTOR_SPEED, speed)),
                    Sketch.degrees(speed) + " a second"));
        };
    }

    private double arc() {
        return Math.max(-LONGEST_ARC, Math.min(LONGEST_ARC, entity.get(Joint.MOTOR_SPEED) * sense() * SECONDS));
    }

    /** A mirrored joint's keys count the other way round from its dial. */
    private double sense() {
        return geometry.joint().isReversed(geometry.openAxes().get(0)) ? -1 : 1;
    }

    private Pose dial() {
        return geometry.dial(geometry.openAxes().get(0));
    }

    private double radius(View view) {
        return RADIUS_PIXELS * view.metresPerPixel(geometry.first().position());
    }

    private Vector3d pointAt(double angle, View view) {
        return Turning.pointAt(dial(), angle, radius(view));
    }
}
