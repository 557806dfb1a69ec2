package dev.ballast.contract;

import static dev.ballast.contract.Parts.aboutZ;
import static dev.ballast.contract.Parts.block;
import static dev.ballast.contract.Parts.box;
import static dev.ballast.contract.Parts.degrees;
import static dev.ballast.contract.Parts.floor;
import static dev.ballast.contract.Parts.joint;
import static dev.ballast.contract.Parts.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.ballast.backend.Backend;
import dev.ballast.backend.JointAxis;
import dev.ballast.backend.JointKind;
import dev.ballast.blueprint.Motor;
import dev.ballast.component.Collider;
import dev.ballast.component.Joint;
import dev.ballast.component.RigidBody;
import dev.ballast.geometry.Pose;
import dev.ballast.simulation.Command;
import dev.ballast.simulation.Snapshot;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The commands that last while they are repeated: holding a body, driving a joint, and letting bodies pass. */
abstract class HoldCases extends Cases {
    private List<Command> everyStep = List.of();

    HoldCases(Backend backend) {
        super(backend);
    }

    private Bench repeating(Command... commands) {
        everyStep = List.of(commands);
        return bench;
    }

    private Bench started() {
        bench.simulation().addBehaviour(simulation -> everyStep.forEach(simulation::push));
        return bench;
    }

    private void addRod(JointKind kind) {
        bench.add(JointCases.rod(0), joint("joint", kind, 0, 0, "rod").with(Joint.AXIS, v(0, 0, 1)));
    }

    private Command drive(Motor motor) {
        return Command.drive("joint", bench.is2d() ? JointAxis.ANGULAR_Z : JointAxis.ANGULAR_X, motor);
    }

    @Test
    void aHeldBodyStandsStillBearsALoadAndFallsOnceLetGo() {
        bench.add(box("held", 0, 5).with(RigidBody.LINEAR_VELOCITY, v(3, 0, 0)), box("load", 0, 6));
        started();
        repeating(Command.hold("held"), Command.force("held", v(50, 0, 0))).push(Command.impulse("held", v(5, 0, 0)));
        bench.runUntilAsleep("load");
        assertNear(bench.position("held"), 0, 5, 0);
        assertNear(bench.position("load"), 0, 6, 0);
        assertThat(bench.simulation().problems())
                .noneMatch(problem -> problem.entity().isPresent());
        repeating().run(0.5);
        assertThat(bench.velocity("held").y()).isCloseTo(-G / 2, withinPercentage(3));
        assertThat(bench.velocity("load").y()).isCloseTo(-G / 2, withinPercentage(3));
    }

    @Test
    void aBodyThatIsLetGoKeepsTheSpeedOfItsLastMoveAndTakesAnImpulseAtOnce() {
        bench.withoutGravity().add(box("box", 0, 0).with(RigidBody.MASS, 1.0).with(RigidBody.ANGULAR_DAMPING, 0.0));
        for (int step = 1; step <= 30; step++) {
            bench.push(Command.moveTo("box", Pose.of(v(2 * step * STEP, 0, 0), aboutZ(90 * step * STEP))))
                    .push(Command.hold("box"))
                    .steps(1);
        }
        assertNear(bench.position("box"), 1, 0, 0);
        bench.push(Command.impulse("box", v(0, 4, 0))).run(0.5);
        assertNear(bench.position("box"), 2, 2, 0);
        assertThat(bench.degreesAboutZ("box")).isCloseTo(90, DEGREES);
    }

    @Test
    void aJointHoldsToAHeldBody() {
        bench.add(
                box("held", -1, 0),
                JointCases.rod(0),
                joint("joint", JointKind.FIXED, 0, 0, "rod").with(Joint.BODY1, "held"));
        started();
        repeating(Command.hold("held")).run(1);
        assertNear(bench.position("rod"), 1, 0, 0);
    }

