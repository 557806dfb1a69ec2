package dev.ballast.contract.advice;

import static dev.ballast.contract.advice.Patient.at;
import static dev.ballast.contract.advice.Patient.ball;
import static dev.ballast.contract.advice.Patient.block;
import static dev.ballast.contract.advice.Patient.box;
import static dev.ballast.contract.advice.Patient.floor;
import static dev.ballast.contract.advice.Patient.joint;
import static dev.ballast.contract.advice.Patient.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.backend.BodyType;
import dev.ballast.backend.JointKind;
import dev.ballast.component.Collider;
import dev.ballast.component.RigidBody;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.scene.Problem;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each warning about a body comes true on the engines, and its fix ends that. */
class BodyAdviceTest {
    @OnAllEngines
    void aBodyWithNoColliderFallsThroughTheFloor(Patient patient) {
        patient.add(floor(), at("ghost", 0, 1).with(RigidBody.COMPONENT));
        Problem problem = patient.onlyProblem("ghost", "no collider");
        assertThat(patient.positionAfter(60, "ghost").y()).isLessThan(-2);

        patient.cure(problem, "Add a box");

        assertThat(patient.positionAfter(60, "ghost").y()).isCloseTo(0.5, within(0.02));
    }

    @OnAllEngines
    void aBodyWithOnlyASensorFallsToo(Patient patient) {
        patient.add(floor(), box("pickup", 0, 1).with(Collider.SENSOR, true));
        Problem problem = patient.onlyProblem("pickup", "only sensors");
        assertThat(patient.positionAfter(60, "pickup").y()).isLessThan(-2);

        patient.cure(problem, "Make it kinematic");

        assertThat(patient.drift(60, "pickup")).isZero();
    }

    @Test
    void postsAndLinksOfARigNeedNoColliderAndABrokenOneIsNamedOnce() {
        Patient patient = new Patient("jolt")
                .add(
                        at("post", 0, 5).with(RigidBody.TYPE, BodyType.KINEMATIC),
                        at("link", 0, 4).with(RigidBody.COMPONENT),
                        box("lamp", 0, 3),
                        joint("upper", JointKind.REVOLUTE, 0, 5, "post", "link"),
                        joint("lower", JointKind.REVOLUTE, 0, 4, "link", "lamp"),
                        ball("broken", 5, 0, -1));

        patient.cure(patient.onlyProblem("broken", "radius"), "Reset");
    }

    @OnAllEngines
    void aShotPassesThroughAThinWallUntilItIsContinuous(Patient patient) {
        patient.withoutGravity()
                .add(
                        block("wall", 5, 0, 0.1, 10),
                        ball("shot", 0, 0, 0.05).with(RigidBody.LINEAR_VELOCITY, v(90, 0, 0)));
        Problem problem = patient.onlyProblem("shot", "\"wall\" at 90 m/s, or 1.5 m in a step");
        // Box2D sweeps every body against static ones, asked or not.
        assertThat(patient.positionAfter(10, "shot").x() > 5).isEqualTo(!patient.engine.equals("box2d"));

        patient.cure(problem, "Turn on");

        assertThat(patient.positionAfter(10, "shot").x()).isLessThan(5);
    }

    @OnAllEngines
    void aShotPassesThroughAThinDynamicPlankOnEveryEngine(Patient patient) {
        patient.withoutGravity()
                .add(
                        block("plank", 5, 0, 0.1, 10).with(RigidBody.MASS, 500.0),
                        ball("shot", 0, 0, 0.05).with(RigidBody.LINEAR_VELOCITY, v(90, 0, 0)));
        Problem problem = patient.onlyProblem("shot", "\"plank\"");
        assertThat(patient.positionAfter(10, "shot").x()).isGreaterThan(14);

        patient.cure(problem, "Turn on");

        assertThat(patient.positionAfter(10, "shot").x()).isLessThan(5.5);
    }

    @OnAllEngines
    void aThickWallOrEnoughSubstepsStopAShotAndRaiseNothing(Patient patient) {
        patient.withoutGravity()
                .add(block("wall", 7, 0, 4, 10), ball("shot", 0, 0, 0.05).with(RigidBody.LINEAR_VELOCITY, v(90, 0, 0)));
        assertThat(patient.problems()).isEmpty();
        assertThat(patient.positionAfter(30, "shot").x()).isLessThan(5.1);

        patient.set("wall", Collider.SIZE, v(0.1, 10, 10)).setting(PhysicsSettings.SUBSTEPS, 20);
        assertThat(patient.problems()).isEmpty();
        assertThat(patient.positionAfter(30, "shot").x()).isLessThan(7);
    }

    @ParameterizedTest
    @ValueSource(strings = {"jolt", "bullet", "dyn4j"})
    void marblesFromAHeightFallThroughAThinShelfAndThoseFromCloseByDoNot(String engine) {
        Patient patient = new Patient(engine).add(block("shelf", 0, 0, 40, 0.02), ball("low", -5, 0.1, 0.02));
        List<String> marbles = IntStream.range(0, 6).mapToObj(i -> "marble" + i).toList();
        IntStream.range(0, 6).forEach(i -> patient.add(ball(marbles.get(i), i, 8 + 0.3 * i, 0.02)));
        List<Problem> problems = patient.problems();
        assertThat(problems)
                .extracting(problem -> problem.entity().orElseThrow())
                .isEqualTo(marbles);
        assertThat(marbles).anyMatch(id -> patient.positionAfter(100, id).y() < -1);

        problems.forEach(problem -> patient.apply(problem.fixes().get(0)));

        assertThat(patient.problems()).isEmpty();
        assertThat(patient.scene.children("root"))
                .allMatch(id -> patient.positionAfter(100, id).y() >= 0);
    }

    @Test
    void aPuckThatSlidesIsWarnedOfTheWallAndAShotIntoNothingOfItsSpeed() {
        Patient patient = new Patient("jolt")
                .add(
                        floor(),
                        block("wall", 5, 1, 0.1, 2),
                        ball("puck", 0, 0.097, 0.1).with(RigidBody.LINEAR_VELOCITY, v(50, 0, 0)));
        assertThat(patient.onlyProblem("puck", "may pass").others()).containsExactly("wall");

        patient.scene = patient.scene.remove("wall");
        patient.onlyProblem("puck", "more than its own length");

        patient.set("puck", RigidBody.LINEAR_VELOCITY, v(8, 0, 0));
        assertThat(patient.problems()).isEmpty();
    }
}
