package dev.ballast.contract;

import static dev.ballast.contract.Parts.at;
import static dev.ballast.contract.Parts.ball;
import static dev.ballast.contract.Parts.block;
import static dev.ballast.contract.Parts.box;
import static dev.ballast.contract.Parts.floor;
import static dev.ballast.contract.Parts.kinematic;
import static dev.ballast.contract.Parts.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.ballast.backend.Backend;
import dev.ballast.component.Collider;
import dev.ballast.component.RigidBody;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.scene.Entity;
import dev.ballast.simulation.Command;
import dev.ballast.simulation.Event;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Falling, resting, sleeping, mass and damping. */
abstract class BodyCases extends Cases {
    BodyCases(Backend backend) {
        super(backend);
    }

    @Test
    void startingMovesNothing() {
        bench.add(box("box", 1, 5).with(RigidBody.LINEAR_VELOCITY, v(3, 0, 0)));
        assertThat(bench.position("box")).isEqualTo(v(1, 5, 0));
        assertThat(bench.velocity("box")).isEqualTo(v(3, 0, 0));
    }

    @ParameterizedTest
    @CsvSource({"60, 1", "60, 4", "144, 1"})
    void aBoxFallsFiveMetresInASecond(double tickRate, int substeps) {
        bench.setting(PhysicsSettings.TICK_RATE, tickRate)
                .setting(PhysicsSettings.SUBSTEPS, substeps)
                .add(box("box", 0, 0))
                .run(1);
        assertThat(-bench.position("box").y()).isBetween(4.9, 5.0);
    }

