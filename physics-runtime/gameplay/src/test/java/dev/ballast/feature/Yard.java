package dev.ballast.feature;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.component.Collider;
import dev.ballast.component.Space2d;
import dev.ballast.geometry.Dimension;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.project.Project;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import dev.ballast.simulation.Controls;
import dev.ballast.simulation.Event;
import dev.ballast.simulation.Input;
import dev.ballast.simulation.Simulation;
import dev.ballast.simulation.Snapshot;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A running scene on one engine, in that engine's dimension. All of it lies along X, so that one test serves both. */
public final class Yard implements AutoCloseable {
    public final Simulation simulation;
    public final List<Event> events = new ArrayList<>();

    private final String engine;

    public Yard(String engine, Project project, Entity... entities) {
        this.engine = engine;
        Entity world = Entity.of("world");
        Scene scene = Scene.of(isFlat(engine) ? world.with(Space2d.COMPONENT) : world);
        for (Entity entity : entities) {
            scene = scene.add(entity, "world");
        }
        simulation = Simulation.start(
                scene,
                project.withSettings(project.settings().with(PhysicsSettings.backend(dimensionOf(engine)), engine)));
        simulation.onEvent(events::add);
    }

    public Yard(String engine, Entity... entities) {
        this(engine, Project.defaults(), entities);
    }

    public static boolean isFlat(String engine) {
        return List.of("box2d", "dyn4j").contains(engine);
    }

    public static Dimension dimensionOf(String engine) {
        return isFlat(engine) ? Dimension.TWO_D : Dimension.THREE_D;
    }

    /** Returns the other engine of the same dimension. */
    public static String rivalOf(String engine) {
        return Map.of("jolt", "bullet", "bullet", "jolt", "box2d", "dyn4j", "dyn4j", "box2d")
                .get(engine);
    }

    public static Entity at(String id, double x, double y) {
        return Entity.of(id).with(Entity.POSITION, new Vector3d(x, y, 0));
    }

    /** Returns scenery that fills a range of X and of Y, and is 20 m deep. */
    public static Entity block(String id, double fromX, double toX, double fromY, double toY) {
        return at(id, (fromX + toX) / 2, (fromY + toY) / 2)
                .with(Collider.SIZE, new Vector3d(toX - fromX, toY - fromY, 20));
    }

    public static Entity floor() {
        return block("floor", -50, 50, -1, 0);
    }

    public void run(double seconds) {
        run(seconds, () -> {});
    }

    public void run(double seconds, Runnable afterEachStep) {
        for (long step = Math.round(seconds / simulation.stepSeconds()); step > 0; step--) {
            simulation.step();
            afterEachStep.run();
        }
    }

    public void runUntil(String what, BooleanSupplier condition) {
        for (int step = 0; !condition.getAsBoolean(); step++) {
            assertThat(step).as("steps until " + what).isLessThan(1200);
            simulation.step();
        }
    }

    public Vector3dc position(String id) {
        return simulation.frame().worldPose(id).position();
    }

    public void edit(String id, UnaryOperator<Entity> edit) {
        Scene scene = simulation.blueprint().authored();
        simulation.submit(Input.edit(scene.changesTo(scene.update(id, edit))));
    }

    /** Steers the keyboard's player along X, and along -Z or in 2D up. */
    public void control(double right, double forward, String... buttons) {
        simulation.submit(Input.controls(
                Controls.LOCAL, Controls.NONE.withMove(right, forward).holding(buttons)));
    }

    /** Runs on, then does so again from a snapshot, and again on the other engine. Each time something must end at the same point. */
    public void assertGoesOnAlike(double seconds, double tolerance, Supplier<Vector3dc> point) {
        Snapshot before = simulation.save();
        Vector3dc start = point.get();
        run(seconds);
        Vector3dc end = point.get();
        assertThat(end.distance(start)).as("the way that it went").isGreaterThan(5 * tolerance);

        simulation.restore(before);
        assertThat(point.get().distance(start)).as("rewound").isLessThan(1e-6);
        run(seconds);
        assertThat(point.get().distance(end)).as("after a rewind").isLessThan(tolerance / 10);

        simulation.restore(before);
        simulation.submit(Input.backend(rivalOf(engine)));
        run(seconds);
        assertThat(point.get().distance(end)).as("after a switch").isLessThan(tolerance);
        assertThat(simulation.problems()).isEmpty();
    }

    public boolean saw(Event.Type type, String one, String other) {
        return events.stream()
                .anyMatch(event -> event.type() == type
                        && Set.of(one, other)
                                .equals(new HashSet<>(
                                        List.of(event.a(), event.b().orElse("")))));
    }

    @Override
    public void close() {
        simulation.close();
    }
}
