package dev.ballast.room;

import dev.ballast.backend.Backends;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.blueprint.BodyPlan;
import dev.ballast.character.CharacterController;
import dev.ballast.character.SpawnPoint;
import dev.ballast.component.Collider;
import dev.ballast.component.RigidBody;
import dev.ballast.component.ShapeKind;
import dev.ballast.component.Space2d;
import dev.ballast.component.Visual;
import dev.ballast.geometry.Bounds;
import dev.ballast.geometry.Dimension;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Rotations;
import dev.ballast.geometry.Shape;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import dev.ballast.simulation.Controls;
import dev.ballast.simulation.Hit;
import dev.ballast.simulation.QueryFilter;
import dev.ballast.simulation.Ray;
import dev.ballast.simulation.Simulation;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** What the players of a scene are, and where they appear. */
final class Avatars {
    private static final List<Integer> COLOURS =
            List.of(0xf08a4b, 0x4fa3f0, 0x6fcf6a, 0xe05a9b, 0xf2cc3d, 0x9a86d6, 0x3fc9c0, 0xd9604c);
    private static final double BALL_MASS = 20;
    private static final double DEEPEST_FALL = 30;
    private static final int MOST_TRIES = 64;

    /** A place for the feet, and the ball's radius if it is not for a character. */
    private record Start(Pose feet, Dimension world, OptionalDouble ball) {}

    private final Blueprint scene;
    private final List<String> characters;
    private final List<Start> starts;
    private final double abyss;

    Avatars(Blueprint scene) {
        this.scene = scene;
        characters = scene.idsWith(CharacterController.COMPONENT).stream()
                .filter(id -> scene.authored().contains(id)
                        && scene.scene()
                                .entity(id)
                                .get(CharacterController.PLAYER)
                                .equals(Controls.LOCAL))
                .filter(id -> scene.body(id).flatMap(body -> body.collider(id)).isPresent())
                .toList();
        List<Start> marked = scene.scene().entities().stream()
                .filter(entity -> entity.has(SpawnPoint.COMPONENT))
                .map(Entity::id)
                .map(this::startAt)
                .toList();
        starts = marked.isEmpty()
                ? List.of(characters.stream().findFirst().map(this::startBelow).orElseGet(this::startOnTheGround))
                : marked;
        abyss = DoubleStream.concat(
                                boxes().mapToDouble(box -> box.min().y()),
                                starts.stream()
                                        .mapToDouble(
                                                start -> start.feet().position().y()))
                        .min()
                        .orElse(0)
                - DEEPEST_FALL;
    }

    /** Returns the height below which a player has fallen out of the world. */
    double abyss() {
        return abyss;
    }

    Scene sceneWithoutThem() {
        Scene without = scene.authored();
        for (String id : characters) {
            without = without.contains(id) ? without.remove(id) : without;
        }
        return without;
    }

    /** Returns the body of the player who is so many after the first, clear of those who are there. */
    Scene of(String id, String name, int number, Room room) {
        Start start = starts.get(number % starts.size());
        Scene parts = start.ball().isPresent()
                ? Scene.of(ball(id, start.ball().getAsDouble()))
                : character(id, start.world());
        Entity root = parts.entity(id)
                .with(Entity.NAME, name)
                .with(Visual.COLOR, COLOURS.get(number % COLOURS.size()))
                .without(Entity.POSITION)
                .with(Entity.ROTATION, start.feet().rotation());
        Entity inWorld = start.world() == Dimension.TWO_D ? root.with(Space2d.COMPONENT) : root;
        BodyPlan body =
                Blueprint.of(parts.replace(inWorld), scene.project()).body(id).orElseThrow();
        Bounds box = body.boundsOf(body.collider(id).orElseThrow());
        Vector3dc wanted = start.feet().position().add(0, 0.01 - box.min().y(), 0, new Vector3d());
        return parts.replace(inWorld.with(Entity.POSITION, freePlaceNear(wanted, box, start.world(), room)));
    }

    boolean isCharacter(RoomEntity player) {
        return player.body.orElseThrow().entity(player.id).has(CharacterController.COMPONENT);
    }

    Pose startOf(RoomEntity player) {
        return player.body.orElseThrow().worldPose(player.id);
    }

