package dev.ballast.editor.drop;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.blueprint.BodyPlan;
import dev.ballast.blueprint.ColliderPlan;
import dev.ballast.geometry.Dimension;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Rotations;
import dev.ballast.geometry.Shape;
import dev.ballast.simulation.Input;
import dev.ballast.simulation.QueryFilter;
import dev.ballast.simulation.Ray;
import dev.ballast.simulation.Simulation;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.joml.Matrix3d;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Moves props out of each other and out of the ground before they fall, as an engine would fling them apart or leave them stuck. */
final class Untangling {
    /** Shapes are tested at this share of their size, so that things that merely rest on each other are left alone. */
    private static final double CORE = 0.85;

    private static final int LIFT_STEPS = 16;
    private static final int MOST_TRIES = 600;
    private static final double MOST_TILT = 0.5;

    private final Simulation simulation;
    private final Blueprint blueprint;
    private final Vector3dc up;
    private final Set<String> props = new HashSet<>();
    private final Set<String> placed = new HashSet<>();
    private final Random random = new Random(1);

    private Untangling(Simulation simulation, Vector3dc up) {
        this.simulation = simulation;
        this.up = up;
        blueprint = simulation.frame().blueprint();
    }

    /** Moves what must be moved, lowest first. */
    static void run(Simulation simulation, List<Assembly> assemblies, Vector3dc up) throws InterruptedException {
        Untangling untangling = new Untangling(simulation, up);
        assemblies.forEach(assembly -> untangling.props.addAll(assembly.ids()));
        List<Assembly> ordered = assemblies.stream()
                .sorted(Comparator.comparing((Assembly assembly) -> !assembly.anchored())
                        .thenComparingDouble(
                                assembly -> assembly.bounds().center().dot(up)))
                .toList();
        KeptPoses kept = new KeptPoses(untangling.blueprint);
        Map<String, Pose> moved = new HashMap<>();
        for (Assembly assembly : ordered) {
            if (Thread.interrupted()) {
                throw new InterruptedException();
            }
            Pose motion = assembly.anchored() ? Pose.IDENTITY : untangling.wayOut(assembly);
            if (!motion.equals(Pose.IDENTITY)) {
                assembly.bodies().forEach(body -> moved.put(body.id(), motion.mul(body.pose())));
                simulation.submit(
                        Input.edit(simulation.frame().blueprint().authored().changesTo(kept.with(moved))));
            }
            untangling.placed.addAll(assembly.ids());
        }
    }

    private Pose wayOut(Assembly assembly) {
        Vector3d sides =
                assembly.bounds().size().mul(1, 1, assembly.bodies().get(0).dimension() == Dimension.TWO_D ? 0 : 1);
        double size = sides.get(sides.maxComponent());
        Pose lifted = outOfScenery(assembly, Math.abs(sides.dot(up.absolute(new Vector3d()))));
        if (!meets(assembly, lifted, CORE, placed::contains)) {
            return lifted;
        }
        Vector3d center = lifted.transform(assembly.bounds().center());
        for (int i = 0; i < MOST_TRIES; i++) {
            Pose motion = scatter(assembly, center, size * (0.5 + 0.25 * Math.sqrt(i)))
                    .mul(lifted);
            if (!meets(assembly, motion, 1, body -> placed.contains(body) || !props.contains(body))
                    && isInSight(
                            assembly, center, motion.transform(assembly.bounds().center()))) {
                return motion;
            }
        }
        return lifted;
    }

    /** Lifts by no more than its own height, so that a prop that leans into a wall does not end up on top of it. */
    private Pose outOfScenery(Assembly assembly, double height) {
        Predicate<String> scenery = body -> !props.contains(body);
        if (!meets(assembly, Pose.IDENTITY, CORE, scenery)) {
            return Pose.IDENTITY;
        }
        return IntStream.rangeClosed(1, LIFT_STEPS + 1)
                .mapToObj(step -> allowed(
                        assembly, up.mul(height * step / LIFT_STEPS, new Vector3d()), new Vector3d(), new Vector3d()))
                .filter(motion -> !meets(assembly, motion, 1, scenery))
                .findFirst()
                .orElse(Pose.IDENTITY);
    }

