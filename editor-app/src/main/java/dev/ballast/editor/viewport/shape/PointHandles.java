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
import dev.ballast.path.MovingPath;
import dev.ballast.scene.Property;
import dev.ballast.scene.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The dots on the points of a polygon, a chain, a hull or a path, and the hollow ones between them that add a point. */
record PointHandles(ShapeFrame frame, Property<List<Vector3dc>> key, Snapping snapping) {
    /** A path starts where its body is, so it has an edge before its first point. */
    private static final int FIRST_LEG = -1;

    private static final int MOST_SHOWN = 400;
    private static final double SHORTEST_SPLIT_PIXELS = 36;

    Stream<Handle> all(View view) {
        List<Vector3dc> points = points();
        Stream<Handle> corners = IntStream.range(0, points.size()).boxed().flatMap(i -> corner(i, view).stream());
        int edges = shape() == ShapeKind.HULL ? 0 : isClosed() ? points.size() : points.size() - 1;
        Stream<Handle> middles =
                IntStream.range(isPath() ? FIRST_LEG : 0, edges).boxed().flatMap(i -> middle(i, view).stream());
        return Stream.concat(corners, middles).limit(MOST_SHOWN);
    }

    private ShapeKind shape() {
        return isPath() ? ShapeKind.CHAIN : frame.entity().get(Collider.SHAPE);
    }

    private boolean isPath() {
        return key == MovingPath.POINTS;
    }

    private boolean isClosed() {
        return shape() == ShapeKind.POLYGON || (!isPath() && frame.entity().get(Collider.LOOP));
    }

    private List<Vector3dc> points() {
        boolean hull =
                shape() == ShapeKind.HULL && frame.entity().get(Collider.MESH).isEmpty();
        return hull || shape() == ShapeKind.POLYGON || shape() == ShapeKind.CHAIN
                ? frame.entity().get(key)
                : List.of();
    }

    private Optional<Handle> corner(int index, View view) {
        List<Vector3dc> points = points();
        Vector3d point = frame.point(points.get(index));
        int fewest = shape() == ShapeKind.HULL && !frame.flat()
                ? 4
                : shape() == ShapeKind.HULL || isClosed() ? 3 : isPath() ? 1 : 2;
        return view.project(point)
                .filter(at -> view.sees(point, 0))
                .map(at -> new Handle(
                        (isPath() ? "path-" : "") + "point-" + index,
                        "Move Point",
                        Figure.dot(at, Sketch.WHITE, 4.5, true),
                        pointer -> carry(point, pointer, (all, moved) -> all.set(index, moved))))
                .map(handle -> points.size() > fewest
                        ? handle.removing("Remove Point", change(all -> all.remove(index)))
                        : handle);
    }

    private Optional<Handle> middle(int edge, View view) {
        List<Vector3dc> points = points();
        Vector3d from = frame.point(edge == FIRST_LEG ? new Vector3d() : points.get(edge));
        Vector3d to = frame.point(points.get((edge + 1) % points.size()));
        Vector3d middle = from.lerp(to, 0.5, new Vector3d());
        return view.project(middle)
                .filter(at ->
                        view.sees(middle, 0) && from.distance(to) > SHORTEST_SPLIT_PIXELS * view.metresPerPixel(middle))
                .map(at -> new Handle(
                        (isPath() ? "path-" : "") + "edge-" + edge,
                        "Add Point",
                        Figure.dot(at, Sketch.WHITE, 3, false),
                        pointer -> carry(middle, pointer, (all, added) -> all.add(edge + 1, added))));
    }

    private Optional<Drag> carry(Vector3dc start, Pointing grabbed, BiConsumer<List<Vector3dc>, Vector3dc> put) {
        return (frame.flat() ? Track.across(start, Axis.Z.direction(), grabbed) : Track.facing(start, grabbed))
                .map(track -> pointer -> snapping.vertex(pointer, frame::isOther)
                        .or(() -> track.offsetTo(pointer)
                                .map(offset -> snapping.inPlane(offset.add(start), track.normal(), pointer)))
                        .map(point -> {
                            Vector3d local = Transforms.tidy(frame.local(point).mul(1, 1, frame.flat() ? 0 : 1));
                            return new Drag.Step(
                                    change(all -> put.accept(all, local)),
                                    Sketch.metres(point.x) + ", " + Sketch.metres(point.y)
                                            + (frame.flat() ? "" : ", " + Sketch.metres(point.z)));
                        }));
    }

    private UnaryOperator<Scene> change(Consumer<List<Vector3dc>> change) {
        return frame.edit(entity -> {
            List<Vector3dc> all = new ArrayList<>(points());
            change.accept(all);
            return entity.with(key, all);
        });
    }
}