    /** Tries to each side, and then a level higher. Those who joined in this tick have no body yet, and are found in the state. */
    private static Vector3dc freePlaceNear(Vector3dc wanted, Bounds box, Dimension world, Room room) {
        Vector3dc size = box.size().mul(1.1);
        return IntStream.range(0, MOST_TRIES)
                .<Vector3dc>mapToObj(attempt -> {
                    int level = attempt / 3;
                    return wanted.add(
                            List.of(0, 1, -1).get(attempt % 3) * size.x(), level * size.y(), 0, new Vector3d());
                })
                .filter(place -> room.entities(SceneRoom.PLAYER).stream()
                        .noneMatch(other -> Math.abs(other.number("y") - place.y()) < 0.95 * size.y()
                                && Math.hypot(other.number("x") - place.x(), other.number("z") - place.z())
                                        < 0.95 * size.x()))
                .filter(place -> room.simulation()
                        .queries(world)
                        .overlap(
                                new Shape.Box(box.size().mul(0.35)),
                                Pose.of(box.center().add(place), new Quaterniond()),
                                QueryFilter.SOLIDS)
                        .isEmpty())
                .findFirst()
                .orElse(wanted);
    }

    private static Entity ball(String id, double radius) {
        return Entity.of(id)
                .with(RigidBody.MASS, BALL_MASS)
                .with(RigidBody.ANGULAR_DAMPING, 1.0)
                .with(RigidBody.CCD, true)
                .with(Collider.SHAPE, ShapeKind.SPHERE)
                .with(Collider.RADIUS, radius)
                .with(Collider.RESTITUTION, 0.3);
    }

    /** A copy has the original's parts and scripts, and names its own parts where that named its. */
    private Scene character(String id, Dimension world) {
        Optional<String> original = characters.stream()
                .filter(own -> scene.dimensionOf(own) == world)
                .findFirst();
        Scene copy = Scene.of(CharacterController.addTo(Entity.of(id)));
        if (original.isPresent()) {
            List<Entity> parts = scene.authored().subtree(original.get());
            Map<String, String> ids = new HashMap<>();
            parts.forEach(part -> ids.put(part.id(), ids.isEmpty() ? id : id + "-" + part.id()));
            copy = Scene.empty();
            for (Entity part : parts) {
                Entity repointed = scene.project().components().repoint(part, old -> ids.getOrDefault(old, old));
                copy = copy.add(
                        repointed.withId(Objects.requireNonNull(ids.get(part.id()))),
                        scene.authored().parent(part.id()).map(ids::get).orElse(null));
            }
        }
        return copy.update(id, root -> root.with(CharacterController.PLAYER, id));
    }

    private Start startAt(String id) {
        Entity point = scene.scene().entity(id);
        Pose pose = scene.worldPose(id);
        Vector3dc ahead = pose.rotate(new Vector3d(0, 0, 1));
        return new Start(
                Pose.of(pose.position(), Rotations.about(0, 1, 0, Math.atan2(ahead.x(), ahead.z()))),
                scene.dimensionOf(id),
                point.get(SpawnPoint.AVATAR) == SpawnPoint.Avatar.BALL
                        ? OptionalDouble.of(point.get(SpawnPoint.RADIUS))
                        : OptionalDouble.empty());
    }

    private Start startBelow(String character) {
        BodyPlan body = scene.body(character).orElseThrow();
        Vector3dc feet = new Vector3d(body.pose().position())
                .setComponent(
                        1,
                        body.boundsOf(body.collider(character).orElseThrow())
                                .min()
                                .y());
        return new Start(Pose.of(feet, body.pose().rotation()), body.dimension(), OptionalDouble.empty());
    }

    /** With nothing to go by, a ball starts on top of whatever is at the origin, in the world that has the most bodies. */
    private Start startOnTheGround() {
        long flat = scene.bodies().stream()
                .filter(body -> body.dimension() == Dimension.TWO_D)
                .count();
        Dimension world = 2 * flat > scene.bodies().size() ? Dimension.TWO_D : Dimension.THREE_D;
        Vector3dc above =
                new Vector3d(0, boxes().mapToDouble(box -> box.max().y()).max().orElse(0) + 1, 0);
        try (Simulation still =
                Simulation.start(scene.withProject(scene.project().withBackends(Backends.of())))) {
            Vector3dc ground = still.queries(world)
                    .castRay(Ray.of(above, new Vector3d(0, -1, 0), 1e6), QueryFilter.SOLIDS)
                    .map(Hit::point)
                    .orElse(above);
            return new Start(
                    Pose.at(0, ground.y(), 0),
                    world,
                    OptionalDouble.of(Entity.of("any").get(SpawnPoint.RADIUS)));
        }
    }

    private Stream<Bounds> boxes() {
        return scene.bodies().stream().flatMap(body -> body.colliders().stream().map(body::boundsOf));
    }
}
