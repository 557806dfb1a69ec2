package dev.ballast.editor.viewport.tool;

import dev.ballast.component.Collider;
import dev.ballast.component.RigidBody;
import dev.ballast.component.ShapeKind;
import dev.ballast.component.Visual;
import dev.ballast.editor.action.Action;
import dev.ballast.editor.document.Document;
import dev.ballast.editor.edit.AddActions;
import dev.ballast.editor.viewport.camera.Axis;
import dev.ballast.editor.viewport.handle.Pointing;
import dev.ballast.editor.viewport.handle.Sketch;
import dev.ballast.editor.viewport.handle.Snapping;
import dev.ballast.scene.Entity;
import java.util.ArrayList;
import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import org.joml.Vector3dc;

/** Draws a 2D polygon or chain, point by point. */
final class DrawTool implements Tool {
    private static final double SAME_POINT_PIXELS = 9;
    private static final int GROUND = 0x6f9b5c;

    private final Document document;
    private final ShapeKind shape;
    private final Snapping snapping;
    private final Runnable drawn;
    private final BooleanProperty dynamic = new SimpleBooleanProperty();
    private final List<Vector3dc> points = new ArrayList<>();

    DrawTool(Document document, ShapeKind shape, Snapping snapping, Runnable drawn) {
        this.document = document;
        this.shape = shape;
        this.snapping = snapping;
        this.drawn = drawn;
    }

    Action dynamic() {
        return Action.toggle("draw-dynamic", "Dynamic Body", dynamic);
    }

    @Override
    public String hint() {
        if (points.isEmpty()) {
            return "Click the first point";
        }
        return (isPolygon()
                        ? "Click the first point again to finish"
                        : "Click the last point again to finish, or the first for a loop")
                + " · Backspace takes one back";
    }

    @Override
    public void sketch(Pointing pointer, Sketch sketch) {
        List<Vector3dc> line = new ArrayList<>(points);
        if (!pointer.isAway()) {
            line.add(closes(pointer) ? points.get(0) : pointAt(pointer));
        }
        sketch.path(line, Sketch.GREEN, 2);
        if (isPolygon() && line.size() > 2) {
            sketch.line(line.get(line.size() - 1), line.get(0), Sketch.GREEN, 0.75);
        }
        line.forEach(point -> sketch.dot(point, Sketch.WHITE));
        if (line.size() > points.size() && !points.isEmpty()) {
            Vector3dc next = line.get(points.size());
            sketch.caption(
                    next, closes(pointer) ? "Close" : Sketch.metres(next.distance(points.get(points.size() - 1))));
        }
    }

    @Override
    public boolean takesClicks() {
        return true;
    }

    @Override
    public boolean isMidway() {
        return !points.isEmpty();
    }

    @Override
    public void click(Pointing pointer) {
        Vector3dc point = pointAt(pointer);
        if (closes(pointer)) {
            keep(true);
        } else if (points.isEmpty()
                || !(isAt(points.get(points.size() - 1), pointer) || point.equals(points.get(points.size() - 1)))) {
            points.add(point);
        } else if (isEnough()) {
            keep(false);
        }
    }

    @Override
    public void finish() {
        if (isEnough()) {
            keep(false);
        }
        reset();
    }

    @Override
    public void stepBack() {
        if (!points.isEmpty()) {
            points.remove(points.size() - 1);
        }
    }

    @Override
    public void reset() {
        points.clear();
    }

    private boolean isPolygon() {
        return shape == ShapeKind.POLYGON;
    }

    private boolean isEnough() {
        return points.size() >= (isPolygon() ? 3 : 2);
    }

    private boolean closes(Pointing pointer) {
        return points.size() > 2
                && (isAt(points.get(0), pointer) || pointAt(pointer).equals(points.get(0)));
    }

    private static boolean isAt(Vector3dc point, Pointing pointer) {
        return pointer.view().pixelsBetween(point, pointer.x(), pointer.y()) < SAME_POINT_PIXELS;
    }

    private Vector3dc pointAt(Pointing pointer) {
        return snapping.vertex(pointer, solid -> solid.look().flat())
                .map(vertex -> vertex.setComponent(2, 0))
                .orElseGet(() -> snapping.inPlane(
                        pointer.picture().ground().onPlane(pointer.x(), pointer.y(), 0), Axis.Z.direction(), pointer));
    }

    private void keep(boolean closed) {
        String name = isPolygon() ? "Polygon" : "Chain";
        Entity outline = Entity.of(name).with(Entity.NAME, name).with(Collider.SHAPE, shape);
        outline = closed && !isPolygon() ? outline.with(Collider.LOOP, true) : outline;
        AddActions.addOutline(
                document,
                dynamic.get()
                        ? outline.with(RigidBody.DENSITY, 600.0)
                        : outline.with(Collider.FRICTION, 0.8).with(Visual.COLOR, GROUND),
                List.copyOf(points));
        reset();
        drawn.run();
    }
}
