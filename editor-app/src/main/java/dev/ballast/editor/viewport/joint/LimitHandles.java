package dev.ballast.editor.viewport.joint;

import dev.ballast.backend.JointAxis;
import dev.ballast.backend.JointKind;
import dev.ballast.backend.Limit;
import dev.ballast.blueprint.JointPlan;
import dev.ballast.component.Joint;
import dev.ballast.debug.internal.JointGeometry;
import dev.ballast.editor.viewport.camera.View;
import dev.ballast.editor.viewport.handle.Drag;
import dev.ballast.editor.viewport.handle.Figure;
import dev.ballast.editor.viewport.handle.Handle;
import dev.ballast.editor.viewport.handle.Pointing;
import dev.ballast.editor.viewport.handle.Sketch;
import dev.ballast.editor.viewport.handle.Snapping;
import dev.ballast.editor.viewport.handle.Track;
import dev.ballast.editor.viewport.handle.Transforms;
import dev.ballast.editor.viewport.handle.Turning;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The dots at the ends of a joint's arcs, cone and rails. Where there is no limit yet they are hollow, and a drag makes one. */
final class LimitHandles {
    private static final double DIAL_PIXELS = 104;
    private static final Limit SOME_TURN = Limit.within(Math.PI / 4);
    private static final int CONE_PIECES = 40;

    private final JointGeometry geometry;
    private final JointPlan joint;
    private final Entity entity;
    private final Snapping snapping;
    private final LimitKeys keys;

    LimitHandles(JointGeometry geometry, Entity entity, Snapping snapping) {
        this.geometry = geometry;
        this.entity = entity;
        this.snapping = snapping;
        joint = geometry.joint();
        keys = new LimitKeys(joint, entity);
    }

    Stream<Handle> all(View view) {
        return axes().stream()
                .flatMap(axis -> Stream.of(true, false).flatMap(upper -> handle(axis, upper, view).stream()));
    }

    void sketch(Sketch sketch) {
        View view = sketch.view();
        for (JointAxis axis : axes()) {
            Limit limit = shownLimit(axis, view);
            if (!isSet(axis) || isOnCone(axis)) {
                continue;
            }
            if (axis.isAngular()) {
                sketch.sector(geometry.dial(axis), radius(axis, view), limit.min(), limit.max(), Sketch.YELLOW);
            } else {
                sketch.line(pointAt(axis, limit.min(), view), pointAt(axis, limit.max(), view), Sketch.YELLOW, 2);
            }
        }
        if (axes().stream().anyMatch(axis -> isOnCone(axis) && isSet(axis))) {
            cone(sketch);
        }
        axes().stream().findFirst().ifPresent(axis -> {
            double position = position(axis);
            Vector3d needle = axis.isAngular()
                    ? Turning.pointAt(geometry.dial(axis), position, 1.2 * radius(axis, view))
                    : new Vector3d(geometry.second().position());
            sketch.line(geometry.second().position(), needle, Sketch.WHITE, 2);
            sketch.captionBeyond(geometry.second().position(), needle, words(axis, position));
        });
    }

    private UnaryOperator<Scene> edit(UnaryOperator<Entity> change) {
        return Drag.editing(entity.id(), change);
    }

    private void cone(Sketch sketch) {
        double length = radius(JointAxis.ANGULAR_Y, sketch.view());
        List<Vector3d> rim = IntStream.rangeClosed(0, CONE_PIECES)
                .mapToObj(i -> geometry.onCone((double) i / CONE_PIECES, length))
                .toList();
        sketch.path(rim, Sketch.YELLOW, 1.5);
        IntStream.range(0, 8)
                .forEach(rib ->
                        sketch.line(geometry.first().position(), rim.get(rib * CONE_PIECES / 8), Sketch.YELLOW, 0.75));
    }

    /** On a distance joint, X stands for the line between the anchors. */
    private List<JointAxis> axes() {
        return isTether() ? List.of(JointAxis.LINEAR_X) : geometry.openAxes();
    }

    private boolean isTether() {
        return joint.kind() == JointKind.DISTANCE;
    }

    private boolean isOnCone(JointAxis axis) {
        return geometry.swings() && axis.isAngular() && axis != JointAxis.ANGULAR_X;
    }

    private boolean isSet(JointAxis axis) {
        return isTether()
                ? entity.find(Joint.LIMITS).isPresent()
                : !joint.limit(axis).isFree();
    }

