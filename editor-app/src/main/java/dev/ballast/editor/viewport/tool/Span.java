package dev.ballast.editor.viewport.tool;

import dev.ballast.editor.viewport.camera.Axis;
import dev.ballast.editor.viewport.camera.View;
import dev.ballast.editor.viewport.handle.Drag;
import dev.ballast.editor.viewport.handle.Figure;
import dev.ballast.editor.viewport.handle.Gizmo;
import dev.ballast.editor.viewport.handle.Handle;
import dev.ballast.editor.viewport.handle.MoveGizmo;
import dev.ballast.editor.viewport.handle.Pointing;
import dev.ballast.editor.viewport.handle.Sketch;
import dev.ballast.editor.viewport.handle.Snapping;
import dev.ballast.editor.viewport.solid.Ground;
import dev.ballast.editor.viewport.solid.Spot;
import dev.ballast.geometry.Pose;
import dev.ballast.scene.Scene;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Two points that are put down with a click each, and can then be dragged. They are not part of the scene. */
final class Span {
    /** Where a span starts and ends. */
    record Ends(Vector3dc start, Vector3dc end) {
        Vector3d way() {
            return end.sub(start, new Vector3d());
        }
    }

    private final Snapping snapping;
    private final Vector3dc[] points = {new Vector3d(), new Vector3d()};
    private int clicks;

    Span(Snapping snapping) {
        this.snapping = snapping;
    }

    /** Returns the vertex under the pointer, or else the point on a surface or the ground. */
    Vector3d pointAt(Pointing pointer) {
        Ground ground = pointer.picture().ground();
        Vector3d point = pointer.vertex(solid -> true).orElseGet(() -> {
            Vector3dc normal = pointer.view().camera().isParallel()
                    ? pointer.view().towardEye(new Vector3d())
                    : ground.spotAt(pointer.x(), pointer.y(), solid -> true)
                            .map(Spot::normal)
                            .orElse(Axis.Y.direction());
            return snapping.inPlane(ground.pointAt(pointer.x(), pointer.y()), normal, pointer);
        });
        return pointer.view().isFlat() ? point.setComponent(2, 0) : point;
    }

    void put(Vector3dc point) {
        clicks = clicks == 1 ? 2 : 1;
        points[clicks - 1] = point;
    }

    boolean isMidway() {
        return clicks == 1;
    }

    void clear() {
        clicks = 0;
    }

    /** Returns the ends. Until the second click, the far one follows the pointer. */
    Optional<Ends> ends(Pointing pointer) {
        if (clicks == 0 || (clicks == 1 && pointer.isAway())) {
            return Optional.empty();
        }
        return Optional.of(new Ends(points[0], clicks == 1 ? pointAt(pointer) : points[1]));
    }

    /** Returns a dot on each end, which slides over surfaces, and if wanted the arrows that lift it off them. */
    List<Handle> handles(View view, boolean withArrows) {
        return IntStream.range(0, clicks == 2 ? 2 : 0)
                .boxed()
                .flatMap(index -> {
                    String id = index == 0 ? "span-start" : "span-end";
                    Vector3dc from = points[index];
                    Function<Vector3dc, UnaryOperator<Scene>> moveTo = point -> {
                        points[index] = point;
                        return UnaryOperator.identity();
                    };
                    Drag slide = pointer -> Optional.of(new Drag.Step(moveTo.apply(pointAt(pointer)), ""));
                    MoveGizmo arrows = new MoveGizmo(
                            id,
                            "",
                            new Gizmo(Pose.of(from, new Quaterniond()), view.isFlat()),
                            way -> moveTo.apply(from.add(way, new Vector3d())),
                            solid -> true,
                            snapping);
                    return Stream.concat(
                                    view.project(from).stream()
                                            .map(at -> new Handle(
                                                    id,
                                                    "",
                                                    Figure.dot(at, Sketch.WHITE, 4.5, true),
                                                    grabbed -> Optional.of(slide))),
                                    withArrows ? arrows.arrows(MoveGizmo.SHORT_ARROW_PIXELS, view) : Stream.empty())
                            .map(handle -> handle.onAbandon(() -> Optional.of(moveTo.apply(from))));
                })
                .toList();
    }
}
