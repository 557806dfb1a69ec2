package dev.ballast.simulation;

import dev.ballast.backend.Capability;
import dev.ballast.geometry.Dimension;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Shape;
import dev.ballast.simulation.internal.Form;
import dev.ballast.simulation.internal.Placed;
import dev.ballast.simulation.internal.Probe;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * Read-only questions about one world of a simulation, as it stands now, also before its first step. In 2D, Z is
 * ignored and a shape is its outline. The engine casts rays where it can; the runtime answers the rest from its own
 * shapes, so they also work with no engine at all.
 */
public final class Queries {
    static final List<Space.Group> SOLIDS = List.of(Space.Group.STATIC, Space.Group.KINEMATIC, Space.Group.DYNAMIC);
    private static final List<Space.Group> SENSORS = List.of(Space.Group.SENSORS);
    private static final List<Space.Group> ALL = List.of(Space.Group.values());

    private final Supplier<Run> run;
    private final Dimension dimension;

    Queries(Supplier<Run> run, Dimension dimension) {
        this.run = run;
        this.dimension = dimension;
    }

    /** Returns a ray's nearest hit. */
    public Optional<Hit> castRay(Ray ray, QueryFilter filter) {
        Hit hit = new Hit();
        return castRay(ray, filter, hit) ? Optional.of(hit) : Optional.empty();
    }

    /** Puts a ray's nearest hit in {@code result}, and tells whether there was one. */
    public boolean castRay(Ray ray, QueryFilter filter, Hit result) {
        result.clear();
        Ray path = inDimension(ray);
        if (path == null) {
            return false;
        }
        Engine engine = run.get()
                .realms
                .of(dimension)
                .engine()
                .filter(running -> running.fit.can(Capability.RAYS))
                .orElse(null);
        if (engine != null) {
            Slots<LiveCollider> colliders = run.get().population.colliders;
            engine.castRay(
                    path.origin(),
                    path.direction(),
                    path.length(),
                    slot -> filter.accepts(colliders.at(slot)),
                    (slot, distance, normal) -> result.offer(colliders.at(slot), distance, normal));
        }
        if (engine == null || filter.includesSensors() || filter.hitsInside()) {
            Placed point = new Placed(Form.point(), Pose.of(path.origin(), Pose.IDENTITY.rotation()), dimension);
            sweep(
                    point,
                    path,
                    engine == null ? groups(filter) : filter.includesSensors() ? SENSORS : List.of(),
                    other -> filter.accepts(other) && (filter.hitsInside() || !startsInPolygon(path, other)),
                    filter.hitsInside(),
                    result);
            if (engine != null && filter.hitsInside()) {
                sweep(point, Ray.of(path.origin(), path.direction(), 0), SOLIDS, filter, result);
            }
        }
        if (result.isFound()) {
            path.origin().fma(result.distance(), path.direction(), result.pointToSet());
        }
        return result.isFound();
    }

    /** Returns each ray's nearest hit, in the order of the rays. */
    public List<Optional<Hit>> castRays(List<Ray> rays, QueryFilter filter) {
        return rays.stream().map(ray -> castRay(ray, filter)).toList();
    }

    /** Moves a shape along a ray, with its origin on it and turned as given, and returns the first thing that it meets. */
    public Optional<Hit> sweep(Shape shape, Quaterniondc rotation, Ray ray, QueryFilter filter) {
        Hit hit = new Hit();
        Ray path = inDimension(ray);
        if (path != null) {
            sweep(placed(shape, Pose.of(ray.origin(), rotation)), path, groups(filter), filter, hit);
        }
        return hit.isFound() ? Optional.of(hit) : Optional.empty();
    }

    /** Sweeps a shape along each ray, and returns the hits in their order. */
    public List<Optional<Hit>> sweeps(Shape shape, Quaterniondc rotation, List<Ray> rays, QueryFilter filter) {
        return rays.stream().map(ray -> sweep(shape, rotation, ray, filter)).toList();
    }

    /**
     * Moves an entity's collider, or all the solid ones of its body, up to a distance in metres, and returns the first thing that
     * they would meet. Their own layers and ignore lists hold as well as the filter.
     *
     * @throws IllegalArgumentException if the entity has no collider in this world
     */
    public Optional<Hit> sweepCollider(String entity, Vector3dc direction, double distance, QueryFilter filter) {
        List<LiveCollider> all = run.get().population.collidersOf(entity);
        if (all.isEmpty() || all.get(0).body.dimension != dimension) {
            throw new IllegalArgumentException(
                    "\"" + entity + "\" has no collider in the " + dimension.label() + " world.");
        }
        Hit hit = new Hit();
        for (LiveCollider own : all) {
            Ray path = inDimension(Ray.of(own.body.position(), direction, distance));
            if (path != null && (all.size() == 1 || !own.plan.isSensor())) {
                sweep(
                        space().placed(own),
                        path,
                        groups(filter),
                        other -> filter.accepts(other) && own.meets(other),
                        filter.hitsInside(),
                        hit);
            }
        }
        return hit.isFound() ? Optional.of(hit) : Optional.empty();
    }

