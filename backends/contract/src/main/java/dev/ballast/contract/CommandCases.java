package dev.ballast.contract;

import static dev.ballast.contract.Parts.aboutZ;
import static dev.ballast.contract.Parts.at;
import static dev.ballast.contract.Parts.ball;
import static dev.ballast.contract.Parts.block;
import static dev.ballast.contract.Parts.box;
import static dev.ballast.contract.Parts.floor;
import static dev.ballast.contract.Parts.joint;
import static dev.ballast.contract.Parts.kinematic;
import static dev.ballast.contract.Parts.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.ballast.backend.Backend;
import dev.ballast.backend.BodyState;
import dev.ballast.backend.BodyType;
import dev.ballast.backend.JointKind;
import dev.ballast.component.RigidBody;
import dev.ballast.geometry.Pose;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.scene.Entity;
import dev.ballast.simulation.Command;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Commands, and how long they act. */
abstract class CommandCases extends Cases {
    CommandCases(Backend backend) {
        super(backend);
    }

    private static Entity free(String id) {
        return box(id, 0, 0).with(RigidBody.MASS, 2.0).with(RigidBody.ANGULAR_DAMPING, 0.0);
    }

    @ParameterizedTest
    @CsvSource({"30, 1", "60, 1", "144, 1", "60, 4"})
    void aForcePushedEveryFrameGivesTheSameSpeedAtAnyFrameRate(int framesPerSecond, int substeps) {
        bench.withoutGravity().setting(PhysicsSettings.SUBSTEPS, substeps).add(free("box"));
        for (int frame = 0; frame < framesPerSecond; frame++) {
            bench.push(Command.force("box", v(4, 0, 0)))
                    .push(Command.force("box", v(6, 0, 0)))
                    .simulation()
                    .advance(1.0 / framesPerSecond);
        }
        assertThat(bench.velocity("box").x()).isCloseTo(5, withinPercentage(2));
        assertThat(bench.run(0.5).velocity("box").x())
                .as("and then it stops acting")
                .isCloseTo(5, withinPercentage(2));
    }

    @Test
    void aBehavioursForceActsForItsStepAndCanHoldABodyUp() {
        bench.setting(PhysicsSettings.SUBSTEPS, 3)
                .add(free("box"))
                .simulation()
                .addBehaviour(simulation -> simulation.push(Command.force("box", v(0, 2 * G, 0))));
        for (int frame = 0; frame < 60; frame++) {
            bench.simulation().advance(1.0 / 30);
        }
        assertNear(bench.position("box"), 0, 0, 0);
    }

    @Test
    void aBodyCanBePushedInTheStepThatAddsIt() {
        bench.withoutGravity().simulation().addBehaviour(simulation -> {
            if (simulation.stepCount() == 3) {
                bench.add(free("box")).push(Command.impulse("box", v(12, 0, 0)));
            }
        });
        assertThat(bench.steps(4).position("box").x()).isCloseTo(6 * STEP, within(1e-4));
    }

    @Test
    void pushesOffCentreAndTorquesSpinABodyByItsInertia() {
        double inertia = 2 / 6.0;
        List<String> ids = List.of("impulseAt", "forceAt", "torque", "angularImpulse");
        ids.forEach(id -> bench.withoutGravity().add(free(id).with(Entity.POSITION, v(10 * ids.indexOf(id), 0, 0))));
        bench.push(Command.impulseAt("impulseAt", v(0, 1, 0), v(0.5, 0, 0)))
                .push(Command.forceAt("forceAt", v(0, 60, 0), v(10.5, 0, 0)))
                .push(Command.torque("torque", v(0, 0, 30)))
                .push(Command.angularImpulse("angularImpulse", v(0, 0, 0.5)))
                .steps(1);
        for (String id : ids) {
            assertThat(bench.state(id).angularVelocity().z()).as(id).isCloseTo(0.5 / inertia, withinPercentage(1));
            assertNear(bench.velocity(id), 0, id.endsWith("At") ? 0.5 : 0, 0);
        }
    }

    @Test
    void aCommandWakesASleeperAndReachesItThroughAnyOfItsParts() {
        bench.withoutGravity()
                .add(at("body", 0, 0).with(RigidBody.COMPONENT))
                .addBelow("body", block("part", 0, 0, 1, 1))
                .runUntilAsleep("body");
        bench.push(Command.setLinearVelocity("part", v(2, 0, 0)))
                .push(Command.setAngularVelocity("part", v(0, 0, 1)))
                .run(1);
        assertNear(bench.position("body"), 2, 0, 0);
        assertThat(bench.degreesAboutZ("body")).isCloseTo(Math.toDegrees(1), DEGREES);
    }

    @ParameterizedTest
    @EnumSource
    void aTeleportMeetsNothingOnTheWayAndDropsItsLoad(BodyType type) {
        bench.add(
                block("shelf", 0, -0.5, 2, 1).with(RigidBody.TYPE, type).with(RigidBody.MASS, 5.0),
                block("post", 0, -1.5, 1, 1),
                box("load", 0, 0.5),
                block("wall", 5, 0, 1, 20));
        bench.runUntilAsleep("load")
                .push(Command.teleport("shelf", Pose.of(v(10, 3, 0), aboutZ(30))))
                .steps(1);
        assertNear(bench.position("shelf"), 10, 3, 0);
        assertThat(bench.degreesAboutZ("shelf")).isCloseTo(30, DEGREES);
        assertNear(bench.run(2).position("load"), 0, -0.5, 0);
    }

