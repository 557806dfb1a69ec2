package dev.ballast.character;

import static dev.ballast.character.CharacterState.Mode.AIRBORNE;
import static dev.ballast.character.CharacterState.Mode.CLIMBING;
import static dev.ballast.character.CharacterState.Mode.GROUNDED;
import static dev.ballast.character.CharacterState.Mode.HANGING;
import static dev.ballast.character.CharacterState.Mode.MANTLING;
import static dev.ballast.character.CharacterState.Mode.VAULTING;
import static dev.ballast.character.CharacterState.Mode.WALL_RUNNING;
import static dev.ballast.feature.Yard.block;
import static dev.ballast.feature.Yard.floor;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeFalse;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ballast.backend.BodyType;
import dev.ballast.component.Collider;
import dev.ballast.component.RigidBody;
import dev.ballast.feature.Yard;
import dev.ballast.geometry.Pose;
import dev.ballast.scene.Entity;
import dev.ballast.simulation.Command;
import dev.ballast.simulation.Controls;
import dev.ballast.simulation.Input;
import dev.ballast.simulation.Snapshot;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ParkourTest extends CharacterFixture {
    private static final Entity RUNNER = HERO.with(Parkour.COMPONENT);

    private void jumpAt(double x, String... held) {
        yard.control(1, 0, held);
        yard.runUntil("it is at " + x, () -> x() >= x);
        jump(1, held);
    }

    @Test
    void itVaultsAFenceAndRunsOn() {
        start(RUNNER, floor(), block("fence", 3, 3.2, 0, 1));
        jumpAt(2.3);
        assertThat(state().mode()).isEqualTo(VAULTING);
        assertThat(highestFeetWithin(1)).isBetween(1.0, 1.06);
        assertThat(x()).isGreaterThan(5.5);
        assertThat(feet()).isLessThan(0.005);
    }

    @Test
    void itMantlesOntoWhatIsTooThickToVault() {
        start(RUNNER, floor(), block("block", 3, 6, 0, 1));
        jumpAt(2.3);
        assertThat(state().mode()).isEqualTo(MANTLING);
        yard.control(0, 0);
        until(GROUNDED);
        assertThat(feet()).isCloseTo(1, within(0.005));
        assertThat(x()).isCloseTo(3.04, within(0.05));
    }

    @Test
    void aTeleportEndsAMantle() {
        start(RUNNER, floor(), block("block", 3, 6, 0, 1));
        jumpAt(2.3);
        yard.control(0, 0);
        yard.simulation.push(Command.teleport("hero", Pose.at(-3, 0.91, 0)));

        assertThat(highestFeetWithin(1)).isLessThan(0.02);
        assertThat(x()).isCloseTo(-3, within(0.005));
    }

    @Test
    void aJumpEndsInAMantleButNotUnderALowRoof() {
        start(RUNNER, floor(), block("block", 3, 6, 0, 2.3));
        jumpAt(2);
        until(MANTLING);
        until(GROUNDED);
        assertThat(feet()).isCloseTo(2.3, within(0.005));

        start(RUNNER, floor(), block("block", 3, 6, 0, 2.3), block("roof", 3, 6, 3.5, 4));
        jumpAt(2);
        assertThat(highestFeetWithin(2)).isLessThan(1.21);
    }

    @Test
    void aJumpOnStairsIsAJump() {
        start(Stream.concat(
                        Stream.of(RUNNER, floor()),
                        IntStream.range(0, 12).mapToObj(i -> block("stair" + i, 1 + 0.28 * i, 9, 0, 0.2 * (i + 1))))
                .toArray(Entity[]::new));
        jumpAt(1.2);
        yard.run(1, () -> assertThat(state().mode()).isIn(AIRBORNE, GROUNDED));
    }

    @Test
    void itHangsFromALedgeThroughASwitchAndARewindThenClimbsOrDrops() {
        start(RUNNER, floor(), block("shelf", 3, 6, 2.9, 3));
        jumpAt(1.5);
        until(HANGING);
        yard.control(0, 0);
        yard.simulation.submit(Input.backend(Yard.rivalOf(engine)));
        yard.run(1);
        assertThat(feet()).isCloseTo(3 - 2.1, within(0.005));
        assertThat(x()).isCloseTo(3 - RADIUS, within(0.01));
        Snapshot hanging = yard.simulation.save();
        jump(0);
        until(GROUNDED);
        assertThat(feet()).isCloseTo(3, within(0.005));

        yard.simulation.restore(hanging);
        assertThat(state().mode()).isEqualTo(HANGING);
        yard.control(0, 0, Controls.DROP);
        until(GROUNDED);
        assertThat(feet()).isCloseTo(0, within(0.005));
    }

    @Test
    void aLedgeBeyondTheJumpAndTheReachIsNotCaught() {
        start(RUNNER, floor(), block("cliff", 3, 6, 0, 1.2 + 2.1 + 0.1));
        jumpAt(2);
        yard.run(1, () -> assertThat(state().mode()).isIn(AIRBORNE, GROUNDED));
    }

    @Test
    void aLedgeThatMovesTakesItAlong() {
        start(RUNNER, floor(), block("lift", 3, 6, 0, 3).with(RigidBody.TYPE, BodyType.KINEMATIC));
        jumpAt(2);
        until(HANGING);
        yard.run(0.5);
        yard.simulation.push(Command.setLinearVelocity("lift", new Vector3d(1, 2, 0)));
        yard.run(2);
        assertThat(yard.position("hero").distance(3 + 2 - RADIUS, 3 + 4 - 2.1 + 0.9, 0))
                .isLessThan(0.01);
    }

    @Test
    void itShimmiesUntilTheLedgeEnds() {
        assumeFalse(Yard.isFlat(engine), "A 2D ledge has no length.");
        start(
                RUNNER,
                floor(),
                block("block", 3, 6, 0, 3).with(Collider.SIZE, new Vector3d(3, 3, 4)),
                block("pillar", 3, 6, 0, 6).with(Collider.OFFSET, new Vector3d(0, 0, -12)));
        jumpAt(2);
        until(HANGING);
        yard.control(0, 1);
        yard.run(1);
        assertThat(yard.position("hero").z()).isCloseTo(-1.25, within(0.01));
        yard.run(2);
        assertThat(state().mode()).isEqualTo(HANGING);
        assertThat(yard.position("hero").z()).isCloseTo(-1.9, within(0.05));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void itClimbsALadderAndGetsOffAtTheTop(boolean sensor) {
        start(
                RUNNER,
                floor(),
                block("tower", 3, 9, 0, 5),
                block("ladder", 2.9, 3, 0, 5).with(Collider.SENSOR, sensor).with(Ladder.COMPONENT));
        double up = Yard.isFlat(engine) ? 1 : 0;
        yard.control(1, up);
        until(CLIMBING);
        yard.run(1);
        assertThat(feet()).isCloseTo(2.5, within(0.01));
        yard.control(0, 0);
        yard.run(1);
        assertThat(feet()).isCloseTo(2.5, within(0.01));
        Snapshot halfway = yard.simulation.save();
        yard.control(1, up);
        until(GROUNDED);
        assertThat(feet()).isCloseTo(5, within(0.005));

        yard.simulation.restore(halfway);
        yard.control(up - 1, -up);
        yard.run(0.5);
        assertThat(feet()).isCloseTo(1.25, within(0.01));
        until(GROUNDED);
        assertThat(feet()).isCloseTo(0, within(0.005));
    }

    @Test
    void aWallRunCrossesAGapThatNoJumpDoes() {
        assumeFalse(Yard.isFlat(engine), "In 2D it runs up the wall.");
        Entity wall = block("wall", 3, 30, -5, 8).with(Collider.OFFSET, new Vector3d(0, 0, -10.5));
        for (double time : new double[] {0, 1.2}) {
            start(
                    RUNNER.with(Parkour.WALL_RUN_TIME, time),
                    block("near", -1, 4, -1, 0),
                    block("far", 14, 30, -9, 0),
                    wall);
            jumpAt(3.8, Controls.SPRINT);
            yard.run(2.5);
            assertThat(feet() > -0.1).isEqualTo(time > 0);
        }
    }

    @Test
    void aWallRunGoesStraightOnWhereTheWallEnds() {
        assumeFalse(Yard.isFlat(engine), "In 2D it runs up the wall.");
        for (double end : new double[] {10, 10.04, 10.08}) {
            start(
                    RUNNER,
                    block("near", -1, 4, -1, 0),
                    block("wall", 3, end, -5, 8).with(Collider.OFFSET, new Vector3d(0, 0, -10.5)));
            jumpAt(3.8, Controls.SPRINT);
            until(CharacterState.Mode.WALL_RUNNING);
            until(CharacterState.Mode.AIRBORNE);

            assertThat(x()).isCloseTo(end, within(0.3));
            assertThat(yard.simulation
                            .body("hero")
                            .orElseThrow()
                            .linearVelocity()
                            .z())
                    .isCloseTo(0, within(0.01));
        }
    }

    @Test
    void aWallRunIn2dGoesUpOnceAndAJumpKicksOff() {
        assumeTrue(Yard.isFlat(engine), "In 3D it runs along the wall.");
        start(RUNNER, floor(), block("wall", 3, 4, 0, 20));
        jumpAt(2, Controls.SPRINT);
        until(WALL_RUNNING);
        double from = feet();
        Snapshot running = yard.simulation.save();
        assertThat(highestFeetWithin(1.9) - from).isCloseTo(4 * 1.2 / 2, within(0.02));
        assertThat(state().isGrounded()).isTrue();
        yard.simulation.restore(running);
        jump(-1);
        assertThat(highestFeetWithin(0.5) - from).isCloseTo(1.2, within(0.01));
        assertThat(x()).isLessThan(1);
    }

    @ParameterizedTest
    @CsvSource({"0.1, true, true", "0.2, true, false", "0.1, false, false"})
    void aLateJumpCountsWithinTheGrace(double late, boolean parkour, boolean jumps) {
        start(parkour ? RUNNER : HERO, block("cliff", -1, 3, -1, 0));
        yard.control(1, 0);
        until(AIRBORNE);
        yard.run(late - 1.0 / 60);
        jump(1);
        assertThat(highestFeetWithin(0.5) > 0.5).isEqualTo(jumps);
    }

    @ParameterizedTest
    @CsvSource({"0.1, true, true", "0.25, true, false", "0.1, false, false"})
    void anEarlyJumpCountsWithinTheBuffer(double early, boolean parkour, boolean jumps) {
        start(parkour ? RUNNER : HERO, floor());
        jump(0);
        yard.run(2 * Math.sqrt(2 * 1.2 / GRAVITY) - early);
        jump(0);
        yard.run(early + 0.1);
        assertThat(highestFeetWithin(0.5) > 1).isEqualTo(jumps);
    }
}
