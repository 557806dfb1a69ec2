package dev.ballast.editor.viewport.solid;

import dev.ballast.backend.BodyType;
import dev.ballast.editor.document.Selection;
import dev.ballast.editor.viewport.camera.Axis;
import dev.ballast.editor.viewport.camera.Ray;
import dev.ballast.editor.viewport.camera.View;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Finds what shows at a point of the screen. */
public record Picker(View view, Solids solids, List<Marker> markers) {
    private static final double MARKER_SLACK_PIXELS = 2;
    private static final double PROBE_METRES = 0.01;
    private static final double WALL_CLEARANCE_METRES = 0.8;
    private static final double THROUGH_WALLS_METRES = 3;

    /** A point on a solid's surface. */
    private record Hit(Solid solid, double distance) {}

    /**
     * Returns the entity that a click here means. Markers show through solids, so they come first. A part of a compound
     * stands for its whole body, until that body or one of its parts is selected.
     */
    public Optional<String> entityAt(double x, double y, Selection selection) {
        return markerAt(x, y)
                .or(() -> clicked(x, y).map(solid -> {
                    Solid.Look look = solid.look();
                    boolean opened = solids.shown().blueprint().scene().subtree(look.body()).stream()
                            .anyMatch(part -> selection.contains(part.id()));
                    return opened ? look.entity() : look.body();
                }));
    }

    /** Returns the whole body or the marker that shows here. */
    public Optional<String> bodyAt(double x, double y) {
        return entityAt(x, y, Selection.NONE);
    }

    /**
     * Returns the point that zooming and panning hold under the pointer: the surface, unless that is so far off that it
     * would fling the camera. Close to a level's wall it is a point beyond the wall, so that zooming leads indoors.
     */
    public Vector3d anchorAt(double x, double y) {
        return hit(x, y)
                .filter(hit -> !view.camera().flat()
                        && hit.distance() < 20 * view.camera().distance())
                .map(hit -> {
                    double beyond = hit.solid().look().isLevel()
                            ? Math.min(
                                    THROUGH_WALLS_METRES,
                                    hit.solid().bounds().size().length() / 10)
                            : 0;
                    return view.ray(x, y).at(Math.max(beyond, hit.distance()));
                })
                .orElseGet(() -> view.atPivotDepth(x, y));
    }

    /** Returns the surface at the centre of the view, else the ground there, else the ground below the pivot. In 2D it is the centre. */
    public Vector3d dropPoint() {
        double x = view.width() / 2;
        double y = view.height() / 2;
        Vector3dc pivot = view.camera().pivot();
        if (view.camera().flat()) {
            return dropPointOnPlane(0);
        }
        return hit(x, y)
                .map(hit -> footing(view.ray(x, y), hit.distance()))
                .or(() -> view.ray(x, y)
                        .onPlane(new Vector3d(), Axis.Y.direction())
                        .filter(ground ->
                                view.depthOf(ground) < 4 * view.camera().distance()))
                .orElseGet(() -> new Vector3d(pivot.x(), 0, pivot.z()));
    }

    /** Returns the centre of the view on the plane at this Z, or the top of the 2D solid that is there. */
    public Vector3d dropPointOnPlane(double z) {
        Vector3d nearPivot = new Vector3d(view.camera().pivot()).setComponent(2, z);
        Vector3d center = view.ray(view.width() / 2, view.height() / 2)
                .onPlane(nearPivot, Axis.Z.direction())
                .filter(point -> view.depthOf(point) < 2 * view.camera().distance())
                .orElse(nearPivot);
        // A body put inside the ground would be flung out of it.
        return center.add(
                0,
                solids.all()
                        .filter(solid -> solid.look().flat() && !solid.look().isSeeThrough())
                        .mapToDouble(solid -> solid.coverAbove(center))
                        .max()
                        .orElse(0),
                0);
    }

    /**
     * Returns the solid that a click means, of the first opaque one and the see-through ones before it. A sensor gives way to any body that moves and to
     * anything smaller than itself, but not to the floor that it stands on. A ghost gives way to all.
     */
    private Optional<Solid> clicked(double x, double y) {
        Ray ray = view.ray(x, y);
        List<Hit> hits = solids.all()
                .map(solid -> new Hit(solid, solid.distanceAlongPointer(ray, view)))
                .filter(hit -> Double.isFinite(hit.distance()))
                .toList();
        Optional<Hit> opaque = hits.stream()
                .filter(hit -> !hit.solid().look().isSeeThrough())
                .min(Comparator.comparingDouble(Hit::distance));
        double reach =
                opaque.filter(hit -> !view.camera().flat()).map(Hit::distance).orElse(Double.POSITIVE_INFINITY);
        Stream<Hit> before = hits.stream().filter(hit -> hit.solid().look().isSeeThrough() && hit.distance() < reach);
        return Stream.concat(opaque.stream(), before)
                .map(Hit::solid)
                .min(Comparator.comparingInt(this::rank).thenComparingDouble(Solid::radius));
    }

    private int rank(Solid solid) {
        boolean moves = solids.shown()
                .blueprint()
                .body(solid.look().body())
                .filter(body -> body.type() != BodyType.STATIC)
                .isPresent();
        return switch (solid.look().presence()) {
            case OPAQUE -> moves ? 0 : 1;
            case SENSOR -> 1;
            case GHOST -> 2;
        };
    }

    private Optional<String> markerAt(double x, double y) {
        Optional<String> nearest = Optional.empty();
        double least = MARKER_SLACK_PIXELS;
        for (Marker marker : markers) {
            Vector3dc point = marker.poseIn(solids.shown()).position();
            double away = view.project(point).map(at -> at.distance(x, y)).orElse(Double.POSITIVE_INFINITY)
                    - Marker.radiusAt(point, view);
            if (away < least) {
                least = away;
                nearest = Optional.of(marker.entity());
            }
        }
        return nearest;
    }

    /** Returns where a ray ends, if that is flat enough to stand on; for a wall, the floor or the ground in front of it. */
    private Vector3d footing(Ray sight, double distance) {
        Vector3d point = sight.at(distance);
        Vector3d back = sight.direction().mul(-1, 0, -1, new Vector3d());
        if (back.length() < 0.05) {
            return point;
        }
        back.normalize();
        Vector3d beside = new Vector3d(point).fma(PROBE_METRES, back).add(0, PROBE_METRES, 0);
        if (below(beside).filter(under -> point.y - under.y < PROBE_METRES).isPresent()) {
            return point;
        }
        Vector3d clear = beside.fma(Math.min(WALL_CLEARANCE_METRES, distance / 2), back);
        return below(clear).orElseGet(() -> clear.setComponent(1, Math.min(0, point.y)));
    }

    private Optional<Vector3d> below(Vector3dc point) {
        Ray down = new Ray(point, Axis.Y.direction().negate());
        return hit(down, 0).map(hit -> down.at(hit.distance()));
    }

    private Optional<Hit> hit(double x, double y) {
        return hit(view.ray(x, y), view.near());
    }

    private Optional<Hit> hit(Ray ray, double least) {
        return solids.all()
                .filter(solid -> !solid.look().isSeeThrough())
                .map(solid -> new Hit(solid, solid.distanceAlong(ray, least)))
                .filter(hit -> Double.isFinite(hit.distance()))
                .min(Comparator.comparingDouble(Hit::distance));
    }
}
