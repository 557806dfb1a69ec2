package dev.ballast.contract;

import static dev.ballast.contract.Parts.at;
import static dev.ballast.contract.Parts.ball;
import static dev.ballast.contract.Parts.block;
import static dev.ballast.contract.Parts.box;
import static dev.ballast.contract.Parts.degrees;
import static dev.ballast.contract.Parts.floor;
import static dev.ballast.contract.Parts.joint;
import static dev.ballast.contract.Parts.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.ballast.backend.Backends;
import dev.ballast.backend.JointKind;
import dev.ballast.backend.Material;
import dev.ballast.component.Collider;
import dev.ballast.component.Joint;
import dev.ballast.component.RigidBody;
import dev.ballast.component.ShapeKind;
import dev.ballast.geometry.Axes;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import dev.ballast.simulation.Command;
import dev.ballast.simulation.Contact;
import dev.ballast.simulation.Event;
import dev.ballast.simulation.Input;
import dev.ballast.simulation.Simulation;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Scenes that reach the ways in which the adapter makes up for what Jolt or its binding lacks. */
class JoltCornersTest extends Cases {
    JoltCornersTest() {
        super(Backends.installed().find("jolt").orElseThrow());
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4, 5, 6, 7})
    void aRestoredCopyFollowsTheSameRandomEditsExactly(int seed) {
        RandomEdits edits = new RandomEdits(seed);
        bench.expectingProblems().add(bench.piecewiseGround("ground", 12));
        for (int round = 0; round < 6; round++) {
            try (Simulation copy = Simulation.resume(bench.simulation().save())) {
                for (int i = 0; i < 25; i++) {
                    Scene before = bench.scene();
                    Command command = edits.command();
                    bench.edit(edits::edit);
                    copy.submit(Input.edit(before.changesTo(bench.scene())));
                    if (i % 9 == 0) {
                        bench.push(command);
                        copy.push(command);
                    }
                    assertTwins(copy, i == 12 ? 90 : i % 3);
                }
            }
        }
    }

    @Test
    void aCopyOfSleepingSpringsWakesAsTheOriginalDoes() {
        List<JointKind> kinds =
                List.of(JointKind.REVOLUTE, JointKind.SPHERICAL, JointKind.PRISMATIC, JointKind.DISTANCE);
        for (int i = 0; i < kinds.size(); i++) {
            bench.add(
                    box("box" + i, 5 * i, -1),
                    joint("joint" + i, kinds.get(i), 5 * i, 0, "box" + i)
                            .with(Joint.MOTOR_MAX_FORCE, 500.0)
                            .with(Joint.MOTOR_TARGET, v(0.5, 0, 0))
                            .with(Joint.MOTOR_STIFFNESS, 300.0)
                            .with(Joint.MOTOR_DAMPING, 40.0),
                    ball("hail" + i, 5 * i + 0.3, 130, 0.3));
        }
        bench.run(4);
        assertThat(bench.state("box0").isSleeping()).isTrue();
        try (Simulation copy = Simulation.resume(bench.simulation().save())) {
            assertTwins(copy, 180);
        }
        assertThat(bench.pairLog()).isNotEmpty();
    }

    @Test
    void theResultDoesNotDependOnWhetherAListenerEverRan() {
        SwitchCases.addChaoticPile(bench);
        bench.add(box("fussy", 30, 0.5).with(Collider.FRICTION_COMBINE, Material.Combine.MINIMUM))
                .run(1)
                .remove("fussy");
        try (Simulation copy = Simulation.resume(bench.simulation().save())) {
            assertTwins(copy, 120);
        }
    }

    private void assertTwins(Simulation copy, int steps) {
        for (int i = 0; i < steps; i++) {
            copy.step();
            assertThat(copy.hash())
                    .as("the hash after step %d", copy.stepCount())
                    .isEqualTo(bench.steps(1).simulation().hash());
        }
    }

    @Test
    void layersHoldBeyondTheRoomInTheNativeTable() {
        bench.add(floor().with(Collider.COLLIDES_WITH, List.of("0")));
        for (int i = 1; i < 600; i++) {
            int mask = i;
            List<String> layers = IntStream.range(0, 10)
                    .filter(bit -> (mask >> bit & 1) == 1)
                    .mapToObj(String::valueOf)
                    .toList();
            bench.add(box("box" + i, 0, 0)
                    .with(Entity.POSITION, v(i % 25 * 1.5, 0.5, Math.floorDiv(i, 25) * 1.5))
                    .with(Collider.LAYERS, layers));
        }
        bench.run(0.5);
        for (int i = 1; i < 600; i++) {
            assertThat(bench.position("box" + i).y() > 0.4)
                    .as("box %d is held up", i)
                    .isEqualTo(i % 2 == 1);
        }
    }

    @Test
    void aShapeThatIsEditedManyTimesBetweenStepsKeepsNoOldContacts() {
        bench.add(floor(), box("box", 0, 0.5).with(RigidBody.CAN_SLEEP, false)).run(1);
        for (int i = 1; i <= 256; i++) {
            bench.set("box", Collider.SIZE, v(1, 1 - i / 512.0, 1));
        }
        assertNear(bench.run(1).position("box"), 0, 0.25, 0);
    }

    @ParameterizedTest
    @ValueSource(doubles = {30, 90, 400})
    void aBulletThatBouncesReportsItsHit(double speed) {
        bench.withoutGravity()
                .add(
                        at("wall", 10, 0).with(Collider.SIZE, v(0.1, 9, 9)),
                        ball("bullet", 0.1, 0, 0.05)
                                .with(RigidBody.MASS, 2.0)
                                .with(RigidBody.CCD, true)
                                .with(Collider.RESTITUTION, 0.5)
                                .with(RigidBody.LINEAR_VELOCITY, v(speed, 0, 0)))
                .run(1);
        assertThat(bench.velocity("bullet").x()).isCloseTo(-speed / 2, withinPercentage(2));
        assertThat(bench.pairEvents())
                .extracting(Event::type)
                .containsExactly(Event.Type.COLLISION_STARTED, Event.Type.COLLISION_ENDED);
        Contact hit = bench.pairEvents().get(0).contact().orElseThrow();
        assertNear(hit.point(), 9.95, 0, 0);
        assertNear(hit.normal(), hit.a().equals("bullet") ? -1 : 1, 0, 0);
        assertThat(hit.impulse()).isCloseTo(2 * 1.5 * speed, withinPercentage(2));
    }

    @ParameterizedTest
    @ValueSource(doubles = {3, 300})
    void aDampedMotorReachesItsSpeedHoweverFarItTurnsInAStep(double speed) {
        bench.add(
                        box("wheel", 0, 0).with(RigidBody.ANGULAR_DAMPING, 0.0),
                        joint("axle", JointKind.REVOLUTE, 0, 0, "wheel")
                                .with(Joint.MOTOR_MAX_FORCE, 1e6)
                                .with(Joint.MOTOR_SPEED, speed)
                                .with(Joint.MOTOR_DAMPING, 2.0))
                .run(1);
        assertThat(bench.state("wheel").angularVelocity().z()).isCloseTo(speed, withinPercentage(1));
    }

    @Test
    void aSpringPressesAgainstALimit() {
        bench.add(
                        JointCases.rod(0),
                        joint("hinge", JointKind.REVOLUTE, 0, 0, "rod")
                                .with(Joint.LIMITS, degrees(-90, 0))
                                .with(Joint.MOTOR_MAX_FORCE, 1e3)
                                .with(Joint.MOTOR_TARGET, v(2.5, 0, 0))
                                .with(Joint.MOTOR_STIFFNESS, 5.0))
                .run(2);
        assertThat(bench.degreesAboutZ("rod")).isCloseTo(0, DEGREES);
    }

    /** The rod's weight turns it with 9.81 N·m, however the motor and the limit share that. */
    @ParameterizedTest
    @CsvSource({
        "REVOLUTE, 0.9, 1",
        "REVOLUTE, 1.1, 1",
        "SPHERICAL, 0.9, 1",
        "SPHERICAL, 1.1, 1",
        "SPHERICAL, 0.9, -1",
        "SPHERICAL, 1.1, -1"
    })
    void aMotorThatPushesAgainstALimitAddsNoLoad(JointKind kind, double margin, double side) {
        Entity joint = joint("joint", kind, 0, 0, "rod").with(Joint.MOTOR_MAX_FORCE, 30.0);
        joint = kind == JointKind.REVOLUTE
                ? joint.with(Joint.LIMITS, degrees(-3, 3)).with(Joint.MOTOR_SPEED, -0.2)
                : joint.with(Joint.AXIS, v(1, 0, 0))
                        .with(Joint.SWING_LIMIT, new Vector2d(0.05))
                        .with(Joint.MOTOR_SPEED, 0.2)
                        .with(Joint.MOTOR_TARGET, v(0, 0, -0.5 * side));
        bench.add(JointCases.rod(0), joint).run(2);
        bench.set("joint", Joint.BREAK_TORQUE, G * margin).run(1);
        assertThat(bench.joint("joint").isBroken()).isEqualTo(margin < 1);
    }

    @ParameterizedTest
    @EnumSource(names = {"FIXED", "PRISMATIC"})
    void aJointStillHoldsABodyThatIsLockedToAPlane(JointKind kind) {
        bench.add(
                        JointCases.rod(0)
                                .with(RigidBody.LOCK_POSITION, new Axes(false, false, true))
                                .with(RigidBody.LOCK_ROTATION, new Axes(true, true, false)),
                        joint("joint", kind, 0, 0, "rod").with(Joint.AXIS, v(1, 0, 0)))
                .run(2);
        assertThat(bench.degreesAboutZ("rod")).isCloseTo(0, DEGREES);
        assertThat(bench.position("rod").y()).isCloseTo(0, POSITION);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aLightBodyThatCannotSinkBearsAHeavyOne(boolean slides) {
        bench.add(
                        block("shelf", 0, -0.5, 4, 1)
                                .with(RigidBody.MASS, 1.0)
                                .with(RigidBody.LOCK_POSITION, new Axes(!slides, true, !slides))
                                .with(RigidBody.LOCK_ROTATION, new Axes(true, true, true)),
                        box("load", 0, 1).with(RigidBody.MASS, slides ? 10.0 : 1000.0))
                .run(2);
        assertNear(bench.position("load"), 0, 0.5, 0);
    }

    @Test
    void aPoweredChainHoldsItselfOut() {
        for (int link = 0; link < 4; link++) {
            bench.add(
                    box("link" + link, 0.2 + 0.4 * link, 0)
                            .with(Collider.SIZE, v(0.4, 0.1, 0.1))
                            .with(RigidBody.MASS, 2.0),
                    joint("joint" + link, JointKind.SPHERICAL, 0.4 * link, 0, "link" + link)
                            .with(Joint.BODY1, link == 0 ? "" : "link" + (link - 1))
                            .with(Joint.MOTOR_MAX_FORCE, 500.0)
                            .with(Joint.MOTOR_TARGET, v(0, 0, 0))
                            .with(Joint.MOTOR_STIFFNESS, 2000.0)
                            .with(Joint.MOTOR_DAMPING, 100.0));
        }
        double bend = 2 * G * 0.2 * (16 + 9 + 4 + 1) / 2000;
        assertThat(-bench.run(4).degreesAboutZ("link3")).isCloseTo(Math.toDegrees(bend), withinPercentage(10));
    }

    @ParameterizedTest
    @CsvSource({"0, m smaller", "8, its bounding box"})
    void aHullThatJoltCannotBuildHasAWarningForAsLongAsItIsThere(int seed, String substitute) {
        Random random = new Random(seed);
        List<Vector3dc> needle = Stream.<Vector3dc>generate(() -> new Vector3d(
                                random.nextDouble() * 1000, random.nextDouble() * 0.01, random.nextDouble() * 0.1)
                        .rotateZ(0.7)
                        .rotateY(0.4))
                .limit(6)
                .toList();
        bench.expectingProblems()
                .add(
                        box("box", -10, 0),
                        Entity.of("needle").with(Collider.SHAPE, ShapeKind.HULL).with(Collider.POINTS, needle));

        assertThat(bench.simulation().problems()).singleElement().satisfies(problem -> {
            assertThat(problem.entity()).contains("needle");
            assertThat(problem.message()).contains("Jolt cannot build this hull", substitute);
        });
        assertThat(bench.remove("needle").simulation().problems()).isEmpty();
    }

    @Test
    void everyContactIsFoundWhenTheyOutgrowTheRoomForReadingThem() {
        int boxes = 900;
        bench.add(floor().with(Collider.SIZE, v(200, 1, 200)));
        bench.add(IntStream.range(0, boxes)
                .mapToObj(i ->
                        box("box" + i, 0, 0).with(Entity.POSITION, v(2 * (i % 30), 0.5, 2 * Math.floorDiv(i, 30))))
                .toArray(Entity[]::new));

        assertThat(bench.steps(10).simulation().contacts())
                .hasSize(boxes)
                .allSatisfy(contact -> assertThat(contact.impulse()).isCloseTo(G * STEP, withinPercentage(5)));
    }
}
