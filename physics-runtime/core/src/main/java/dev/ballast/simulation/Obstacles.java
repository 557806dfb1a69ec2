package dev.ballast.simulation;

import dev.ballast.geometry.Dimension;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Shape;
import dev.ballast.simulation.internal.Gap;
import dev.ballast.simulation.internal.Placed;
import dev.ballast.simulation.internal.Probe;
import java.util.Comparator;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The solids that one shape has to keep clear of, asked about from any place. */
record Obstacles(Space space, Shape shape, Quaterniondc rotation, QueryFilter filter) {
    /** The gap that is kept. It is more than an engine's rounding, and less than what counts as touching. */
    static final double SKIN = 0.002;

    private static final Shape TIP = new Shape.Sphere(SKIN / 2);

    /** A surface whose normal rises by less than this cannot lift the shape, if its body is dynamic. */
    private static final double BENEATH = 0.3;

    /** Returns what stops the shape within some distance. The hit's own distance is how far it can go and keep its gap. */
    Optional<Hit> ahead(Vector3dc from, Vector3dc direction, double distance) {
        return first(shape, from, direction, distance + 4 * SKIN, SKIN).filter(hit -> hit.distance() <= distance);
    }

    /** Returns the surface straight below a point. */
    Optional<Hit> below(Vector3dc point, double distance) {
        return first(TIP, point, new Vector3d(0, -1, 0), distance, 0);
    }

    /** Returns the worst of the gaps that are too small. A dynamic body is for the engine to push off, unless it is underfoot. */
    Optional<Gap> tightest(Vector3dc at) {
        Placed placed = space.placed(shape, Pose.of(at, rotation));
        SortedMap<String, Gap> gaps = new TreeMap<>();
        search(
                Probe.around(placed.bounds(), SKIN),
                other -> placed.gapTo(space.placed(other), SKIN / 2)
                        .filter(gap -> !other.body.isDynamic() || gap.normal().y() > BENEATH)
                        .ifPresent(gap -> gaps.put(other.entity, gap)));
        return gaps.values().stream().min(Comparator.comparingDouble(Gap::distance));
    }

    private Optional<Hit> first(Shape moving, Vector3dc from, Vector3dc direction, double distance, double skin) {
        Placed placed = space.placed(moving, Pose.of(from, rotation));
        Hit raw = new Hit();
        Hit kept = new Hit();
        raw.clear();
        search(
                new Probe(placed.bounds(), direction.mul(distance, new Vector3d()), 1e-6),
                other -> placed.advance(direction, distance, space.placed(other))
                        .filter(gap -> raw.offer(other, gap.distance(), gap.normal()))
                        .ifPresent(gap -> {
                            kept.clear();
                            kept.offer(
                                    other,
                                    Math.max(
                                            0,
                                            gap.distance() + skin / gap.normal().dot(direction)),
                                    gap.normal());
                            kept.pointToSet()
                                    .set(gap.point())
                                    .add(0, 0, space.dimension == Dimension.TWO_D ? from.z() : 0);
                        }));
        return raw.isFound() ? Optional.of(kept) : Optional.empty();
    }

    private void search(Probe probe, Consumer<LiveCollider> visitor) {
        Queries.SOLIDS.forEach(group -> space.search(group, probe, other -> {
            if (filter.accepts(other)) {
                visitor.accept(other);
            }
        }));
    }
}