    @Test
    void aJointThatWasHeldOutOfLineClosesGently() {
        bench.withoutGravity()
                .add(
                        JointCases.rod(0),
                        joint("joint", JointKind.REVOLUTE, 0, 0, "rod").with(Joint.LIMITS, degrees(-90, 10)));
        started();
        repeating(
                        Command.hold("rod"),
                        Command.moveTo("rod", Pose.of(v(0.1, 0, 0), aboutZ(40)).mul(Pose.at(1, 0, 0))))
                .steps(3);
        assertThat(bench.jointDegrees("joint")).isCloseTo(40, DEGREES);
        assertThat(repeating().steps(1).jointDegrees("joint")).isCloseTo(40, DEGREES);
        // An even start and end make the top speed 1.5 times the mean: 30° and 0.1 m, on a lever of 1 m, in a quarter
        // of a second.
        assertThat(bench.peak(1.5, () -> bench.state("rod").angularVelocity().length()))
                .isLessThan(1.5 * (Math.toRadians(30) + 0.1) / 0.25);
        assertThat(bench.joint("joint").gap()).isLessThan(0.01);
        assertThat(bench.jointDegrees("joint")).isLessThan(12);
    }

    @ParameterizedTest
    @EnumSource(names = {"REVOLUTE", "SPHERICAL"})
    void aCommandedSpringSagsByItsLoadSleepsAndWakesForANewTarget(JointKind kind) {
        addRod(kind);
        started();
        repeating(drive(Motor.spring(0.5, 0, 100, 20, 1000))).runUntilAsleep("rod");
        assertThat(bench.degreesAboutZ("rod")).isCloseTo(MotorCases.sagging(Math.toDegrees(0.5), 100), within(1.0));
        repeating(drive(Motor.spring(-0.5, 0, 100, 20, 1000))).run(2);
        assertThat(bench.degreesAboutZ("rod")).isCloseTo(MotorCases.sagging(Math.toDegrees(-0.5), 100), within(1.0));
        assertThat(repeating().peak(1, () -> -bench.degreesAboutZ("rod"))).isGreaterThan(120);
    }

    @Test
    void aCommandedMotorTakesThePlaceOfTheJointsOwnForAWhile() {
        addRod(JointKind.REVOLUTE);
        bench.set("joint", Joint.MOTOR_MAX_FORCE, 2000.0);
        started();
        repeating(drive(Motor.atSpeed(Math.toRadians(45), 2000))).run(1);
        assertThat(repeating().run(1).degreesAboutZ("rod")).isCloseTo(45, DEGREES);
    }

    @Test
    void holdsAndDrivesOutlastEditsSwitchesAndSnapshots() {
        addRod(JointKind.REVOLUTE);
        bench.add(box("held", 5, 5));
        started();
        repeating(Command.hold("held"), drive(Motor.atSpeed(Math.toRadians(30), 2000)))
                .run(0.5);
        bench.set("held", RigidBody.MASS, 3.0)
                .set("joint", Joint.LIMITS, degrees(-90, 90))
                .run(0.5)
                .switchBackend()
                .run(0.5);
        Snapshot snapshot = bench.simulation().save();
        long hash = bench.run(0.5).simulation().hash();
        bench.simulation().restore(snapshot);
        bench.run(0.5);
        assertNear(bench.position("held"), 5, 5, 0);
        assertThat(bench.degreesAboutZ("rod")).isCloseTo(60, DEGREES);
        if (snapshot.isExact()) {
            assertThat(bench.simulation().hash()).isEqualTo(hash);
        }
    }

    @Test
    void aDriveNeedsAJointAndSoundNumbers() {
        bench.add(box("joint", 0, 0)).push(drive(Motor.atSpeed(1, 1))).steps(1);
        assertThat(bench.simulation().problems())
                .anyMatch(problem -> problem.message().contains("has no joint"));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Motor.spring(Double.NaN, 0, 1, 1, 1))
                .withMessageContaining("target");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Motor.atSpeed(1, -1))
                .withMessageContaining("force");
    }

    @Test
    void aBodyThatMayPassFallsOnUntilItIsThroughAndThenMeetsTheOtherAgain() {
        bench.add(
                        floor(),
                        block("shelf", 0, 3, 4, 0.2),
                        box("box", 0, 3.6),
                        box("stays", 1.5, 3.6).with(Collider.COLLIDES_WITH, List.of("0")))
                .runUntilAsleep("box");
        started();
        repeating(Command.passThrough("shelf", "box")).run(0.2);
        repeating().switchBackend().simulation().restore(bench.simulation().save());
        assertThat(bench.run(0.3).velocity("box").y()).isCloseTo(-G / 2, withinPercentage(4));
        assertNear(bench.run(1).position("box"), 0, 0.5, 0);
        assertNear(bench.position("stays"), 1.5, 3.6, 0);
        bench.push(Command.teleport("box", Pose.at(0, 3.7, 0))).run(1);
        assertNear(bench.position("box"), 0, 3.6, 0);
    }
}
