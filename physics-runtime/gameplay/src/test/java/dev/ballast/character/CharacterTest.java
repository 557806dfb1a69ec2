package dev.ballast.character;

import static dev.ballast.feature.Yard.at;
import static dev.ballast.feature.Yard.block;
import static dev.ballast.feature.Yard.floor;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.ballast.backend.BodyType;
import dev.ballast.backend.JointKind;
import dev.ballast.component.Collider;
import dev.ballast.component.Joint;
import dev.ballast.component.RigidBody;
import dev.ballast.component.ShapeKind;
import dev.ballast.feature.Yard;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Rotations;
import dev.ballast.geometry.Shape;
import dev.ballast.path.MovingPath;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.project.Project;
import dev.ballast.scene.Entity;
import dev.ballast.simulation.Command;
import dev.ballast.simulation.Controls;
import dev.ballast.simulation.Event;
import dev.ballast.simulation.Input;
import dev.ballast.simulation.QueryFilter;
import dev.ballast.simulation.Snapshot;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CharacterTest extends CharacterFixture {
    private static Entity platform(double dx, double dy) {
        return block("platform", -2, 2, -0.3, 0)
                .with(RigidBody.TYPE, BodyType.KINEMATIC)
                .with(MovingPath.POINTS, List.of(new Vector3d(dx, dy, 0)))
                .with(MovingPath.SPEED, 3.0);
    }

    private static Entity crate(double mass) {
        return at("crate", 2, 0.5).with(Collider.COMPONENT).with(RigidBody.MASS, mass);
    }

    @Test
    void itWalksAndSprintsAtItsSpeedsOverSeamsAndStops() {
        start(HERO, block("near", -2, 2, -1, 0), block("middle", 2, 5, -1, 0), block("far", 5, 30, -1, 0));
        yard.control(1, 0);
        yard.run(0.25);
        double from = x();
        yard.run(1, () -> assertThat(state().isGrounded()).isTrue());
        assertThat(x() - from).isCloseTo(4, within(0.005));
        yard.control(1, 0, Controls.SPRINT);
        yard.run(0.5);
        assertThat(yard.simulation.body("hero").orElseThrow().linearVelocity().x())
                .isCloseTo(7, within(0.005));
        yard.control(0, 0);
        from = x();
        yard.run(1);
        assertThat(x() - from).isCloseTo(7.0 * 7 / (2 * 40), within(0.07));
        assertThat(feet()).isCloseTo(0, within(0.005));
    }

    @ParameterizedTest
    @CsvSource({"0.2, true", "0.3, true", "0.33, false", "0.5, false"})
    void itClimbsAStepUpToItsStepHeight(double height, boolean climbs) {
        start(HERO, floor(), block("step", 2, 20, 0, height));
        yard.control(1, 0);
        yard.run(2);
        assertThat(feet()).isCloseTo(climbs ? height : 0, within(0.005));
        assertThat(x()).isCloseTo(climbs ? 7.8 : 2 - RADIUS, within(climbs ? 0.1 : 0.01));
    }

    @ParameterizedTest
    @ValueSource(doubles = {30, 144})
    void itCreepsUpStairsAndSprintsDownThemWithoutLeavingTheGround(double tickRate) {
        startIn(
                ticking(tickRate),
                Stream.concat(
                                Stream.of(HERO, floor()),
                                IntStream.range(0, 8)
                                        .mapToObj(i -> block("stair" + i, 1 + 0.28 * i, 9, 0, 0.18 * (i + 1))))
                        .toArray(Entity[]::new));
        yard.control(0.25, 0);
        yard.run(4, () -> assertThat(state().isGrounded()).isTrue());
        assertThat(feet()).isCloseTo(8 * 0.18, within(0.005));
        yard.control(-1, 0, Controls.SPRINT);
        yard.run(1, () -> assertThat(state().isGrounded()).isTrue());
        assertThat(feet()).isCloseTo(0, within(0.005));
    }

    @Test
    void itClimbsThirtyDegreesStandsStillThereAndWalksDownWithoutHopping() {
        start(HERO, floor(), ramp(30));
        yard.control(1, 0);
        yard.run(2);
        yard.control(0, 0);
        yard.run(0.5);
        double slope = Math.toRadians(30);
        assertThat(x()).isGreaterThan(7.8);
        assertThat(feet()).isCloseTo((x() - 2) * Math.tan(slope) + RADIUS * (1 / Math.cos(slope) - 1), within(0.005));
        Vector3dc stood = yard.position("hero");
        yard.run(5);
        assertThat(yard.position("hero").distance(stood)).isLessThan(0.001);
        yard.control(-1, 0, Controls.SPRINT);
        yard.run(1.5, () -> assertThat(state().isGrounded()).isTrue());
    }

    @Test
    void sixtyDegreesStopItAndJumpingGainsNothing() {
        start(HERO, floor(), ramp(60));
        yard.control(1, 0, Controls.SPRINT);
        assertThat(highestFeetWithin(2)).isLessThan(0.005);
        assertThat(x()).isCloseTo(2 - RADIUS * Math.tan(Math.toRadians(30)), within(0.01));
        for (int tries = 0; tries < 12; tries++) {
            jump(1);
            assertThat(highestFeetWithin(0.25)).isLessThan(1.21);
        }
        until(CharacterState.Mode.GROUNDED);
        assertThat(feet()).isLessThan(0.005);
    }

    @ParameterizedTest
    @CsvSource({"60, 30", "60, 144", "30, 30", "144, 144"})
    void aJumpIsAsHighAtAnyFrameRateAndTickRate(double tickRate, double framesPerSecond) {
        startIn(ticking(tickRate), HERO, floor());
        yard.control(0, 0, Controls.JUMP);
        double highest = 0;
        for (int frame = 0; frame < framesPerSecond; frame++) {
            yard.simulation.advance(1 / framesPerSecond);
            highest = Math.max(highest, feet());
        }
        assertThat(highest).isCloseTo(1.2, within(0.004));
        assertThat(state().isGrounded()).as("a held button jumps once").isTrue();
    }

    @Test
    void aCeilingEndsAJump() {
        start(HERO, floor(), block("ceiling", -5, 5, 2.3, 3));
        jump(0);
        assertThat(highestFeetWithin(0.4)).isCloseTo(0.5, within(0.005));
        assertThat(state().isGrounded()).isTrue();
    }

    @Test
    void aSensorFiresWithoutBlockingAndAWallFiresACollision() {
        start(
                HERO,
                floor(),
                block("zone", 1, 2, 0, 2).with(Collider.SENSOR, true),
                block("ghost", 3, 4, 0, 2).with(Collider.IGNORE, List.of("hero")),
                block("wall", 6, 6.01, 0, 3));
        yard.control(1, 0, Controls.SPRINT);
        yard.run(2);
        assertThat(x()).isCloseTo(6 - RADIUS, within(0.005));
        assertThat(yard.saw(Event.Type.TRIGGER_ENTERED, "zone", "hero")).isTrue();
        assertThat(yard.saw(Event.Type.TRIGGER_EXITED, "zone", "hero")).isTrue();
        assertThat(yard.saw(Event.Type.COLLISION_STARTED, "wall", "hero")).isTrue();
        assertThat(yard.events).noneMatch(event -> event.type() == Event.Type.COLLISION_ENDED);
    }

    @Test
    void itSlidesAlongAWallIntoACornerAndFacesWhereItGoes() {
        assumeFalse(Yard.isFlat(engine), "A 2D wall has no length.");
        start(
                HERO,
                floor(),
                block("wall", 1, 2, 0, 3),
                block("end", -5, 5, 0, 3).with(Collider.OFFSET, new Vector3d(0, 0, -15)));
        yard.control(1, 1);
        yard.run(3);
        assertThat(yard.position("hero").distance(1 - RADIUS, 0.9, RADIUS - 5)).isLessThan(0.01);
        assertThat(yard.simulation
                        .frame()
                        .worldPose("hero")
                        .rotate(new Vector3d(0, 0, 1))
                        .angle(new Vector3d(1, 0, -1)))
                .isLessThan(0.001);
    }

    @ParameterizedTest
    @CsvSource({"6, 0", "0, 6", "-4, -4"})
    void itRidesAPlatformWithoutSlippingOrLagging(double dx, double dy) {
        start(HERO, platform(dx, dy));
        yard.run(5, () -> {
            assertThat(state().support()).contains("platform");
            assertThat(yard.position("hero")
                            .sub(yard.position("platform"), new Vector3d())
                            .distance(0, 1.05, 0))
                    .isLessThan(0.005);
        });
    }

    @Test
    void aJumpOnAPlatformComesDownOnTheSameSpot() {
        start(HERO, platform(20, 0).with(MovingPath.EASE, false));
        yard.run(1);
        jump(0);
        until(CharacterState.Mode.GROUNDED);
        yard.run(0.5);
        assertThat(x()).isCloseTo(yard.position("platform").x(), within(0.06));
    }

    @Test
    void aTurntableCarriesItRound() {
        assumeFalse(Yard.isFlat(engine), "A 2D body does not turn about Y.");
        start(HERO, block("table", -8, 2, -1, 0).with(RigidBody.TYPE, BodyType.KINEMATIC));
        yard.simulation.push(Command.setAngularVelocity("table", new Vector3d(0, Math.PI / 2, 0)));
        yard.run(2);
        assertThat(yard.position("hero").distance(-6, 0.9, 0)).isLessThan(0.02);
    }

    @ParameterizedTest
    @CsvSource({"10, 5, 8", "500, -0.01, 0.01"})
    void itPushesWhatItsForceCanMove(double mass, double least, double most) {
        start(HERO, floor(), crate(mass));
        yard.control(1, 0);
        yard.run(2);
        assertThat(yard.position("crate").x() - 2).isBetween(least, most);
        assertThat(yard.position("crate").x() - x()).isBetween(0.5 + RADIUS - 0.02, 0.5 + RADIUS + 0.15);
    }

    @Test
    void itWeighsDownASprungPlatformWhichLiftsItAgain() {
        Entity spring = Entity.of("spring")
                .with(Joint.KIND, JointKind.PRISMATIC)
                .with(Joint.BODY2, "deck")
                .with(Joint.AXIS, new Vector3d(0, 1, 0))
                .with(Joint.MOTOR_TARGET, new Vector3d())
                .with(Joint.MOTOR_STIFFNESS, 3000.0)
                .with(Joint.MOTOR_DAMPING, 500.0)
                .with(Joint.MOTOR_MAX_FORCE, 1e5);
        start(HERO, block("deck", -1, 1, -0.2, 0).with(RigidBody.MASS, 30.0), spring);
        yard.run(3);
        assertThat(feet()).isCloseTo(-100 * 9.81 / 3000, within(0.02));
        yard.edit("hero", hero -> hero.with(CharacterController.WEIGHT, 10.0));
        yard.run(3);
        assertThat(feet()).isCloseTo(-40 * 9.81 / 3000, within(0.02));
    }

    @Test
    void aMovingWallShovesItAside() {
        start(
                HERO,
                floor(),
                block("wall", -2, -1, 0, 3)
                        .with(RigidBody.TYPE, BodyType.KINEMATIC)
                        .with(RigidBody.LINEAR_VELOCITY, new Vector3d(2, 0, 0)));
        yard.run(1.9);
        assertThat(x()).isCloseTo(3 + RADIUS, within(0.04));
    }

    @Test
    void aCommandLaunchesItOrPutsItElsewhere() {
        start(HERO, floor());
        yard.simulation.push(Command.teleport("hero", Pose.at(-5, 0.9, 0)));
        yard.simulation.push(Command.setLinearVelocity("hero", new Vector3d(3, 10, 0)));
        assertThat(highestFeetWithin(1)).isCloseTo(10 * 10 / (2 * GRAVITY), within(0.005));
        assertThat(x()).isCloseTo(-5 + 3, within(0.005));
    }

    @Test
    void aJumpGoesOnThroughASwitchAndARewind() {
        start(HERO, floor());
        jump(1);
        yard.run(0.2);
        Snapshot rising = yard.simulation.save();
        yard.run(1);
        Vector3dc end = yard.position("hero");
        yard.simulation.restore(rising);
        yard.simulation.submit(Input.backend(Yard.rivalOf(engine)));
        assertThat(highestFeetWithin(1)).isCloseTo(1.2, within(0.004));
        assertThat(yard.position("hero").distance(end)).isLessThan(0.001);
    }

    @Test
    void onABoxWithNoBodyItIsAProblemWithAFix() {
        start(at("hero", 0, 2).with(Collider.COMPONENT).with(CharacterController.COMPONENT), floor());
        yard.simulation.submit(Input.edit(yard.simulation
                .problems()
                .get(0)
                .fixes()
                .get(0)
                .changes(yard.simulation.blueprint().authored())));
        until(CharacterState.Mode.GROUNDED);
        assertThat(feet()).isCloseTo(0, within(0.005));
    }

    @Test
    void randomPlayAmongRandomRocksNeverEndsInsideOne() {
        Random random = new Random(9);
        Stream<Entity> rocks = IntStream.range(0, 40)
                .mapToObj(i -> Entity.of("rock" + i)
                        .with(
                                Entity.POSITION,
                                new Vector3d(
                                        random.nextDouble(2, 9) * (i % 2 * 2 - 1),
                                        random.nextDouble(-0.5, 0.6),
                                        random.nextDouble(-5, 5)))
                        .with(
                                Entity.ROTATION,
                                Rotations.fromAngles(random.nextDouble(), random.nextDouble(3), random.nextDouble(3)))
                        .with(Collider.SHAPE, i % 3 == 0 ? ShapeKind.CAPSULE : ShapeKind.BOX));
        start(Stream.concat(Stream.of(HERO.with(Parkour.COMPONENT), floor()), rocks)
                .toArray(Entity[]::new));
        Shape slimmer = new Shape.Capsule(RADIUS - 0.003, 0.55);
        for (int turn = 0; turn < 80; turn++) {
            Vector3dc at = yard.position("hero");
            yard.control(
                    Math.abs(at.x()) > 8 ? -Math.signum(at.x()) : random.nextInt(3) - 1,
                    Math.abs(at.z()) > 4 ? Math.signum(at.z()) : random.nextInt(3) - 1,
                    random.nextBoolean() ? Controls.JUMP : Controls.SPRINT);
            yard.run(
                    0.4,
                    () -> assertThat(yard.simulation
                                    .queries(Yard.dimensionOf(engine))
                                    .overlap(
                                            slimmer,
                                            yard.simulation.frame().worldPose("hero"),
                                            QueryFilter.SOLIDS.excluding("hero")))
                            .isEmpty());
        }
        yard.control(0, 0, Controls.DROP);
        until(CharacterState.Mode.GROUNDED);
    }

    private static Project ticking(double rate) {
        return Project.defaults().withSettings(Project.defaults().settings().with(PhysicsSettings.TICK_RATE, rate));
    }
}
