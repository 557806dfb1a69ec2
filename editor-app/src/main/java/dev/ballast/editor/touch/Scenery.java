package dev.ballast.editor.touch;

import dev.ballast.backend.BodyType;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.blueprint.ColliderPlan;
import dev.ballast.geometry.Pose;
import dev.ballast.simulation.Hit;
import dev.ballast.simulation.Queries;
import dev.ballast.simulation.QueryFilter;
import dev.ballast.simulation.Ray;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Keeps a held body from being driven at what cannot give way, so that it slides along a floor and stops at a wall. */
record Scenery(Queries queries, Blueprint blueprint, Link link, List<String> passable) {
    /** How far past a surface the body is still drawn, so that it does touch, and can tip over an edge. */
    private static final double PRESS_METRES = 0.04;
    /** More than an engine lets a resting body sink in. */
    private static final double LIFT_METRES = 0.025;

    private static final int MOST_COLLIDERS = 16;
    private static final int MOST_LOOSE_BODIES = 12;
    private static final int MOST_SURFACES = 3;

    /** Returns the part of a way that is open. */
    Vector3d open(Vector3dc wanted) {
        Vector3d way = new Vector3d(wanted);
        Vector3d lift = new Vector3d();
        for (int surface = 0; surface < MOST_SURFACES && way.length() > PRESS_METRES; surface++) {
            Hit hit = link.plan.colliders().stream()
                    .filter(collider -> !collider.isSensor())
                    .limit(MOST_COLLIDERS)
                    .flatMap(collider -> firstFixed(collider, lift, way).stream())
                    .min(Comparator.comparingDouble(Hit::distance))
                    .orElse(null);
            if (hit == null) {
                break;
            }
            double beyond = -way.dot(hit.normal()) * (1 - hit.distance() / way.length());
            way.fma(Math.max(0, beyond), hit.normal());
            lift.fma(LIFT_METRES, hit.normal());
        }
        Vector3d blocked = wanted.sub(way, new Vector3d());
        return way.add(Spring.atMost(PRESS_METRES, blocked));
    }

    private Optional<Hit> firstFixed(ColliderPlan collider, Vector3dc lift, Vector3dc way) {
        Pose pose = link.state.pose().mul(collider.pose());
        Ray ray = Ray.of(pose.position().add(lift, new Vector3d()), way, way.length());
        QueryFilter filter = QueryFilter.SOLIDS
                .hittingInside()
                .onLayers(collider.collidesWith())
                .excluding(Stream.concat(passable.stream(), collider.ignored().stream())
                        .toArray(String[]::new));
        for (int passed = 0; passed < MOST_LOOSE_BODIES; passed++) {
            Optional<Hit> hit = queries.sweep(collider.shape(), pose.rotation(), ray, filter);
            if (hit.isEmpty() || stops(hit.get(), collider)) {
                return hit;
            }
            filter = filter.excluding(hit.get().body());
        }
        return Optional.empty();
    }

    private boolean stops(Hit hit, ColliderPlan own) {
        return blueprint.body(hit.body()).filter(body -> body.type() != BodyType.DYNAMIC).stream()
                .flatMap(body -> body.colliders().stream())
                .anyMatch(other -> other.id().equals(hit.entity())
                        && (other.collidesWith() & own.layers()) != 0
                        && !other.ignored().contains(own.id())
                        && !other.ignored().contains(link.plan.id()));
    }
}
