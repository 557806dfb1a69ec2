package dev.ballast.editor.drop;

import dev.ballast.backend.BodyType;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.blueprint.BodyPlan;
import dev.ballast.blueprint.ColliderPlan;
import dev.ballast.geometry.Bounds;
import dev.ballast.geometry.Dimension;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Rotations;
import dev.ballast.geometry.Shape;
import dev.ballast.simulation.Input;
import dev.ballast.simulation.QueryFilter;
import dev.ballast.simulation.Ray;
import dev.ballast.simulation.Simulation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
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
    private static final int MOST_TRIES = 3000;
    private static final double MOST_TILT = 0.5;

    private final Simulation simulation;
    private final Blueprint blueprint;
    private final Vector3dc up;
    private final QueryFilter scenery;
    /** The props that have been moved, or whose turn is still to come, so that the simulation does not have them where they will be. */
    private final Set<String> unsettled = new HashSet<>();
    /** Boxes round the props that have their place. In a crowd they are far quicker to test than shapes. */
    private final List<Room> taken = new ArrayList<>();

    private final Random random = new Random(1);

    private record Room(Dimension dimension, Bounds bounds, boolean moved) {
        boolean overlaps(Room other) {
            Vector3d shared = bounds.max()
                    .min(other.bounds.max(), new Vector3d())
                    .sub(bounds.min().max(other.bounds.min(), new Vector3d()));
            return dimension == other.dimension
                    && shared.x > 0
                    && shared.y > 0
                    && (shared.z > 0 || dimension == Dimension.TWO_D);
        }
    }

    private Untangling(Simulation simulation, List<Assembly> assemblies, Vector3dc up) {
        this.simulation = simulation;
        this.up = up;
        blueprint = simulation.frame().blueprint();
        assemblies.forEach(assembly -> unsettled.addAll(assembly.ids()));
        scenery = QueryFilter.SOLIDS.excluding(unsettled.toArray(String[]::new));
    }

    /** Moves what must be moved, lowest first. */
    static void run(Simulation simulation, List<Assembly> assemblies, Vector3dc up) throws InterruptedException {
        Untangling untangling = new Untangling(simulation, assemblies, up);
        List<Assembly> ordered = assemblies.stream()
                .sorted(Comparator.comparing((Assembly assembly) -> !assembly.anchored())
                        .thenComparingDouble(
                                assembly -> assembly.bounds().center().dot(up)))
                .toList();
        Map<String, Pose> poses = new HashMap<>();
        for (Assembly assembly : ordered) {
            if (Thread.interrupted()) {
                throw new InterruptedException();
            }
            untangling.place(assembly, poses);
        }
        Blueprint start = untangling.blueprint;
        simulation.submit(Input.edit(start.authored().changesTo(new KeptPoses(start).with(poses))));
    }

    private void place(Assembly assembly, Map<String, Pose> poses) {
        Pose motion = assembly.anchored() ? Pose.IDENTITY : wayOut(assembly);
        Room room = roomOf(assembly, motion);
        taken.add(room);
        if (room.moved()) {
            assembly.bodies().forEach(body -> poses.put(body.id(), motion.mul(body.pose())));
        } else {
            assembly.ids().forEach(unsettled::remove);
        }
    }

    private static Room roomOf(Assembly assembly, Pose motion) {
        return new Room(
                assembly.bodies().get(0).dimension(), assembly.bounds().at(motion), !motion.equals(Pose.IDENTITY));
    }

    private boolean isTangled(Assembly assembly, Pose motion) {
        List<Room> near =
                taken.stream().filter(roomOf(assembly, motion)::overlaps).toList();
        return near.stream().anyMatch(Room::moved)
                || (!near.isEmpty()
                        && meets(
                                assembly,
                                motion,
                                CORE,
                                QueryFilter.SOLIDS.excluding(unsettled.toArray(String[]::new)),
                                BodyType.DYNAMIC));
    }

    private Pose wayOut(Assembly assembly) {
        Vector3d sides =
                assembly.bounds().size().mul(1, 1, assembly.bodies().get(0).dimension() == Dimension.TWO_D ? 0 : 1);
        double size = sides.get(sides.maxComponent());
        Pose lifted = outOfScenery(assembly, Math.abs(sides.dot(up.absolute(new Vector3d()))));
        if (!isTangled(assembly, lifted)) {
            return lifted;
        }
        Vector3d center = lifted.transform(assembly.bounds().center());
        for (int i = 0; i < MOST_TRIES; i++) {
            Pose motion = scatter(assembly, center, size * (0.5 + 0.25 * Math.sqrt(i)))
                    .mul(lifted);
            if (taken.stream().noneMatch(roomOf(assembly, motion)::overlaps)
                    && !meets(assembly, motion, 1, scenery, BodyType.STATIC)
                    && isInSight(
                            assembly, center, motion.transform(assembly.bounds().center()))) {
                return motion;
            }
        }
        return lifted;
    }

    /** Lifts by no more than its own height, so that a prop that leans into a wall does not end up on top of it. */
    private Pose outOfScenery(Assembly assembly, double height) {
        if (!meets(assembly, Pose.IDENTITY, CORE, scenery, BodyType.STATIC)) {
            return Pose.IDENTITY;
        }
        return IntStream.rangeClosed(1, LIFT_STEPS + 1)
                .mapToObj(step -> allowed(
                        assembly, up.mul(height * step / LIFT_STEPS, new Vector3d()), new Vector3d(), new Vector3d()))
                .filter(motion -> !meets(assembly, motion, 1, scenery, BodyType.STATIC))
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
                        .castRay(Ray.of(from, to.sub(from), distance), scenery)
                        .isEmpty();
    }

    private boolean meets(Assembly assembly, Pose motion, double share, QueryFilter among, BodyType type) {
        return assembly.bodies().stream()
                .anyMatch(body -> Assembly.solidsOf(body).anyMatch(collider -> {
                    Vector3d middle = collider.shape().bounds().center().mul(1 - share);
                    Pose pose = motion.mul(body.pose()).mul(collider.pose()).mul(Pose.at(middle.x, middle.y, middle.z));
                    return simulation
                            .queries(body.dimension())
                            .overlap(
                                    share == 1 ? collider.shape() : scaled(collider.shape(), share),
                                    pose,
                                    among.onLayers(collider.collidesWith()))
                            .stream()
                            .anyMatch(other -> blueprint
                                    .bodyOf(other)
                                    .filter(owner -> owner.type() == type && collides(body, collider, owner, other))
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
