package dev.ballast.editor.ragdoll.bench;

import dev.ballast.backend.BodyType;
import dev.ballast.backend.JointKind;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.blueprint.BodyPlan;
import dev.ballast.blueprint.JointPlan;
import dev.ballast.component.Collider;
import dev.ballast.component.Joint;
import dev.ballast.component.RigidBody;
import dev.ballast.component.Visual;
import dev.ballast.component.internal.EditorFlags;
import dev.ballast.geometry.Bounds;
import dev.ballast.geometry.Rotations;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.ragdoll.Bone;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A dummy among the props of one test. The props' lengths are given in the dummy's own size, so that a mouse and a giant fall alike. */
public final class Stage {
    /** The size, in metres, for which speeds, times and tolerances are given. */
    public static final double HUMAN = 1.8;

    private static final String ROOT = "bench:stage";
    private static final int FLOOR_COLOUR = 0x4d6a8a;
    private static final int PROP_COLOUR = 0x8b95a5;
    private static final int STEPS = 8;
    private static final double RISE = 0.11;
    private static final double RUN = 0.14;
    private static final List<String> EVERY_LAYER =
            IntStream.range(0, Integer.SIZE).mapToObj(String::valueOf).toList();

    private final String id;
    private final Blueprint standing;
    private final List<BodyPlan> bones;
    private final Bounds figure;
    private final double size;
    private Scene scene;
    private Bounds room;

    private Stage(Dummy dummy, Blueprint standing, Bounds figure) {
        id = dummy.id();
        this.standing = standing;
        this.figure = figure;
        bones = standing.bodies().stream()
                .filter(body -> body.type() == BodyType.DYNAMIC)
                .toList();
        size = figure.size().get(figure.size().maxComponent());
        scene = dummy.scene().add(Entity.of(ROOT)).move(id, ROOT, 0);
        room = Bounds.around(new Vector3d());
    }

    /** Sets a test up, with its floor at y = 0 and reaching from x = 0 onward. There is none for a dummy with no body that can fall. */
    public static Optional<Stage> of(Dummy dummy, Stunt test) {
        Blueprint standing = dummy.standing();
        return boundsOf(standing, body -> body.type() == BodyType.DYNAMIC).map(figure -> {
            Stage stage = new Stage(dummy, standing, figure);
            switch (test) {
                case DROP -> stage.drop();
                case PUSH -> stage.push();
                case STAIRS -> stage.stairs();
                case HANG -> stage.hang();
            }
            return stage;
        });
    }

    /** Returns the longest side of the dummy as it stands, in metres. */
    public double size() {
        return size;
    }

    /** Returns by how much its times and its speeds exceed a human's. */
    public double tempo() {
        return Math.sqrt(size / HUMAN);
    }

    /** Returns the bodies of the dummy that can move. */
    public List<String> bones() {
        return bones.stream().map(BodyPlan::id).toList();
    }

    /** Returns the joints of the dummy, which the bench's own are not among. */
    public List<JointPlan> joints() {
        return standing.joints();
    }

    /** Returns the box in which the test takes place. */
    Bounds room() {
        return room;
    }

    /** Returns the box of the dummy as it stands at the origin. */
    Bounds figure() {
        return figure;
    }

    Blueprint at(Vector3dc origin) {
        return standing.update(scene.update(ROOT, root -> root.with(Entity.POSITION, origin)));
    }

    private void drop() {
        floor(1.5, 1.3);
        Quaterniond tilt = Rotations.fromAngles(Math.toRadians(20), Math.toRadians(40), Math.toRadians(-15));
        place(figure.center(), point(0.55, 0.9, 0), tilt);
        makeRoomFor(point(0.55, 0.9 + figure.size().y / size / 2, 0));
    }

    private void push() {
        floor(2, 1.3);
        place(feet(), point(0.35, 0, 0), facing(-65));
        shove(3.2);
        makeRoomFor(point(0.35, figure.size().y / size, 0));
    }

    private void stairs() {
        double landing = Math.max(0.3, figure.size().z / size);
        floor(landing + STEPS * RUN + 0.8, 1.1);
        for (int step = 0; step < STEPS; step++) {
            double length = landing + (STEPS - 1 - step) * RUN;
            prop(box("step-" + step, point(length / 2, (step + 0.5) * RISE, 0), point(length, RISE, 0.9))
                    .with(Collider.FRICTION, 0.15)
                    .with(Visual.COLOR, PROP_COLOUR));
        }
        place(feet(), point(landing - 0.1, STEPS * RISE, 0), facing(80));
        shove(2.2);
        makeRoomFor(point(landing, STEPS * RISE + figure.size().y / size, 0));
    }

