package dev.ballast.simulation;

import dev.ballast.backend.BodyType;
import dev.ballast.blueprint.BodyPlan;
import dev.ballast.blueprint.ColliderPlan;
import dev.ballast.project.Layers;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Which colliders a query may find. It is immutable. */
public final class QueryFilter {
    /** Every solid collider, on any layer, but none that a ray or a sweep starts inside. */
    public static final QueryFilter SOLIDS = new QueryFilter(Set.of(), -1, false, false, collider -> true);

    private final Set<String> excluded;
    private final int layers;
    private final boolean sensors;
    private final boolean hitInside;
    private final Predicate<LiveCollider> rule;

    private QueryFilter(
            Set<String> excluded, int layers, boolean sensors, boolean hitInside, Predicate<LiveCollider> rule) {
        this.rule = rule;
        this.excluded = excluded;
        this.layers = layers;
        this.sensors = sensors;
        this.hitInside = hitInside;
    }

    /** Leaves out these entities' colliders, and all the colliders of those that are bodies. */
    public QueryFilter excluding(String... entities) {
        return new QueryFilter(
                Stream.concat(excluded.stream(), Stream.of(entities)).collect(Collectors.toUnmodifiableSet()),
                layers,
                sensors,
                hitInside,
                rule);
    }

    /** Finds only what one of a body's colliders would meet, by the layers and the ignore lists of both. */
    public QueryFilter metBy(BodyPlan body, ColliderPlan collider) {
        return new QueryFilter(
                excluded, layers, sensors, hitInside, rule.and(other -> other.meets(body.id(), collider)));
    }

    /** Finds only colliders on one of these layers, a bit for each: see {@link Layers#setOf}. */
    public QueryFilter onLayers(int set) {
        return new QueryFilter(excluded, set, sensors, hitInside, rule);
    }

    /** Finds only the colliders of bodies of these types. Fixed scenery is static. */
    public QueryFilter onBodies(BodyType... types) {
        List<BodyType> wanted = List.of(types);
        return new QueryFilter(
                excluded, layers, sensors, hitInside, rule.and(other -> wanted.contains(other.body.type())));
    }

    /** Finds sensors too. */
    public QueryFilter withSensors() {
        return new QueryFilter(excluded, layers, true, hitInside, rule);
    }

    /** Makes a collider that a ray or a sweep starts inside a hit at distance 0, whose normal is the shortest way out. */
    public QueryFilter hittingInside() {
        return new QueryFilter(excluded, layers, sensors, true, rule);
    }

    boolean includesSensors() {
        return sensors;
    }

    boolean hitsInside() {
        return hitInside;
    }

    boolean accepts(LiveCollider collider) {
        return (collider.plan.layers() & layers) != 0
                && !excluded.contains(collider.entity)
                && !excluded.contains(collider.body.id)
                && rule.test(collider);
    }
}
