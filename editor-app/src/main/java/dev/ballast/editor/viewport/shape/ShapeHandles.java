package dev.ballast.editor.viewport.shape;

import dev.ballast.component.Collider;
import dev.ballast.editor.viewport.handle.Gizmo;
import dev.ballast.editor.viewport.handle.Handle;
import dev.ballast.editor.viewport.handle.MoveGizmo;
import dev.ballast.editor.viewport.handle.Pointing;
import dev.ballast.editor.viewport.handle.Snapping;
import dev.ballast.geometry.Pose;
import dev.ballast.path.MovingPath;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.joml.Vector3d;

/** The handles of one collider: its sizes or its points, and its offset. */
public final class ShapeHandles {
    private ShapeHandles() {}

    public static List<Handle> of(String id, Pointing pointer, Snapping snapping) {
        Stream<Handle> path = ShapeFrame.ofPath(id, pointer.shown().blueprint()).stream()
                .flatMap(frame -> new PointHandles(frame, MovingPath.POINTS, snapping).all(pointer.view()));
        Stream<Handle> shape = ShapeFrame.of(id, pointer.shown()).stream()
                .flatMap(frame -> Stream.of(
                        new SizeHandles(frame, snapping).all(pointer.view()),
                        new PointHandles(frame, Collider.POINTS, snapping).all(pointer.view()),
                        offset(frame, pointer, snapping)))
                .flatMap(Function.identity());
        return Stream.concat(shape, path).toList();
    }

    private static Stream<Handle> offset(ShapeFrame frame, Pointing pointer, Snapping snapping) {
        Vector3d center = frame.point(new Vector3d());
        Gizmo gizmo = new Gizmo(
                Pose.of(center, pointer.shown().worldPose(frame.entity().id()).rotation()), frame.flat());
        MoveGizmo move = new MoveGizmo(
                "offset",
                "Offset Collider",
                gizmo,
                way -> frame.edit(entity -> frame.shifted(entity, frame.local(center.add(way, new Vector3d())))),
                frame::isOther,
                snapping);
        return move.arrows(MoveGizmo.SHORT_ARROW_PIXELS, pointer.view());
    }
}
