package dev.ballast.bullet;

import dev.ballast.backend.BodyType;
import dev.ballast.backend.ColliderDefinition;
import dev.ballast.geometry.Pose;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * Continuous collisions. Bullet's own sweep a ball, and only for a body of one shape. Here each collider is swept along the
 * way that a solve has taken it, and its body is put back to where it first sank in a little. It keeps its velocity, so the
 * next solve meets an ordinary contact, with its bounce and friction.
 */
final class FastBodies {
    /** The share of its thickness by which a collider may sink in during a step and be left to Bullet. */
    private static final double HARMLESS = 0.15;
    /** How deep it is put, in metres: enough for Bullet to find the contact. */
    private static final double BITE = 0.003;

    private final BodyTree tree;
    private final CastingSpace casting;
    private final ColliderFilter filter;
    private final Set<BulletBody> fast = new LinkedHashSet<>();

    FastBodies(BodyTree tree, CastingSpace casting, ColliderFilter filter) {
        this.tree = tree;
        this.casting = casting;
        this.filter = filter;
    }

    /** Takes note of a body that a solve has moved. */
    void consider(BulletBody body, double seconds) {
        if (body.definition().ccd()
                && body.definition().type() == BodyType.DYNAMIC
                && body.isFinite()
                && body.definition().colliders().stream()
                        .anyMatch(part -> body.linearVelocity().length() * seconds > HARMLESS * thickness(part))) {
            fast.add(body);
        }
    }

    /** Puts back those of the noted bodies that have run into something. */
    void catchAll(double seconds) {
        Map<BulletBody, Vector3dc> setbacks = new LinkedHashMap<>();
        fast.forEach(body -> new Flight(body, seconds).setback().ifPresent(way -> setbacks.put(body, way)));
        setbacks.forEach((body, way) -> {
            body.shift(way);
            tree.place(body);
        });
        fast.clear();
    }

    private static double thickness(ColliderDefinition collider) {
        Vector3dc size = collider.shape().bounds().size();
        return size.get(size.minComponent());
    }

    /** One body's way through one solve. */
    private final class Flight {
        private final BulletBody body;
        private final double seconds;
        private double longestSetback;
        private @Nullable Vector3d setback;

        Flight(BulletBody body, double seconds) {
            this.body = body;
            this.seconds = seconds;
        }

        Optional<Vector3d> setback() {
            Vector3d back = body.linearVelocity().mul(-seconds, new Vector3d());
            tree.search(
                    new Path(body.center(), back.normalize(new Vector3d()), back.length(), body.radius()), other -> {
                        if (!fast.contains(other)) {
                            tryAgainst(other);
                        }
                    });
            fast.stream().filter(other -> other != body).forEach(this::tryAgainst);
            return Optional.ofNullable(setback);
        }

        /** The sweep is in the other body's view, which stands still where it has ended up. */
        private void tryAgainst(BulletBody other) {
            Vector3d travel = body.linearVelocity()
                    .sub(other.linearVelocity(), new Vector3d())
                    .mul(seconds);
            double length = travel.length();
            Vector3d direction = travel.div(length, new Vector3d());
            if (!direction.isFinite()
                    || !new Path(body.center().sub(travel, new Vector3d()), direction, length, body.radius())
                            .meets(other.center(), other.radius())
                    || body.mainPiece().ignores(other.mainPiece())) {
                return;
            }
            for (ColliderDefinition part : body.definition().colliders()) {
                for (ColliderDefinition obstacle : other.definition().colliders()) {
                    double share = filter.allows(part, obstacle)
                            ? overshoot(part, direction, length, other, obstacle) / length
                            : 0;
                    if (share > longestSetback) {
                        longestSetback = share;
                        // Two fast bodies each go back along their own way, and meet where they should have.
                        setback = new Vector3d(
                                        fast.contains(other)
                                                ? body.linearVelocity().mul(seconds, new Vector3d())
                                                : travel)
                                .mul(-share);
                    }
                }
            }
        }

        /** Returns how far a collider has gone on after it met an obstacle; 0 if it met none, or did no harm. */
        private double overshoot(
                ColliderDefinition part,
                Vector3dc direction,
                double length,
                BulletBody other,
                ColliderDefinition obstacle) {
            Pose end = body.poseOf(part);
            Pose target = other.poseOf(obstacle);
            Path path = new Path(
                            end.position().fma(-length, direction, new Vector3d()),
                            direction,
                            length,
                            BulletShapes.radius(part.shape().bounds()))
                    .within(target);
            double thickness = thickness(part);
            return casting
                    .sweep(
                            part.shape(),
                            target.inverse().mul(end).rotation(),
                            path,
                            Math.min(BITE, HARMLESS * thickness),
                            obstacle.shape())
                    .stream()
                    .filter(impact ->
                            (impact.distance() - length) * impact.normal().dot(path.direction()) > HARMLESS * thickness)
                    .mapToDouble(impact -> length - impact.distance())
                    .max()
                    .orElse(0);
        }
    }
}
