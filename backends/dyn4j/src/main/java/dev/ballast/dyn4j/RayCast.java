package dev.ballast.dyn4j;

import dev.ballast.backend.World;
import java.util.function.IntPredicate;
import org.dyn4j.geometry.Capsule;
import org.dyn4j.geometry.Convex;
import org.dyn4j.geometry.Ray;
import org.dyn4j.geometry.Segment;
import org.dyn4j.geometry.Transform;
import org.dyn4j.geometry.Vector2;
import org.dyn4j.geometry.Wound;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * The search for a ray's nearest hit. It meets edges and circles directly: dyn4j's iterative cast gives up on some rays,
 * and finds normals only roughly.
 */
final class RayCast {
    /** dyn4j's tree cannot follow an endless ray. */
    private static final double LONGEST = 1e12;

    /** Edges are longer by this share, so that no ray slips between two of them. */
    private static final double OVERHANG = 1e-9;

    /** A ray that starts this near a border starts on it. */
    private static final double NUDGE = 1e-6;

    private final Ray ray;
    private final Vector2 normal = new Vector2();
    private double nearest;
    private @Nullable Collider found;

    RayCast(Vector3dc origin, Vector3dc direction, double maxDistance) {
        ray = new Ray(Plane.vector(origin), Plane.vector(direction));
        nearest = Math.min(maxDistance, LONGEST);
    }

    void run(Space space, IntPredicate acceptsCollider, World.RaySink sink) {
        space.getBroadphaseDetector().raycastIterator(ray, nearest).forEachRemaining(item -> {
            Piece piece = Piece.of(item.getFixture());
            if (acceptsCollider.test(piece.collider().id())) {
                meet(piece.collider(), piece.getShape(), item.getBody().getTransform());
            }
        });
        if (found != null) {
            sink.hit(found.id(), nearest, new Vector3d(normal.x, normal.y, 0));
        }
    }

    private void meet(Collider collider, Convex shape, Transform at) {
        if (shape instanceof Wound wound) {
            Vector2[] corners = wound.getVertices();
            for (int i = 0; i < corners.length; i++) {
                meetEdge(collider, at.getTransformed(corners[i]), at.getTransformed(corners[(i + 1) % corners.length]));
            }
        } else if (shape instanceof Capsule capsule) {
            Vector2[] ends = capsule.getFoci(at);
            Vector2 along = ends[0].to(ends[1]).getNormalized();
            Vector2 out = new Vector2(along.y, -along.x).multiply(capsule.getCapRadius());
            meetCircle(collider, ends[0], capsule.getCapRadius());
            meetCircle(collider, ends[1], capsule.getCapRadius());
            meetEdge(collider, ends[0].sum(out), ends[1].sum(out));
            meetEdge(collider, ends[1].difference(out), ends[0].difference(out));
        } else {
            meetCircle(collider, at.getTransformed(shape.getCenter()), shape.getRadius());
        }
    }

    /** Meets an edge from its right, which is the outside. */
    private void meetEdge(Collider collider, Vector2 from, Vector2 to) {
        Vector2 edge = from.to(to);
        Vector2 way = ray.getStart().to(from);
        double facing = edge.cross(ray.getDirectionVector());
        if (facing > 0 && Math.abs(ray.getDirectionVector().cross(way) / facing - 0.5) <= 0.5 + OVERHANG) {
            offer(collider, edge.cross(way) / facing, new Vector2(edge.y, -edge.x));
        }
    }

    private void meetCircle(Collider collider, Vector2 centre, double radius) {
        Vector2 way = ray.getStart().to(centre);
        double aside = way.cross(ray.getDirectionVector());
        if (Math.abs(aside) <= radius) {
            double distance = way.dot(ray.getDirectionVector()) - Math.sqrt(radius * radius - aside * aside);
            offer(collider, distance, ray.getDirectionVector().product(distance).subtract(way));
        }
    }

    private void offer(Collider collider, double distance, Vector2 outwards) {
        if (distance >= -NUDGE && distance <= nearest && !startsIn(collider)) {
            nearest = Math.max(0, distance);
            normal.set(outwards).normalize();
            found = collider;
        }
    }

    /** Looks to both sides just behind the start, so that a seam counts as inside and the border does not. */
    private boolean startsIn(Collider collider) {
        Vector2 back = ray.getDirectionVector().product(-NUDGE);
        return holds(collider, back.copy().rotate(1).add(ray.getStart()))
                && holds(collider, back.rotate(-1).add(ray.getStart()));
    }

    private static boolean holds(Collider collider, Vector2 point) {
        return collider.pieces().stream()
                .map(Piece::getShape)
                .anyMatch(shape -> !(shape instanceof Segment)
                        && shape.contains(point, collider.body().getTransform()));
    }
}
