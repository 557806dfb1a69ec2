package dev.ballast.box2d;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.World;
import dev.ballast.backend.World.RaySink;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * One ray. Box2D's own would hit the polygons under their skins, and the inner edges of a solid that it starts in, so
 * its tree only names the fixtures near each stretch of the ray, and their true shapes are tried.
 */
final class RayCast {
    private static final double FARTHEST = 1e9;
    private static final double FIRST_STRETCH = 16;
    private static final double SHORTEST_STRETCH = 1;
    private static final int CROWD = 16;

    private final World world;
    private final Vector2dc origin;
    private final Vector2dc direction;
    private final IntPredicate accepts;
    private final List<Collider.Part> near = new ArrayList<>();
    private final Vector3d normal = new Vector3d();
    private @Nullable Collider hit;
    private double reach;

    RayCast(World world, Vector3dc origin, Vector3dc direction, double maxDistance, IntPredicate accepts) {
        this.world = world;
        this.origin = new Vector2d(origin.x(), origin.y());
        this.direction = new Vector2d(direction.x(), direction.y()).normalize();
        this.accepts = accepts;
        reach = this.direction.isFinite() ? Math.min(maxDistance, FARTHEST) : -1;
    }

    void report(RaySink sink) {
        double from = 0;
        double stretch = FIRST_STRETCH;
        while (from <= reach) {
            if (gather(from, Math.min(from + stretch, reach), stretch > SHORTEST_STRETCH ? CROWD : Integer.MAX_VALUE)) {
                near.forEach(this::test);
                from += stretch;
                stretch *= 2;
            } else {
                stretch /= 4;
            }
        }
        if (hit != null) {
            sink.hit(hit.id, reach, normal);
        }
    }

    /** Returns false if there are too many. */
    private boolean gather(double from, double to, int most) {
        Vector2 start = Floats.of(new Vector2d(origin).fma(from, direction));
        Vector2 end = Floats.of(new Vector2d(origin).fma(to, direction));
        near.clear();
        world.QueryAABB(
                fixture -> near.add(Collider.Part.of(fixture)) && near.size() < most,
                Math.min(start.x, end.x),
                Math.min(start.y, end.y),
                Math.max(start.x, end.x),
                Math.max(start.y, end.y));
        return near.size() < most;
    }

    private void test(Collider.Part part) {
        Collider collider = part.collider();
        Place place = collider.body.place();
        Vector2d start = place.transformInverse(origin);
        Piece.Entry entry = part.piece().castRay(start, place.rotateInverse(direction.x(), direction.y()));
        if (entry != null
                && entry.distance() <= reach
                && accepts.test(collider.id)
                && (part.piece() instanceof Segment || !collider.contains(start))) {
            hit = collider;
            reach = entry.distance();
            normal.set(place.rotate(entry.normal().x(), entry.normal().y()), 0);
        }
    }
}