    private double position(JointAxis axis) {
        return isTether()
                ? geometry.first().position().distance(geometry.second().position())
                : geometry.position(axis);
    }

    private Limit shownLimit(JointAxis axis, View view) {
        if (isSet(axis)) {
            return isTether() ? joint.distance() : joint.limit(axis);
        }
        double reach = radius(axis, view);
        return axis.isAngular()
                ? SOME_TURN
                : new Limit(
                        Math.max(isTether() ? position(axis) / 2 : -reach, position(axis) - reach),
                        position(axis) + reach);
    }

    private double radius(JointAxis axis, View view) {
        boolean twist = geometry.swings() && axis == JointAxis.ANGULAR_X;
        return DIAL_PIXELS
                * (twist ? 0.65 : 1)
                * view.metresPerPixel(geometry.first().position());
    }

    private Vector3d pointAt(JointAxis axis, double position, View view) {
        if (axis.isAngular()) {
            return Turning.pointAt(geometry.dial(axis), position, radius(axis, view));
        }
        Vector3dc anchor = geometry.first().position();
        return isTether()
                ? geometry.second()
                        .position()
                        .sub(anchor, new Vector3d())
                        .normalize(position)
                        .add(anchor)
                : geometry.onRail(axis, position);
    }

    private Optional<Handle> handle(JointAxis axis, boolean upper, View view) {
        Limit limit = shownLimit(axis, view);
        Vector3d point = pointAt(axis, upper ? limit.max() : limit.min(), view);
        String id = "limit-" + axis.name().toLowerCase(Locale.ROOT).replace('_', '-') + (upper ? "-max" : "-min");
        return view.project(point)
                .filter(Vector2d::isFinite)
                .map(at -> new Handle(
                        id,
                        "Change Limit",
                        Figure.dot(at, Sketch.YELLOW, 5.5, isSet(axis)),
                        pointer -> grab(axis, upper, point, pointer)))
                .map(handle -> isSet(axis)
                        ? handle.removing("Remove Limit", edit(target -> target.without(keys.keyOf(axis))))
                        : handle);
    }

    private Optional<Drag> grab(JointAxis axis, boolean upper, Vector3dc point, Pointing grabbed) {
        View view = grabbed.view();
        Limit limit = shownLimit(axis, view);
        double start = upper ? limit.max() : limit.min();
        if (axis.isAngular()) {
            Turning turning = new Turning(geometry.dial(axis), radius(axis, view), grabbed);
            // Two ends a whole turn apart would be no limit, and the dots would jump away.
            double most = Math.toRadians(179.5);
            return Optional.of(pointer -> Optional.of(moveEnd(
                    axis,
                    limit,
                    upper,
                    Math.max(-most, Math.min(most, snapping.angle(start + turning.to(pointer), pointer))),
                    pointer)));
        }
        Vector3d direction = pointAt(axis, start + 1, view).sub(point);
        Limit kept = isSet(axis)
                ? limit
                : isTether()
                        ? new Limit(position(axis), position(axis))
                        : new Limit(
                                snapping.length(limit.min(), point, grabbed),
                                snapping.length(limit.max(), point, grabbed));
        return Track.along(point, direction, grabbed)
                .map(track -> pointer -> track.offsetTo(pointer)
                        .map(offset -> moveEnd(
                                axis,
                                kept,
                                upper,
                                Math.max(
                                        isTether() ? 0 : -1e6,
                                        Transforms.tidy(
                                                snapping.length(start + offset.dot(direction), point, pointer), 1e6)),
                                pointer)));
    }

    private Drag.Step moveEnd(JointAxis axis, Limit limit, boolean upper, double wanted, Pointing pointer) {
        if (keys.isSwing(axis)) {
            double angle = Math.max(Math.toRadians(1), upper ? wanted : -wanted);
            return new Drag.Step(
                    edit(target -> keys.withSwing(target, axis, angle, pointer.shift())), "± " + Sketch.degrees(angle));
        }
        // Ends that met would lock the axis, and take their handles with it.
        double apart = axis.isAngular() ? Math.toRadians(1) : 0.01;
        double min = upper ? limit.min() : Math.min(wanted, limit.max() - apart);
        double max = upper ? Math.max(wanted, limit.min() + apart) : limit.max();
        return new Drag.Step(
                edit(target -> keys.withRange(target, axis, min, max)), words(axis, min) + " to " + words(axis, max));
    }

    private static String words(JointAxis axis, double position) {
        return axis.isAngular() ? Sketch.degrees(position) : Sketch.metres(position);
    }
}
