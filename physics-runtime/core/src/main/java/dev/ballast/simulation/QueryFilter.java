package dev.ballast.simulation;

import dev.ballast.project.Layers;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Which colliders a query may find. It is immutable. */
public final class QueryFilter {
    /** Every solid collider, on any layer, but none that a ray or a sweep starts inside. */
    public static final QueryFilter SOLIDS = new QueryFilter(Set.of(), -1, false, false);

    private final Set<String> excluded;
    private final int layers;
    private final boolean sensors;
    private final boolean hitInside;

    private QueryFilter(Set<String> excluded, int layers, boolean sensors, boolean hitInside) {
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
                hitInside);
    }

    /** Finds only colliders on one of these layers, a bit for each: see {@link Layers#setOf}. */
    public QueryFilter onLayers(int set) {
        return new QueryFilter(excluded, set, sensors, hitInside);
    }

    public QueryFilter withSensors() {
        return new QueryFilter(excluded, layers, true, hitInside);
    }

    /** Makes a collider that a ray or a sweep starts inside a hit at distance 0, whose normal is the shortest way out. */
    public QueryFilter hittingInside() {
        return new QueryFilter(excluded, layers, sensors, true);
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
                && !excluded.contains(collider.body.id);
    }
}