    @Test
    void aStackOfTenStandsAndSleeps() {
        bench.add(floor());
        IntStream.range(0, 10).forEach(i -> bench.add(box("box" + i, 0, 0.5 + i)));
        bench.run(10);
        for (int i = 0; i < 10; i++) {
            assertThat(bench.state("box" + i).isSleeping()).isTrue();
            assertNear(bench.position("box" + i), 0, 0.5 + i, 0);
        }
        assertThat(bench.frame().awakeBodies()).isZero();
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.5, -1})
    void gravityScaleMultipliesGravity(double scale) {
        bench.setting(PhysicsSettings.GRAVITY, v(3, -4, 0))
                .add(box("box", 0, 0).with(RigidBody.GRAVITY_SCALE, scale))
                .run(1);
        assertNear(bench.velocity("box"), 3 * scale, -4 * scale, 0);
    }

    @ParameterizedTest
    @CsvSource({"0.5, 2", "3, 0.5", "20, 0.1"})
    void dampingIsExponential(double damping, double seconds) {
        bench.withoutGravity()
                .add(box("box", 0, 0)
                        .with(RigidBody.LINEAR_DAMPING, damping)
                        .with(RigidBody.LINEAR_VELOCITY, v(10, 0, 0))
                        .with(RigidBody.ANGULAR_DAMPING, damping)
                        .with(RigidBody.ANGULAR_VELOCITY, v(0, 0, 10)));
        bench.run(seconds);
        assertThat(bench.velocity("box").x()).isCloseTo(10 * Math.exp(-damping * seconds), withinPercentage(0.5));
        assertThat(bench.state("box").angularVelocity().z())
                .isCloseTo(10 * Math.exp(-damping * seconds), withinPercentage(0.5));
    }

    @ParameterizedTest
    @CsvSource({"2, 1", "10, 1", "10, 4", "40, 1"})
    void aDampedBodyFallsAtItsTerminalSpeedAndAForceOfItsWeightHoldsIt(double damping, int substeps) {
        bench.setting(PhysicsSettings.SUBSTEPS, substeps)
                .add(
                        box("falling", 0, 0).with(RigidBody.LINEAR_DAMPING, damping),
                        box("held", 5, 0).with(RigidBody.LINEAR_DAMPING, damping));
        bench.simulation().addBehaviour(simulation -> simulation.push(Command.force("held", v(0, G, 0))));
        assertThat(bench.run(5).velocity("falling").y()).isCloseTo(-G / damping, withinPercentage(1));
        assertNear(bench.position("held"), 5, 0, 0);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.1, 0.04, 0.008})
    void aSlowBodyIsNotFrozen(double speed) {
        bench.withoutGravity()
                .add(
                        box("box", 0, 0).with(RigidBody.LINEAR_VELOCITY, v(speed, 0, 0)),
                        box("top", 0, 5)
                                .with(RigidBody.ANGULAR_VELOCITY, v(0, 0, speed))
                                .with(RigidBody.ANGULAR_DAMPING, 0.0));
        assertNear(bench.run(10).position("box"), 10 * speed, 0, 0);
        assertThat(bench.degreesAboutZ("top")).isCloseTo(Math.toDegrees(10 * speed), DEGREES);
        assertThat(bench.events(Event.Type.SLEPT)).isEmpty();
    }

    @Test
    void aSlowSledAndItsLoadAreNotFrozen() {
        bench.add(
                floor().with(Collider.FRICTION, 0.0),
                box("sled", 0, 0.5).with(RigidBody.LINEAR_VELOCITY, v(0.02, 0, 0)),
                box("load", 0, 1.5).with(RigidBody.LINEAR_VELOCITY, v(0.02, 0, 0)));
        assertThat(bench.run(10).position("load").x()).isCloseTo(0.2, POSITION);
        assertThat(bench.contacts("sled")).hasSize(2);
        assertThat(bench.events(Event.Type.SLEPT)).isEmpty();
    }

    @Test
    void aHeavilyDampedBodyFallsAsleepOnTheFloor() {
        bench.add(
                floor(), box("box", 0, 0.6).with(RigidBody.LINEAR_DAMPING, 20.0).with(RigidBody.ANGULAR_DAMPING, 20.0));
        assertThat(bench.run(4).state("box").isSleeping()).isTrue();
        assertNear(bench.position("box"), 0, 0.5, 0);
    }

    @Test
    void aBodyFallsInTheWeakestGravity() {
        bench.setting(PhysicsSettings.GRAVITY, v(0, -0.02, 0)).add(box("box", 0, 0));
        assertNear(bench.run(10).position("box"), 0, -1, 0);
    }

    @ParameterizedTest
    @ValueSource(doubles = {1e-6, 1e8, 1e9})
    void aBodyOfAnyMassRestsOnTheFloorAndPressesWithItsWeight(double mass) {
        bench.add(floor(), box("box", 0, 1).with(RigidBody.MASS, mass));
        assertNear(bench.run(3).position("box"), 0, 0.5, 0);
        assertThat(bench.contacts("box").get(0).impulse()).isCloseTo(mass * G * STEP, withinPercentage(5));
    }

    @Test
    void aBodyWithNoColliderFallsAndTakesAnImpulse() {
        bench.add(at("point", 0, 0).with(RigidBody.MASS, 2.0)).push(Command.impulse("point", v(6, 0, 0)));
        assertThat(bench.run(1).velocity("point").distance(3, -G, 0)).isLessThan(0.01);
        assertThat(bench.position("point").x()).isCloseTo(3, POSITION);
    }

    @Test
    void aBodyThatCannotSleepStaysAwake() {
        bench.add(floor(), box("box", 0, 0.5).with(RigidBody.CAN_SLEEP, false)).run(5);
        assertThat(bench.events(Event.Type.SLEPT)).isEmpty();
        assertThat(bench.frame().awakeBodies()).isEqualTo(1);
    }

    @Test
    void aFastBodyKeepsItsSpeed() {
        bench.withoutGravity()
                .add(box("box", 0, 0).with(RigidBody.LINEAR_VELOCITY, v(200, 0, 0)))
                .run(1);
        assertNear(bench.position("box"), 200, 0, 0);
    }

    @Test
    void densityGivesMassFromTheScaledSize() {
        bench.add(floor(), at("parent", 0, 0).with(Entity.SCALE, v(2, 2, 2)))
                .addBelow("parent", box("box", 0, 1).with(RigidBody.DENSITY, 1.0))
                .run(3);
        assertNear(bench.position("box"), 0, 1, 0);
        assertThat(bench.mass("box")).isCloseTo(bench.is2d() ? 4 : 8, within(1e-9));
    }

    @Test
    void aBodySpinsAboutItsCentreOfMass() {
        bench.withoutGravity()
                .add(box("box", 0, 0)
                        .with(Collider.OFFSET, v(1.5, 0, 0))
                        .with(RigidBody.ANGULAR_DAMPING, 0.0)
                        .with(RigidBody.ANGULAR_VELOCITY, v(0, 0, Math.PI)))
                .run(1);
        assertNear(bench.position("box"), 3, 0, 0);
    }

    @Test
    void aCentreOfMassBeyondTheEdgeTipsABoxOver() {
        bench.add(floor(), box("box", 0, 0.5).with(RigidBody.CENTER_OF_MASS, v(0.8, 0, 0)))
                .run(3);
        assertThat(bench.degreesAboutZ("box")).isCloseTo(-90, DEGREES);
    }

    @Test
    void massDecidesHowACollisionSharesMomentum() {
        bench.withoutGravity()
                .add(
                        ball("heavy", -2, 0, 0.5).with(RigidBody.MASS, 3.0).with(RigidBody.LINEAR_VELOCITY, v(4, 0, 0)),
                        ball("light", 0, 0, 0.5))
                .run(1);
        assertThat(3 * bench.velocity("heavy").x() + bench.velocity("light").x())
                .isCloseTo(12, withinPercentage(1));
        assertThat(bench.velocity("light").x()).isCloseTo(3, within(0.15));
    }

    @Test
    void aBodyWithoutAColliderFallsThroughEverything() {
        bench.expectingProblems()
                .add(floor(), at("ghost", 0, 1).with(RigidBody.COMPONENT))
                .run(1);
        assertThat(1 - bench.position("ghost").y()).isBetween(4.9, 5.0);
    }

    @Test
    void aKinematicBodyKeepsItsVelocitiesAndCarriesItsLoad() {
        bench.add(
                kinematic(block("lift", 0, -0.5, 4, 1), v(0.5, 1, 0)),
                box("load", 0, 0.5).with(RigidBody.LINEAR_VELOCITY, v(0.5, 1, 0)));
        bench.add(kinematic(box("fan", 20, 0), v(0, 0, 0))
                        .with(RigidBody.ANGULAR_VELOCITY, v(0, 0, Math.toRadians(30))))
                .run(4);
        assertNear(bench.position("lift"), 2, 3.5, 0);
        assertNear(bench.position("load"), 2, 4.5, 0);
        assertThat(bench.degreesAboutZ("fan")).isCloseTo(120, DEGREES);
    }

    @Test
    void aCreepingKinematicBodyNeverStops() {
        bench.add(kinematic(box("snail", 0, 0), v(0.01, 0, 0))).run(10);
        assertThat(bench.position("snail").x()).isCloseTo(0.1, withinPercentage(1));
    }

    @Test
    void aKinematicBodyWakesAndPushesASleeper() {
        bench.add(floor(), box("box", 0, 0.5), kinematic(box("pusher", -5, 0.55), v(1, 0, 0)))
                .run(3);
        assertThat(bench.state("box").isSleeping()).isTrue();
        assertThat(bench.run(3).position("box").x()).isCloseTo(2, POSITION);
    }

    @Test
    void noChildLagsBehindItsParent() {
        bench.add(box("a", 0, 0))
                .addBelow("a", box("b", 2, 0))
                .addBelow("b", box("c", 2, 0))
                .addBelow("c", at("marker", 0, 1));
        bench.run(1, () -> {
            double y = bench.position("a").y();
            assertThat(bench.position("c").distance(4, y, 0)).isLessThan(1e-5);
            assertThat(bench.position("marker").distance(4, y + 1, 0)).isLessThan(1e-5);
        });
    }
}