    /**
     * Works out where a convex shape gets to when it is moved some way, in metres, and slides along what it meets. Up is +Y. It first
     * gets out of what it is in, and always keeps 2 mm clear, which counts as touching. Sensors never stop it. Nothing is moved: hand
     * the result to {@link Command#moveTo}.
     */
    public Slide moveAndSlide(Shape shape, Pose from, Vector3dc way, SlideRules rules, QueryFilter filter) {
        Vector3d inWorld = Command.checked(way, 1e7).mul(1, 1, dimension == Dimension.TWO_D ? 0 : 1, new Vector3d());
        double drop = from.position().y() - placed(shape, from).bounds().min().y();
        return new Slider(new Obstacles(space(), shape, from.rotation(), filter), rules, from.position(), drop)
                .move(inWorld);
    }

    /** Returns the entities, sorted, whose colliders a shape at a pose reaches into. */
    public List<String> overlap(Shape shape, Pose pose, QueryFilter filter) {
        Placed placed = placed(shape, pose);
        SortedSet<String> found = new TreeSet<>();
        for (Space.Group group : groups(filter)) {
            space().search(group, Probe.around(placed.bounds(), 0), other -> {
                if (filter.accepts(other)
                        && placed.overlapWith(space().placed(other)).isPresent()) {
                    found.add(other.entity);
                }
            });
        }
        return List.copyOf(found);
    }

    /** Returns the overlaps of a shape at each pose, in their order. */
    public List<List<String>> overlaps(Shape shape, List<Pose> poses, QueryFilter filter) {
        return poses.stream().map(pose -> overlap(shape, pose, filter)).toList();
    }

    private void sweep(Placed moving, Ray path, List<Space.Group> groups, QueryFilter filter, Hit nearest) {
        sweep(moving, path, groups, filter::accepts, filter.hitsInside(), nearest);
    }

    private void sweep(
            Placed moving,
            Ray path,
            List<Space.Group> groups,
            Predicate<LiveCollider> accepts,
            boolean hitInside,
            Hit nearest) {
        Probe probe = new Probe(moving.bounds(), path.direction().mul(path.length(), new Vector3d()), 1e-6);
        for (Space.Group group : groups) {
            space().search(group, probe, other -> {
                if (accepts.test(other)) {
                    moving.sweep(
                                    path.direction(),
                                    Math.min(path.length(), nearest.distance()),
                                    space().placed(other),
                                    hitInside)
                            .filter(gap -> nearest.offer(other, gap.distance(), gap.normal()))
                            .ifPresent(gap -> nearest.pointToSet()
                                    .set(gap.point())
                                    .add(
                                            0,
                                            0,
                                            dimension == Dimension.TWO_D
                                                    ? path.origin().z()
                                                    : 0));
                }
            });
        }
    }

    /**
     * A sweep passes through only the piece that it starts in, but a ray must pass through the whole polygon. This looks
     * to both sides just behind the start, so that a seam between pieces counts as inside and the border does not.
     */
    private boolean startsInPolygon(Ray path, LiveCollider other) {
        return other.plan.shape() instanceof Shape.Polygon
                && DoubleStream.of(1, -1)
                        .mapToObj(side -> path.direction()
                                .rotateZ(side, new Vector3d())
                                .mul(-1e-5)
                                .add(path.origin()))
                        .map(point -> new Placed(Form.point(), Pose.of(point, Pose.IDENTITY.rotation()), dimension))
                        .allMatch(point ->
                                point.gapTo(space().placed(other), 1e-7).isPresent());
    }

    private Placed placed(Shape shape, Pose pose) {
        Vector3dc size = shape.bounds().size();
        if (!size.isFinite() || Math.min(size.x(), Math.min(size.y(), size.z())) < 0) {
            throw new IllegalArgumentException("A query's shape must have a finite size that is not negative.");
        }
        return space().placed(shape, Command.checked(pose));
    }

    /** Returns the part of a ray that lies in this world; null for one that points straight out of the 2D plane. */
    private @Nullable Ray inDimension(Ray ray) {
        if (dimension == Dimension.THREE_D || ray.direction().z() == 0) {
            return ray;
        }
        Vector3d flat = ray.direction().mul(1, 1, 0, new Vector3d());
        return flat.length() < 1e-9 ? null : Ray.of(ray.origin(), flat, ray.length() * flat.length());
    }

    private static List<Space.Group> groups(QueryFilter filter) {
        return filter.includesSensors() ? ALL : SOLIDS;
    }

    private Space space() {
        return run.get().population.space(dimension);
    }
}
