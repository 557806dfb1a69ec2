package dev.ballast.editor.viewport.solid;

import dev.ballast.editor.viewport.camera.Ray;
import dev.ballast.editor.viewport.camera.View;
import dev.ballast.geometry.Shape;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Finds the points of solids that the pointer snaps to. */
public record Landmarks(View view, Solids solids) {
    private static final double REACH_PIXELS = 12;
    /** A vertex counts as seen if it is no more pixels' worth than this behind the surface before it. */
    private static final double COVER_PIXELS = 6;

    private static final int MOST_TRIED = 24;

    /** Returns the nearest vertex in sight of some solids. A round solid has its centre, and the ends of its axis. */
    public Optional<Vector3d> vertexNear(double x, double y, Predicate<Solid> among) {
        Ray ray = view.ray(x, y);
        return solids.all()
                .filter(solid -> among.test(solid)
                        && solid.look().presence() != Solid.Presence.GHOST
                        && solid.isNear(
                                ray,
                                2
                                        * REACH_PIXELS
                                        * view.metresPerPixel(solid.pose().position())))
                .flatMap(solid -> near(solid, vertices(solid.look()), x, y)
                        .limit(MOST_TRIED)
                        .filter(point -> isInSight(point, solid, among)))
                .min(Comparator.comparingDouble((Vector3d point) -> Math.rint(view.pixelsBetween(point, x, y)))
                        .thenComparingDouble(view::depthOf));
    }

    /** Returns the centre, corner, or middle of an edge or a face that is near a spot; or else the spot's own point. */
    public Vector3d nearest(Spot spot, double x, double y) {
        Solid.Look look = spot.solid().look();
        List<Vector3dc> points = new ArrayList<>(vertices(look));
        if (look.shape() instanceof Shape.Box box) {
            IntStream.range(0, look.flat() ? 9 : 27)
                    .forEach(i -> points.add(new Vector3d(i % 3, i / 3 % 3, look.flat() ? 1 : i / 9)
                            .sub(1, 1, 1)
                            .mul(box.halfSize())));
        }
        double reach = 3 * REACH_PIXELS * view.metresPerPixel(spot.point());
        return near(spot.solid(), points, x, y)
                .filter(point -> isRound(look.shape()) || point.distance(spot.point()) < reach)
                .findFirst()
                .orElseGet(() -> new Vector3d(spot.point()));
    }

    private Stream<Vector3d> near(Solid solid, List<Vector3dc> points, double x, double y) {
        return points.stream()
                .map(solid.pose()::transform)
                .filter(point -> view.pixelsBetween(point, x, y) < REACH_PIXELS)
                .sorted(Comparator.comparingDouble(point -> view.pixelsBetween(point, x, y)));
    }

    private boolean isInSight(Vector3dc point, Solid own, Predicate<Solid> among) {
        if (own.look().flat()) {
            return true;
        }
        Vector2d at = view.project(point).orElseThrow();
        Predicate<Solid> covering =
                among.and(solid -> solid != own || !isRound(own.look().shape()));
        return new Ground(view, solids)
                .spotAt(at.x, at.y, covering)
                .filter(spot ->
                        view.depthOf(point) - view.depthOf(spot.point()) > COVER_PIXELS * view.metresPerPixel(point))
                .isEmpty();
    }

    private static boolean isRound(Shape shape) {
        return shape instanceof Shape.Sphere || shape instanceof Shape.Capsule || shape instanceof Shape.Cylinder;
    }

    private static List<Vector3dc> vertices(Solid.Look look) {
        Shape shape = look.shape();
        if (shape instanceof Shape.Hull hull) {
            return hull.surface().vertices();
        } else if (shape instanceof Shape.Mesh mesh) {
            return mesh.surface().vertices();
        } else if (shape instanceof Shape.Polygon polygon) {
            return inPlane(polygon.outlines().stream().flatMap(List::stream));
        } else if (shape instanceof Shape.Chain chain) {
            return inPlane(chain.points().stream());
        } else if (isRound(shape)) {
            double top =
                    shape instanceof Shape.Sphere ? 0 : shape.bounds().max().y();
            return List.of(new Vector3d(), new Vector3d(0, top, 0), new Vector3d(0, -top, 0));
        }
        return shape.bounds().corners().stream()
                .<Vector3dc>map(corner -> corner.mul(1, 1, look.flat() ? 0 : 1, new Vector3d()))
                .toList();
    }

    private static List<Vector3dc> inPlane(Stream<Vector2dc> points) {
        return points.<Vector3dc>map(point -> new Vector3d(point, 0)).toList();
    }
}