    /** It starts nearly below the hook, as a fall into the joints would test the engine more than the ragdoll. */
    private void hang() {
        floor(1.3, 1);
        BodyPlan held = Stream.of("right-hand", "right-forearm", "left-hand", "head")
                .flatMap(part -> bones.stream()
                        .filter(bone -> scene.entity(bone.id()).get(Bone.PART).equals(part)))
                .findFirst()
                .orElse(bones.get(0));
        Vector3d grip = centreOf(held);
        double mass = bones.stream().mapToDouble(bone -> bone.mass().mass()).sum();
        Vector3d hook = point(0.65, 1.45, 0);
        Vector3d down = figure.center().sub(grip).add(0, -1e-6, 0);
        place(grip, hook, new Quaterniond().rotationTo(down, new Vector3d(0.25, -1, 0)));
        prop(box("beam", point(0.65, 1.465, 0), point(0.03, 0.03, 0.6))
                .with(Collider.COLLIDES_WITH, List.of())
                .with(Visual.COLOR, PROP_COLOUR));
        double weight = mass * standing.settings().get(PhysicsSettings.GRAVITY).length();
        scene = scene.add(
                Entity.of("bench:hook")
                        .with(Entity.POSITION, hook)
                        .with(Joint.KIND, JointKind.SPHERICAL)
                        .with(Joint.BODY2, held.id())
                        .with(Joint.FRICTION, 0.01 * weight * size),
                ROOT);
        // Drag ends the swing of the whole, which is no fault of the ragdoll's.
        bones.forEach(bone -> scene = scene.update(
                bone.id(),
                entity -> entity.with(RigidBody.LINEAR_DAMPING, entity.get(RigidBody.LINEAR_DAMPING) + 1.2 / tempo())));
        makeRoomFor(point(0.65, 1.5, 0));
    }

    /** A hidden floor lies round the one that is seen, for a ragdoll that slides far. */
    private void floor(double length, double width) {
        prop(box("ground", point(0, -1, 0), point(40, 2, 40)).with(EditorFlags.HIDDEN, true));
        prop(box("floor", point(length / 2, -0.02, 0), point(length, 0.04, width))
                .with(Collider.COLLIDES_WITH, List.of())
                .with(Visual.COLOR, FLOOR_COLOUR));
        room = new Bounds(point(0, 0, 0), point(length, 0, 0.45));
    }

    private void makeRoomFor(Vector3dc point) {
        room = room.union(new Bounds(point, point));
    }

    private void prop(Entity prop) {
        scene = scene.add(prop, ROOT);
    }

    /** Turns the dummy, and puts one of its points at a place. */
    private void place(Vector3dc own, Vector3dc place, Quaterniondc turn) {
        Vector3d position = place.sub(turn.transform(own, new Vector3d()), new Vector3d());
        scene = scene.update(id, owner -> owner.with(Entity.POSITION, position).with(Entity.ROTATION, turn));
    }

    /** Sends its top along X at a speed for a human, and its lower parts more slowly. */
    private void shove(double speed) {
        for (BodyPlan bone : bones) {
            double height = (centreOf(bone).y - figure.min().y()) / figure.size().y;
            Vector3d velocity = new Vector3d(speed * tempo() * (0.3 + 0.7 * height), 0, 0);
            scene = scene.update(bone.id(), entity -> entity.with(RigidBody.LINEAR_VELOCITY, velocity));
        }
    }

    private Vector3d feet() {
        return figure.center().setComponent(1, figure.min().y());
    }

    private Vector3d point(double x, double y, double z) {
        return new Vector3d(x, y, z).mul(size);
    }

    private static Quaterniond facing(double degrees) {
        return Rotations.about(0, 1, 0, Math.toRadians(degrees));
    }

    private static Vector3d centreOf(BodyPlan bone) {
        return bone.pose().transform(bone.mass().frame().position());
    }

    private static Entity box(String name, Vector3dc centre, Vector3dc lengths) {
        return Entity.of("bench:" + name)
                .with(Entity.POSITION, centre)
                .with(Collider.SIZE, lengths)
                .with(Collider.LAYERS, EVERY_LAYER)
                .with(Collider.COLLIDES_WITH, EVERY_LAYER);
    }

    private static Optional<Bounds> boundsOf(Blueprint blueprint, Predicate<BodyPlan> wanted) {
        return blueprint.bodies().stream()
                .filter(wanted)
                .flatMap(body -> body.colliders().stream().map(body::boundsOf))
                .reduce(Bounds::union);
    }
}
