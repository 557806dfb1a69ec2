package dev.ballast.bullet;

import dev.ballast.backend.BodyDefinition;
import dev.ballast.backend.BodyType;
import dev.ballast.geometry.Axes;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Locks a body's axes. Bullet scales each change of velocity by a factor for each axis, which is right for travel, but
 * leaves the locked axes' inertia in a tilted body's turning, and lets it precess about them.
 */
final class AxisLocks {
    /** Bullet solves no contact with scenery where the factor, over the mass, is less than this. */
    private static final double LEAST_MOBILITY = 1e-7;

    private static final double MOST_PINNED_FACTOR = 0.01;

    private final Function<BulletBody, Link> linkToWorld;
    /** A row for each body that turns about two axes. */
    private final Map<BulletBody, Row> rows = new HashMap<>();

    AxisLocks(Function<BulletBody, Link> linkToWorld) {
        this.linkToWorld = linkToWorld;
    }

    static boolean isPinned(BodyDefinition body) {
        return body.lockedPosition().equals(Axes.ALL);
    }

    /** Fits a body's locks to the state that it has been put in. */
    void fit(BulletBody body) {
        BodyDefinition definition = body.definition();
        if (definition.type() != BodyType.DYNAMIC) {
            return;
        }
        Piece piece = body.mainPiece();
        if (isPinned(definition)) {
            // The factor counts twice, and full damping takes away the trace of speed that is left.
            piece.setLinearFactor(BulletMath.vector(new Vector3d(Math.min(
                    MOST_PINNED_FACTOR, LEAST_MOBILITY * definition.mass().mass()))));
            piece.setLinearDamping(1);
        } else if (definition.lockedPosition().any()) {
            piece.setLinearFactor(BulletMath.vector(freeAxes(definition.lockedPosition())));
        }
        Vector3d free = freeAxes(definition.lockedRotation());
        if (free.lengthSquared() == 2) {
            rows.computeIfAbsent(body, unused -> new Row(Row.EXACT));
            aim(body);
        } else if (free.lengthSquared() < 2) {
            piece.setAngularFactor(BulletMath.vector(free));
            // Its moment about the one free axis never changes, and a body with no other moment does not precess.
            double moment = free.lengthSquared() == 0 ? 1e12 * definition.mass().mass() : momentAbout(free, body);
            piece.setInverseInertiaLocal(BulletMath.vector(new Vector3d(1 / moment)));
        }
    }

    void aim(BulletBody body) {
        if (body.definition().lockedRotation().any() && rows.containsKey(body)) {
            Vector3d locked = new Vector3d(1).sub(freeAxes(body.definition().lockedRotation()));
            rows.get(body).hold(Line.about(linkToWorld.apply(body), locked), 0, Double.POSITIVE_INFINITY);
        }
    }

    void forget(BulletBody body) {
        Row row = rows.remove(body);
        if (row != null) {
            row.remove();
        }
    }

    private static Vector3d freeAxes(Axes locked) {
        return locked.clear(new Vector3d(1));
    }

    private static double momentAbout(Vector3dc axis, BulletBody body) {
        Vector3d local = body.frame().rotation().transformInverse(axis, new Vector3d());
        return new Vector3d(local).mul(body.definition().mass().inertia()).dot(local);
    }
}
