package dev.ballast.editor.drop;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.blueprint.BodyPlan;
import dev.ballast.component.Collider;
import dev.ballast.component.RigidBody;
import dev.ballast.component.ShapeKind;
import dev.ballast.editor.document.Selection;
import dev.ballast.geometry.Bounds;
import dev.ballast.geometry.Dimension;
import dev.ballast.geometry.Pose;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.scene.Scene;
import dev.ballast.simulation.Command;
import dev.ballast.simulation.Frame;
import dev.ballast.simulation.Input;
import dev.ballast.simulation.Simulation;
import dev.ballast.simulation.internal.Overseer;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** One drop, step by step. It belongs to one thread, and must be closed. */
final class Drop implements AutoCloseable {
    static final double LONGEST_SECONDS = 15;
    /** After this long the air thickens, which brings whatever still swings or rolls to rest. */
    private static final double FREE_SECONDS = 5;

    private static final double THICK_AIR = 2.5;
    private static final double STILL_SECONDS = 0.4;
    /** Bodies in a heap may tremble for ever, so rest means staying this near one pose, whatever the velocity. */
    private static final double STILL = 0.005;
    /** A prop that ends this close to its start, in metres and half-radians, is left exactly as it was. */
    private static final double UNMOVED = 0.003;

    private static final int MOST_REHEARSALS = 4;

    private final Blueprint authored;
    private final Blueprint start;
    private final Simulation simulation;
    private final KeptPoses kept;
    private final Vector3dc up;
    private final double abyss;
    private final List<Assembly> falling;
    private final List<Assembly> lost = new ArrayList<>();
    private final Map<String, Rest> rests = new HashMap<>();
    private boolean thickened;
    private int rehearsals;

    private record Rest(Pose pose, double since) {}

    private Drop(Blueprint authored, Blueprint start, List<Assembly> assemblies, Vector3dc up) {
        this.authored = authored;
        this.start = start;
        this.up = up;
        kept = new KeptPoses(authored);
        falling = new ArrayList<>(assemblies.stream().filter(Assembly::isSolid).toList());
        abyss = start.bodies().stream()
                        .flatMap(body -> Assembly.boundsOf(body).corners().stream())
                        .mapToDouble(up::dot)
                        .min()
                        .orElse(0)
                - 1;
        simulation = Simulation.start(start);
    }

    /**
     * Starts the engines, and moves the props clear of each other.
     *
     * @throws IOException with a sentence for the user, if nothing can fall
     */
    static Drop of(Blueprint authored, Selection selection) throws IOException, InterruptedException {
        Vector3d up = authored.settings()
                .get(PhysicsSettings.GRAVITY)
                .negate(new Vector3d())
                .normalize();
        if (!up.isFinite()) {
            throw new IOException("The scene has no gravity.");
        }
        Blueprint start = Blueprint.of(
                DropScene.of(authored.scene(), DropScene.propsOf(authored, selection)),
                authored.project().withRole(Overseer.class, Overseer.NONE));
        List<Assembly> assemblies = Assembly.of(start);
        if (assemblies.stream().noneMatch(Assembly::isSolid)) {
            throw new IOException(
                    "Nothing selected can fall. A prop must be unlocked, and have a model, or a collider that is not a sensor or a chain and has no errors.");
        }
        Drop drop = new Drop(authored, start, assemblies, up);
        try {
            drop.prepare();
            return drop;
        } catch (IOException | InterruptedException | RuntimeException e) {
            drop.close();
            throw e;
        }
    }

    private void prepare() throws IOException, InterruptedException {
        for (Assembly assembly : falling) {
            Dimension dimension = assembly.bodies().get(0).dimension();
            if (simulation.frame().backend(dimension).isEmpty()) {
                throw new IOException("No " + dimension.label() + " engine is installed, or none can start.");
            }
        }
        Untangling.run(simulation, falling, up);
    }