    /** Returns a random move upward and a little aside, with a tilt, so that copies make a heap and not a tower. */
    private Pose scatter(Assembly assembly, Vector3dc center, double reach) {
        Vector3d aside = randomVector().mul(0.55 * reach);
        aside.fma(reach * (0.4 + random.nextDouble()) - aside.dot(up), up);
        return allowed(assembly, aside, randomVector().mul(MOST_TILT), center);
    }

    private static Pose allowed(Assembly assembly, Vector3d shift, Vector3d spin, Vector3dc pivot) {
        assembly.bodies().forEach(body -> body.restrict(shift, spin));
        return Pose.of(shift.add(pivot), Rotations.fromVector(spin)).mul(Pose.at(-pivot.x(), -pivot.y(), -pivot.z()));
    }

    private Vector3d randomVector() {
        return new Vector3d(random.nextDouble(-1, 1), random.nextDouble(-1, 1), random.nextDouble(-1, 1));
    }

    /** Keeps a prop on its own side of walls and ceilings. */
    private boolean isInSight(Assembly assembly, Vector3dc from, Vector3d to) {
        double distance = to.distance(from);
        return distance < 1e-9
                || simulation
                        .queries(assembly.bodies().get(0).dimension())
                        .castRay(
                                Ray.of(from, to.sub(from), distance),
                                QueryFilter.SOLIDS.excluding(props.toArray(String[]::new)))
                        .isEmpty();
    }

    private boolean meets(Assembly assembly, Pose motion, double share, Predicate<String> counts) {
        return assembly.bodies().stream()
                .anyMatch(body -> Assembly.solidsOf(body).anyMatch(collider -> {
                    Vector3d middle = collider.shape().bounds().center().mul(1 - share);
                    Pose pose = motion.mul(body.pose()).mul(collider.pose()).mul(Pose.at(middle.x, middle.y, middle.z));
                    return simulation
                            .queries(body.dimension())
                            .overlap(
                                    share == 1 ? collider.shape() : scaled(collider.shape(), share),
                                    pose,
                                    QueryFilter.SOLIDS.onLayers(collider.collidesWith()))
                            .stream()
                            .anyMatch(other -> blueprint
                                    .bodyOf(other)
                                    .filter(owner -> counts.test(owner.id()) && collides(body, collider, owner, other))
                                    .isPresent());
                }));
    }

    private static boolean collides(BodyPlan body, ColliderPlan own, BodyPlan otherBody, String otherId) {
        return !own.ignored().contains(otherId)
                && !own.ignored().contains(otherBody.id())
                && otherBody.colliders().stream()
                        .anyMatch(other -> other.id().equals(otherId)
                                && (other.collidesWith() & own.layers()) != 0
                                && !other.ignored().contains(own.id())
                                && !other.ignored().contains(body.id()));
    }

    private static Shape scaled(Shape shape, double share) {
        if (shape instanceof Shape.Sphere sphere) {
            return new Shape.Sphere(sphere.radius() * share);
        }
        if (shape instanceof Shape.Capsule capsule) {
            return new Shape.Capsule(capsule.radius() * share, capsule.halfLength() * share);
        }
        if (shape instanceof Shape.Cylinder cylinder) {
            return new Shape.Cylinder(cylinder.radius() * share, cylinder.halfHeight() * share);
        }
        if (shape instanceof Shape.Hull hull) {
            return new Shape.Hull(hull.surface().transformed(new Matrix3d().scaling(share)));
        }
        if (shape instanceof Shape.Polygon polygon) {
            return new Shape.Polygon(
                    polygon.outlines(),
                    polygon.pieces().stream()
                            .map(piece -> piece.stream()
                                    .<Vector2dc>map(corner -> corner.mul(share, new Vector2d()))
                                    .toList())
                            .toList());
        }
        return new Shape.Box(shape.bounds().size().mul(share / 2));
    }
}