    @Test
    void aKinematicBodyReachesEachTargetCarriesItsLoadAndThenStops() {
        bench.add(kinematic(block("lift", 0, -0.5, 4, 1), v(0, 0, 0)), box("load", 0, 0.5))
                .runUntilAsleep("load");
        for (int step = 1; step <= 60; step++) {
            bench.push(Command.moveTo("lift", Pose.at(0, -0.5 + step * STEP, 0)))
                    .steps(1);
            assertThat(bench.position("lift").y()).isCloseTo(-0.5 + step * STEP, within(1e-4));
        }
        assertNear(bench.run(1).position("lift"), 0, 0.5, 0);
        assertNear(bench.position("load"), 0, 1.5, 0);
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 45, 60, 144})
    void aMoveInEveryFrameIsEvenAndCarriesItsLoadAtAnyFrameRate(int framesPerSecond) {
        bench.add(kinematic(block("deck", 0, -0.5, 4, 1), v(0, 0, 0)), box("load", 0, 0.5));
        for (int frame = 1; frame <= 2 * framesPerSecond; frame++) {
            bench.push(Command.moveTo("deck", Pose.at((double) frame / framesPerSecond, -0.5, 0)))
                    .simulation()
                    .advance(1.0 / framesPerSecond);
            assertThat(bench.position("deck").x()).isCloseTo(bench.frame().time(), within(1e-3));
        }
        double slip = 1 / (2 * 0.5 * G);
        assertNear(bench.position("load"), 2 - slip, 0.5, 0);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.4, 1.5, 2})
    void aSingleMoveArrivesWhateverTheFrameLasts(double steps) {
        bench.add(kinematic(box("deck", 0, 0), v(0, 0, 0)))
                .push(Command.moveTo("deck", Pose.of(v(1, 0, 0), aboutZ(20))))
                .simulation()
                .advance(steps * STEP);
        assertNear(bench.steps(1).position("deck"), 1, 0, 0);
        assertNear(bench.steps(9).position("deck"), 1, 0, 0);
        assertThat(bench.degreesAboutZ("deck")).isCloseTo(20, DEGREES);
    }

    @Test
    void aTeleportEndsAMoveAndAVelocityOutlastsIt() {
        bench.add(kinematic(box("deck", 0, 0), v(0, 0, 0)))
                .push(Command.moveTo("deck", Pose.at(1, 0, 0)))
                .simulation()
                .advance(1.5 * STEP);
        bench.push(Command.teleport("deck", Pose.at(9, 0, 0))).push(Command.setLinearVelocity("deck", v(0, 1, 0)));
        assertNear(bench.run(1).position("deck"), 9, 1, 0);
    }

    @Test
    void aForceWhoseFrameRunsNoStepActsInTheNextStep() {
        bench.withoutGravity().add(free("box")).push(Command.force("box", v(120, 0, 0)));
        IntStream.range(0, 10).forEach(frame -> bench.simulation().advance(1.0 / 144));
        assertNear(bench.velocity("box"), 1, 0, 0);
    }

    @Test
    void aStrippedBodyLeavesTheWorldAndComesBackAsItWas() {
        bench.add(box("box", 0, 0)).run(0.5).push(Command.strip("box")).steps(1);
        BodyState left = bench.state("box");
        assertThat(bench.run(0.5).switchBackend().run(0.5).state("box")).isEqualTo(left);
        assertThat(bench.frame().isStripped("box")).isTrue();
        assertThat(bench.frame().awakeBodies()).isZero();
        assertNear(bench.push(Command.restore("box")).run(0.5).velocity("box"), 0, -G, 0);
    }

    @Test
    void strippingSceneryOrAJointDropsWhatItHeld() {
        bench.add(
                floor(),
                at("group", 0, 0),
                box("box", 0, 3.5),
                ball("ball", 5, 3, 0.5),
                joint("rope", JointKind.DISTANCE, 5, 4, "ball"));
        bench.addBelow("group", block("shelf", 0, 2.5, 2, 1))
                .runUntilAsleep("box")
                .runUntilAsleep("ball")
                .forgetEvents();
        bench.push(Command.strip("group")).push(Command.strip("rope")).run(2);
        assertThat(bench.pairLog()).startsWith("collisionEnded box shelf");
        assertNear(bench.position("box"), 0, 0.5, 0);
        assertNear(bench.position("ball"), 5, 0.5, 0);
    }

    @Test
    void aCommandToNobodyIsAWarning() {
        bench.add(floor()).push(Command.impulse("floor", v(1, 0, 0))).steps(1);
        assertThat(bench.simulation().problems())
                .anyMatch(problem -> problem.entity().equals(Optional.of("floor"))
                        && problem.message().contains("no dynamic body"));
    }
}