    void step() {
        simulation.step();
        Frame frame = simulation.frame();
        for (Assembly assembly : List.copyOf(falling)) {
            if (!assembly.anchored() && assembly.bodies().stream().allMatch(body -> isInTheAbyss(body, frame))) {
                falling.remove(assembly);
                lost.add(assembly);
            }
        }
        bodies().forEach(body -> rests.merge(
                body.id(),
                new Rest(frame.poseOf(body), frame.time()),
                (old, now) -> old.pose().isCloseTo(now.pose(), STILL) ? old : now));
        if (!thickened && seconds() > FREE_SECONDS) {
            thickened = true;
            Scene now = frame.blueprint().authored();
            Scene thick = now;
            for (BodyPlan body : bodies().toList()) {
                thick = thick.update(
                        body.id(),
                        entity -> entity.with(RigidBody.LINEAR_DAMPING, THICK_AIR)
                                .with(RigidBody.ANGULAR_DAMPING, 2 * THICK_AIR));
            }
            simulation.submit(Input.edit(now.changesTo(thick)));
        }
        if (moving() == 0 && rehearsals++ < MOST_REHEARSALS) {
            rehearse();
        }
    }

    /** Goes on from wherever the props would slip to in play. */
    private void rehearse() {
        List<String> props = bodies().map(BodyPlan::id).toList();
        Map<String, Pose> slips = Rehearsal.slipsOf(new KeptPoses(start).with(poses()), props, authored);
        for (String id : props) {
            Optional.ofNullable(slips.get(id)).ifPresent(pose -> {
                simulation.push(Command.teleport(id, pose));
                rests.put(id, new Rest(pose, seconds()));
            });
        }
    }

    double seconds() {
        return simulation.frame().time();
    }

    boolean isOver() {
        return moving() == 0 || seconds() >= LONGEST_SECONDS;
    }

    int count() {
        return (int) bodies().count();
    }

    boolean hasLostAny() {
        return !lost.isEmpty();
    }

    /** Counts the props that have not come to rest. */
    int moving() {
        double lately = seconds() - STILL_SECONDS;
        return (int) bodies().filter(body ->
                        rests.getOrDefault(body.id(), new Rest(body.pose(), 0)).since() > lately)
                .count();
    }

    /** Returns the authored scene with the props where they are now. Those that fell out of the world are back where they were. */
    Scene scene() {
        return kept.with(poses());
    }

    private Map<String, Pose> poses() {
        Frame frame = simulation.frame();
        return falling.stream()
                .filter(assembly -> assembly.bodies().stream()
                        .anyMatch(body -> !frame.poseOf(body).isCloseTo(body.pose(), UNMOVED)))
                .flatMap(assembly -> assembly.bodies().stream())
                .collect(Collectors.toMap(BodyPlan::id, frame::poseOf));
    }

    /** Returns a sentence for each thing that the user might not expect. */
    List<String> remarks() {
        Scene scene = start.scene();
        Predicate<BodyPlan> asHull = body -> body.dimension() == Dimension.THREE_D
                && body.colliders().stream()
                        .anyMatch(collider -> scene.entity(collider.id()).get(Collider.SHAPE) == ShapeKind.MESH);
        return Stream.of(
                        remark(
                                lost.stream().flatMap(assembly -> assembly.bodies().stream()),
                                "had nothing to land on, and stayed in place."),
                        remark(
                                bodies().filter(body -> !Placing.canTurn(scene, body.id())),
                                "fell without turning, because a parent's uneven scale would shear a prop that turns."),
                        remark(
                                bodies().filter(asHull),
                                "fell as a hull; where hollows matter, fit Convex Pieces first."))
                .flatMap(Optional::stream)
                .toList();
    }

    @Override
    public void close() {
        simulation.close();
    }

    private Optional<String> remark(Stream<BodyPlan> about, String what) {
        List<String> names =
                about.map(body -> start.scene().entity(body.id()).displayName()).toList();
        return names.stream()
                .findFirst()
                .map(first -> first + (names.size() > 1 ? " and " + (names.size() - 1) + " more " : " ") + what);
    }

    private Stream<BodyPlan> bodies() {
        return falling.stream().flatMap(assembly -> assembly.bodies().stream());
    }

    private boolean isInTheAbyss(BodyPlan body, Frame frame) {
        Pose motion = frame.poseOf(body).mul(body.pose().inverse());
        Bounds bounds = Assembly.boundsOf(body);
        return !(motion.transform(bounds.center()).dot(up) + bounds.size().length() > abyss);
    }
}
