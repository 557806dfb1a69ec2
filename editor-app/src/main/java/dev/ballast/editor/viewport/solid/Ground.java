package dev.ballast.editor.viewport.solid;

import dev.ballast.editor.viewport.camera.Axis;
import dev.ballast.editor.viewport.camera.Ray;
import dev.ballast.editor.viewport.camera.View;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Finds the surfaces that show at a point of the screen: for the camera to hold on to, and for things to stand on. */
public record Ground(View view, Solids solids) {
    private static final double PROBE_METRES = 0.01;
    private static final double WALL_CLEARANCE_METRES = 0.8;
    private static final double THROUGH_WALLS_METRES = 3;

    private record Hit(Solid solid, double distance) {}

    /**
     * Returns the point that zooming and panning hold under the pointer: the surface, unless that is so far off that it
     * would fling the camera. Close to a level's wall it is a point beyond the wall, so that zooming leads indoors.
     */
    public Vector3d anchorAt(double x, double y) {
        return hit(view.ray(x, y), view.near(), solid -> true)
                .filter(hit -> !view.camera().isParallel()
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

    /** Returns the spot here on the nearest of some opaque solids. */
    public Optional<Spot> spotAt(double x, double y, Predicate<Solid> among) {
        return spot(view.ray(x, y), view.near(), among);
    }

    /** Returns how far a ray gets before it meets one of some opaque solids, which may be for ever. */
    public double freeAlong(Ray ray, Predicate<Solid> among) {
        return hit(ray, 0, among).map(Hit::distance).orElse(Double.POSITIVE_INFINITY);
    }

    /** Returns the spot here on one solid, whatever is before it. A 2D solid's is on its plane. */
    public Spot spotOn(Solid solid, double x, double y) {
        Ray ray = view.ray(x, y);
        double distance = solid.distanceAlong(ray, view.near());
        return solid.look().flat() || !Double.isFinite(distance)
                ? new Spot(solid, onPlane(x, y, solid.pose().position().z()), Axis.Z.direction())
                : new Spot(solid, ray.at(distance), solid.normalAlong(ray, view.near()));
    }

    /** Returns the top of the nearest of some 2D solids that a point is in or above. */
    public Optional<Spot> spotBelowInPlane(Vector3dc point, Predicate<Solid> among) {
        return flatSolids()
                .filter(among)
                .flatMap(solid -> {
                    Vector3d above = new Vector3d(
                            point.x(),
                            point.y() + solid.coverAbove(point) + PROBE_METRES,
                            solid.pose().position().z());
                    return spot(new Ray(above, Axis.Y.direction().negate()), 0, solid::equals).stream();
                })
                .max(Comparator.comparingDouble(spot -> spot.point().y()));
    }

    /** Returns the point here on the nearest surface, else on the ground, else as deep as the pivot. In 2D it is on the plane. */
    public Vector3d pointAt(double x, double y) {
        if (view.isFlat()) {
            return onPlane(x, y, 0);
        }
        return spotAt(x, y, solid -> true)
                .map(spot -> new Vector3d(spot.point()))
                .or(() -> groundAt(x, y))
                .orElseGet(() -> view.atPivotDepth(x, y));
    }

    /** Returns where a new object stands: on the surface here, else on the ground here, else on the ground below the pivot. */
    public Vector3d dropPoint(double x, double y) {
        if (view.isFlat()) {
            return dropPointOnPlane(x, y, 0);
        }
        Ray sight = view.ray(x, y);
        return hit(sight, view.near(), solid -> true)
                .map(hit -> footing(sight, hit.distance()))
                .or(() -> groundAt(x, y))
                .orElseGet(() -> view.atPivotDepth(x, y).setComponent(1, 0));
    }

    /** Returns the point here on the plane at this Z, or the top of the 2D solid that is there. */
    public Vector3d dropPointOnPlane(double x, double y, double z) {
        Vector3d point = onPlane(x, y, z);
        // A body put inside the ground would be flung out of it.
        return point.add(
                0,
                flatSolids().mapToDouble(solid -> solid.coverAbove(point)).max().orElse(0),
                0);
    }

    /** Returns the point here on the plane at this Z, or one as deep as the pivot if that is far off. */
    public Vector3d onPlane(double x, double y, double z) {
        Vector3d nearPivot = view.atPivotDepth(x, y).setComponent(2, z);
        return view.ray(x, y)
                .onPlane(nearPivot, Axis.Z.direction())
                .filter(point -> view.depthOf(point) < 2 * view.camera().distance())
                .orElse(nearPivot)
                .setComponent(2, z);
    }

    private Stream<Solid> flatSolids() {
        return solids.all().filter(solid -> solid.look().flat() && !solid.look().isSeeThrough());
    }

    private Optional<Vector3d> groundAt(double x, double y) {
        boolean edgeOn = view.camera().isParallel() && Math.abs(view.camera().pitch()) < 0.01;
        return view.ray(x, y)
                .onPlane(new Vector3d(), Axis.Y.direction())
                .filter(ground ->
                        !edgeOn && view.depthOf(ground) < 4 * view.camera().distance());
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
        return hit(down, 0, solid -> true).map(hit -> down.at(hit.distance()));
    }

    private Optional<Spot> spot(Ray ray, double least, Predicate<Solid> among) {
        return hit(ray, least, among)
                .map(hit -> new Spot(
                        hit.solid(), ray.at(hit.distance()), hit.solid().normalAlong(ray, least)));
    }

    private Optional<Hit> hit(Ray ray, double least, Predicate<Solid> among) {
        return solids.all()
                .filter(solid -> !solid.look().isSeeThrough() && among.test(solid))
                .map(solid -> new Hit(solid, solid.distanceAlong(ray, least)))
                .filter(hit -> Double.isFinite(hit.distance()))
                .min(Comparator.comparingDouble(Hit::distance));
    }
}
