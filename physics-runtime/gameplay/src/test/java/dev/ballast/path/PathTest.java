package dev.ballast.path;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.backend.BodyType;
import dev.ballast.component.Collider;
import dev.ballast.component.RigidBody;
import dev.ballast.feature.Yard;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import dev.ballast.simulation.Input;
import dev.ballast.simulation.Simulation;
import dev.ballast.simulation.Snapshot;
import java.util.List;
import java.util.function.UnaryOperator;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

@ParameterizedClass
@ValueSource(strings = {"jolt", "bullet", "box2d", "dyn4j"})
record PathTest(String engine) {
    private static final Entity PLATFORM = Entity.of("platform")
            .with(RigidBody.TYPE, BodyType.KINEMATIC)
            .with(Collider.SIZE, new Vector3d(3, 0.2, 3))
            .with(MovingPath.POINTS, List.of(new Vector3d(4, 0, 0), new Vector3d(4, 2, 0)));

    private Simulation start(Entity... entities) {
        return new Yard(engine, entities).simulation;
    }

    private static void assertAt(
            Simulation simulation, double seconds, String id, double x, double y, double tolerance) {
        while (simulation.stepCount() < Math.round(60 * seconds)) {
            simulation.step();
        }
        Vector3dc at = simulation.frame().worldPose(id).position();
        assertThat(at.distance(x, y, 0))
                .as("%s at %s s is at %s", id, seconds, at)
                .isLessThan(tolerance);
    }

    private static void edit(Simulation simulation, UnaryOperator<Entity> edit) {
        Scene scene = simulation.blueprint().authored();
        simulation.submit(Input.edit(scene.changesTo(scene.update("platform", edit))));
    }

    @Test
    void itsBodyTellsHowFastItGoes() {
        try (Simulation simulation = start(PLATFORM.with(MovingPath.EASE, false))) {
            assertAt(simulation, 1.5, "platform", 2, 0, 1e-3);
            assertThat(simulation
                            .body("platform")
                            .orElseThrow()
                            .linearVelocity()
                            .distance(2, 0, 0))
                    .isLessThan(1e-3);

            assertAt(simulation, 2.9, "platform", 4, 0, 1e-3);
            assertThat(simulation
                            .body("platform")
                            .orElseThrow()
                            .linearVelocity()
                            .length())
                    .isLessThan(1e-3);
        }
    }

    @Test
    void itKeepsItsTimetableThereAndBackAndCarriesACrate() {
        try (Simulation simulation = start(
                PLATFORM,
                Entity.of("crate")
                        .with(Entity.POSITION, new Vector3d(0, 0.6, 0))
                        .with(RigidBody.COMPONENT)
                        .with(Collider.FRICTION, 1.0))) {
            assertAt(simulation, 0.5, "platform", 0, 0, 1e-4);
            assertAt(simulation, 1, "platform", 4 * 0.15625, 0, 1e-3);
            assertAt(simulation, 3, "platform", 4, 0, 1e-3);
            assertAt(simulation, 3, "crate", 4, 0.6, 0.15);
            assertAt(simulation, 4.25, "platform", 4, 2, 1e-3);
            assertAt(simulation, 7, "platform", 2, 0, 1e-3);
            assertAt(simulation, 9.5, "platform", 2, 0, 1e-3);
        }
    }

    @Test
    void aLoopGoesStraightHomeAndOnceStays() {
        Entity even = PLATFORM.with(MovingPath.EASE, false)
                .with(MovingPath.PAUSE, 0.0)
                .with(MovingPath.POINTS, List.of(new Vector3d(4, 0, 0), new Vector3d(4, 3, 0)));
        try (Simulation simulation = start(
                even.with(MovingPath.REPEAT, MovingPath.Repeat.LOOP),
                even.withId("mirrored")
                        .with(MovingPath.REPEAT, MovingPath.Repeat.ONCE)
                        .with(Entity.SCALE, new Vector3d(-2, 1, 1)))) {
            assertAt(simulation, 4.75, "platform", 2, 1.5, 1e-3);
            assertAt(simulation, 6.5, "platform", 1, 0, 1e-3);
            assertAt(simulation, 6.5, "mirrored", -4, 3, 1e-3);
        }
    }

    @Test
    void itGoesOnThroughASwitchARewindAndAChangeOfSpeed() {
        try (Simulation simulation = start(PLATFORM.with(MovingPath.EASE, false))) {
            assertAt(simulation, 1, "platform", 1, 0, 1e-3);
            Snapshot early = simulation.save();
            simulation.submit(Input.backend(Yard.rivalOf(engine)));
            assertAt(simulation, 2, "platform", 3, 0, 1e-3);
            simulation.restore(early);
            edit(simulation, platform -> platform.with(MovingPath.SPEED, 1.0));
            assertAt(simulation, 2, "platform", 2, 0, 1e-3);
            edit(
                    simulation,
                    platform -> platform.with(MovingPath.POINTS, List.of(new Vector3d()))
                            .with(MovingPath.PAUSE, 0.0));
            assertAt(simulation, 3, "platform", 0, 0, 1e-3);
        }
    }

    @Test
    void aBodyThatIsNotKinematicIsAProblemWithAFix() {
        try (Simulation simulation = start(PLATFORM.without(RigidBody.TYPE))) {
            simulation.step();
            simulation.submit(Input.edit(simulation
                    .problems()
                    .get(0)
                    .fixes()
                    .get(0)
                    .changes(simulation.blueprint().authored())));
            assertThat(simulation.problems()).isEmpty();
            assertThat(simulation.blueprint().idsWith(MovingPath.COMPONENT)).containsExactly("platform");
            edit(simulation, platform -> platform.withoutComponent("path"));
            assertThat(simulation.blueprint().idsWith(MovingPath.COMPONENT)).isEmpty();
        }
    }
}
