package dev.ballast.editor.viewport.shape;

import dev.ballast.component.Collider;
import dev.ballast.component.ShapeKind;
import dev.ballast.editor.viewport.camera.Axis;
import dev.ballast.editor.viewport.camera.View;
import dev.ballast.editor.viewport.handle.Drag;
import dev.ballast.editor.viewport.handle.Figure;
import dev.ballast.editor.viewport.handle.Handle;
import dev.ballast.editor.viewport.handle.Pointing;
import dev.ballast.editor.viewport.handle.Sketch;
import dev.ballast.editor.viewport.handle.Snapping;
import dev.ballast.editor.viewport.handle.Track;
import dev.ballast.editor.viewport.handle.Transforms;
import dev.ballast.scene.Entity;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The dots on a box's faces, and on a round shape's sides and ends. A face or an end moves alone, unless Shift is down. */
record SizeHandles(ShapeFrame frame, Snapping snapping) {
    private static final double SMALLEST = 0.01;
    private static final double LARGEST = 1e6;

    Stream<Handle> all(View view) {
        return Stream.of(Axis.values())
                .filter(this::isSized)
                .flatMap(axis -> Stream.of(1, -1).flatMap(sign -> handle(axis, sign, view).stream()));
    }

    private boolean isSized(Axis axis) {
        return !(frame.flat() && axis == Axis.Z)
                && switch (shape()) {
                    case BOX, SPHERE, CAPSULE, CYLINDER -> true;
                    case HEIGHTFIELD -> axis != Axis.Y;
                    case HULL, MESH, POLYGON, CHAIN -> false;
                };
    }

    private Optional<Handle> handle(Axis axis, int sign, View view) {
        Vector3d outward = frame.toWorld().transformDirection(axis.direction().mul(sign));
        Vector3d face = frame.point(axis.direction().mul(sign * extent(axis) / 2));
        double facing = view.towardEye(face).dot(outward) / outward.length();
        String id = (isRadius(axis) ? "radius-" : "face-")
                + (sign < 0 ? "minus-" : "")
                + axis.name().toLowerCase(Locale.ROOT);
        // One that points at the eye cannot be dragged, and those round the back are smaller.
        return view.project(face)
                .filter(at -> Math.abs(facing) < 0.98)
                .map(at -> new Handle(
                        id,
                        "Resize Collider",
                        Figure.dot(at, axis.rgb(), facing < -0.05 ? 3.5 : 5, true),
                        pointer -> resize(axis, sign, face, outward, pointer)));
    }

    /** Takes the face's place, and the way in the world that one unit of the shape's own space leads out of it. */
    private Optional<Drag> resize(Axis axis, int sign, Vector3dc face, Vector3dc outward, Pointing grabbed) {
        double scale = outward.length();
        Vector3d direction = outward.div(scale, new Vector3d());
        return Track.along(face, direction, grabbed).map(track -> pointer -> {
            Optional<Vector3d> vertex = snapping.vertex(pointer, frame::isOther);
            return vertex.map(point -> point.sub(face, new Vector3d()))
                    .or(() -> track.offsetTo(pointer))
                    .map(offset -> {
                        boolean bothWays = isRadius(axis) || pointer.shift();
                        double metres = extent(axis) * scale + (bothWays ? 2 : 1) * offset.dot(direction);
                        double snapped = vertex.isPresent() ? metres : snapping.length(metres, face, pointer);
                        double extent = Transforms.tidy(Math.max(least(axis), snapped / scale), LARGEST);
                        Vector3d shift = axis.direction().mul(bothWays ? 0 : sign * (extent - extent(axis)) / 2);
                        return new Drag.Step(
                                frame.edit(entity -> extent == extent(axis)
                                        ? entity
                                        : frame.shifted(withExtent(entity, axis, extent), shift)),
                                isRadius(axis)
                                        ? "Radius " + Sketch.metres(extent * scale / 2)
                                        : Sketch.metres(extent * scale),
                                sketch -> vertex.ifPresent(point -> sketch.dot(point, Sketch.GREEN)));
                    });
        });
    }

    private ShapeKind shape() {
        return frame.entity().get(Collider.SHAPE);
    }

    private boolean isBoxlike() {
        return shape() == ShapeKind.BOX || shape() == ShapeKind.HEIGHTFIELD;
    }

    private boolean isRadius(Axis axis) {
        return !isBoxlike() && (shape() == ShapeKind.SPHERE || axis != Axis.Y);
    }

    /** Returns the full length along an axis. */
    private double extent(Axis axis) {
        Entity entity = frame.entity();
        if (isBoxlike()) {
            return entity.get(Collider.SIZE).get(axis.component());
        }
        return isRadius(axis) ? 2 * entity.get(Collider.RADIUS) : entity.get(Collider.HEIGHT);
    }

    private double least(Axis axis) {
        return shape() == ShapeKind.CAPSULE && axis == Axis.Y ? extent(Axis.X) : SMALLEST;
    }

    private Entity withExtent(Entity entity, Axis axis, double extent) {
        if (isBoxlike()) {
            return entity.with(
                    Collider.SIZE, new Vector3d(entity.get(Collider.SIZE)).setComponent(axis.component(), extent));
        }
        Entity sized = isRadius(axis) ? entity.with(Collider.RADIUS, extent / 2) : entity.with(Collider.HEIGHT, extent);
        return shape() == ShapeKind.CAPSULE && sized.get(Collider.HEIGHT) < extent
                ? sized.with(Collider.HEIGHT, extent)
                : sized;
    }
}
