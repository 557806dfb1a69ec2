package dev.ballast.benchmarks;

import dev.ballast.backend.Backend;
import dev.ballast.backend.Backends;
import dev.ballast.backend.BodyState;
import dev.ballast.backend.JointKind;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.component.Collider;
import dev.ballast.component.Joint;
import dev.ballast.component.RigidBody;
import dev.ballast.component.Space2d;
import dev.ballast.geometry.Dimension;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.project.Project;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Interval;
import dev.ballast.scene.Scene;
import dev.ballast.simulation.Frame;
import dev.ballast.simulation.Simulation;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** A scene run as a game would: each step delivers its events, and every pose that changed. */
final class ThroughBallast implements Runner {
    private final Simulation simulation;
    private final Consumer<Simulation> stepper;
    private final double[] heights;
    private final int moving;
    private final BiConsumer<String, BodyState> takePose = this::takePose;
    private @Nullable Frame last;
    private long collisions;

    ThroughBallast(Backend backend, Layout layout, int threads) {
        this(Simulation.start(blueprintOf(backend, layout, threads)), Simulation::step, layout);
    }

    /** Takes a simulation that something else steps. */
    ThroughBallast(Simulation simulation, Consumer<Simulation> stepper, Layout layout) {
        List<Block> blocks = layout.blocks();
        this.simulation = simulation;
        this.stepper = stepper;
        heights = new double[blocks.size()];
        moving = (int) blocks.stream().filter(Block::moves).count();
        if (!simulation.problems().isEmpty()) {
            throw new IllegalStateException(simulation.problems().get(0).toString());
        }
        simulation.onEvent(event -> collisions += event.contact().isPresent() ? 1 : 0);
    }

    static Blueprint blueprintOf(Backend backend, Layout layout, int threads) {
        List<Block> blocks = layout.blocks();
        Entity root = Entity.of("root");
        Scene scene = Scene.of(backend.manifest().dimension() == Dimension.TWO_D ? root.with(Space2d.COMPONENT) : root);
        for (int i = 0; i < blocks.size(); i++) {
            scene = scene.add(
                    entity(
                            blocks.get(i),
                            (blocks.get(i).moves() ? "m" : "f") + i,
                            backend.manifest().dimension()),
                    root.id());
        }
        for (Link link : layout.links()) {
            scene = scene.add(entity(link, backend.manifest().dimension()), root.id());
        }
        PhysicsSettings settings =
                PhysicsSettings.DEFAULTS.withTuning(backend.manifest().id(), "threads", threads);
        return Blueprint.of(
                scene, Project.defaults().withBackends(Backends.of(backend)).withSettings(settings));
    }

    private static Entity entity(Link link, Dimension world) {
        Entity joint = Entity.of("j" + link.second())
                .with(Entity.POSITION, link.anchor())
                .with(Joint.BODY1, "m" + link.first())
                .with(Joint.BODY2, "m" + link.second());
        Interval range = new Interval(link.least(), link.most());
        return link.isBall() && world == Dimension.THREE_D
                ? joint.with(Joint.KIND, JointKind.SPHERICAL)
                        .with(Joint.AXIS, link.along())
                        .with(Joint.SWING_LIMIT, new Vector2d(link.most()))
                        .with(Joint.TWIST_LIMITS, range)
                : joint.with(Joint.KIND, JointKind.REVOLUTE)
                        .with(Joint.AXIS, new Vector3d(0, 0, 1))
                        .with(Joint.LIMITS, range);
    }

    private static Entity entity(Block block, String id, Dimension world) {
        Entity entity = Entity.of(id)
                .with(Entity.POSITION, block.position())
                .with(Collider.SIZE, block.size())
                .with(Collider.FRICTION, block.friction());
        return !block.moves()
                ? entity
                : entity.with(RigidBody.CAN_SLEEP, block.role() == Block.Role.RESTING)
                        .with(RigidBody.MASS, block.massIn(world))
                        .with(RigidBody.ANGULAR_DAMPING, 0.0)
                        .with(RigidBody.LINEAR_VELOCITY, new Vector3d(block.speed(), 0, 0));
    }

    @Override
    public void step() {
        stepper.accept(simulation);
        Frame frame = simulation.frame();
        frame.forEachChangedSince(last, takePose);
        last = frame;
    }

    private void takePose(String id, BodyState state) {
        if (id.charAt(0) == 'm') {
            heights[Integer.parseInt(id, 1, id.length(), 10)] = state.position().y();
        }
    }

    /** Returns how many collisions were delivered with their first contact. */
    long collisions() {
        return collisions;
    }

    @Override
    public double meanHeight() {
        return Arrays.stream(heights).sum() / moving;
    }

    @Override
    public int awakeBodies() {
        return simulation.frame().awakeBodies();
    }

    @Override
    public void close() {
        simulation.close();
    }
}
