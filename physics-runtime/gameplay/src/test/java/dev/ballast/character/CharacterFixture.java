package dev.ballast.character;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.component.Collider;
import dev.ballast.feature.Yard;
import dev.ballast.geometry.Rotations;
import dev.ballast.project.Project;
import dev.ballast.scene.Entity;
import dev.ballast.simulation.Controls;
import java.util.DoubleSummaryStatistics;
import org.joml.Vector3d;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** A character of the usual size, 1.8 m by 0.7 m, that stands at the origin. */
@ParameterizedClass
@ValueSource(strings = {"jolt", "bullet", "box2d", "dyn4j"})
abstract class CharacterFixture {
    static final double RADIUS = 0.35;
    static final double GRAVITY = 2 * 9.81;
    static final Entity HERO = CharacterController.addTo(Yard.at("hero", 0, 0.9));

    @Parameter
    String engine;

    Yard yard;

    void start(Entity... entities) {
        startIn(Project.defaults(), entities);
    }

    void startIn(Project project, Entity... entities) {
        close();
        yard = new Yard(engine, project, entities);
        yard.run(0.1);
    }

    @AfterEach
    void close() {
        if (yard != null) {
            assertThat(yard.simulation.problems()).isEmpty();
            yard.close();
        }
    }

    /** Returns a slope that rises along X from the floor at x = 2. */
    static Entity ramp(double degrees) {
        return Yard.at("ramp", 2, 0)
                .with(Entity.ROTATION, Rotations.about(0, 0, 1, Math.toRadians(degrees)))
                .with(Collider.SIZE, new Vector3d(20, 1, 20))
                .with(Collider.OFFSET, new Vector3d(10, -0.5, 0));
    }

    double x() {
        return yard.position("hero").x();
    }

    double feet() {
        return yard.position("hero").y() - 0.9;
    }

    CharacterState state() {
        return CharacterController.stateIn(yard.simulation.frame(), "hero").orElseThrow();
    }

    void until(CharacterState.Mode mode) {
        yard.runUntil("it is " + mode, () -> state().mode() == mode);
    }

    /** Taps Jump between two steps, and steers on. */
    void jump(double right, String... held) {
        yard.control(right, 0, Controls.JUMP);
        yard.control(right, 0, held);
        yard.simulation.step();
    }

    double highestFeetWithin(double seconds) {
        DoubleSummaryStatistics heights = new DoubleSummaryStatistics();
        yard.run(seconds, () -> heights.accept(feet()));
        return heights.getMax();
    }
}
