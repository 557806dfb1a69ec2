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

import dev.ballast.advice.internal.Checkup;
import dev.ballast.backend.BodyType;
import dev.ballast.backend.JointKind;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.component.Collider;
import dev.ballast.component.Joint;
import dev.ballast.component.RigidBody;
import dev.ballast.component.ShapeKind;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Rotations;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Fix;
import dev.ballast.scene.Problem;
import dev.ballast.scene.Scene;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;

/** A body is said to start inside another just where an engine pushes it out. */
class OverlapAdviceTest {
    @OnAllEngines
    void aSunkenBoxIsPushedOutUntilItIsMovedClear(Patient patient) {
        patient.add(floor(), box("box", 0, 0.2));
        Problem problem = patient.onlyProblem("box", "30 cm inside \"floor\"");
        assertThat(patient.drift(60, "box")).isGreaterThan(0.25);

        patient.cure(problem, "Move");

        assertThat(patient.scene.entity("box").get(Entity.POSITION)).isEqualTo(v(0, 0.5, 0));
        assertThat(patient.drift(60, "box")).isLessThan(0.02);
    }

    @OnAllEngines
    void bodiesThatIgnoreEachOtherStayWhereTheyAre(Patient patient) {
        patient.withoutGravity().add(box("lower", 0, 0), box("upper", 0, 0.5));

        patient.cure(patient.onlyProblem("upper", "\"lower\""), "Ignore");

        assertThat(patient.drift(20, "upper")).isZero();
    }

    @OnAllEngines
    void whatTheEngineLeavesAloneIsNoProblem(Patient patient) {
        patient.withoutGravity()
                .add(
                        ball("round", 0, 0, 0.5),
                        ball("diagonal", 0.75, 0.75, 0.5),
                        box("sensed", 5, 0),
                        block("sensor", 5, 0, 2, 2).with(Collider.SENSOR, true),
                        box("layered", 10, 0).with(Collider.COLLIDES_WITH, List.of("3")),
                        box("unlayered", 10.2, 0),
                        box("tied", 15, 0),
                        box("tiedTo", 15.2, 0),
                        joint("tie", JointKind.SPHERICAL, 15, 0, "tied", "tiedTo"),
                        block("wall", 20, 0, 2, 2),
                        block("pillar", 20, 0, 1, 3),
                        box("lift", 20, 0).with(RigidBody.TYPE, BodyType.KINEMATIC));

        assertThat(patient.problems()).isEmpty();
        assertThat(List.of("round", "sensed", "layered", "tied", "lift")).allMatch(id -> patient.drift(5, id) < 1e-4);

        patient.set("tie", Joint.COLLIDE_CONNECTED, true);
        assertThat(patient.onlyProblem("tiedTo", "inside").fixes())
                .extracting(Fix::label)
                .containsExactly("Ignore each other");
    }

    @OnAllEngines
    void aHeapThatHasSettledIsNoProblem(Patient patient) {
        Random random = new Random(7);
        patient.add(floor());
        for (int i = 0; i < 40; i++) {
            List<Vector3dc> points = Stream.<Vector3dc>generate(
                            () -> v(random.nextDouble() - 0.5, random.nextDouble() - 0.5, random.nextDouble() - 0.5))
                    .limit(12)
                    .toList();
            ShapeKind kind = List.of(ShapeKind.HULL, ShapeKind.BOX, ShapeKind.HULL, ShapeKind.CYLINDER)
                    .get(i % 4);
            patient.add(box("prop" + i, i % 8 * 1.1 + random.nextDouble() / 10, 0.6 + i / 8 * 1.1)
                    .with(Collider.SHAPE, kind)
                    .with(Collider.POINTS, points)
                    .with(Collider.HEIGHT, 0.8));
        }

        patient.scene = patient.after(480, simulation -> {
            Scene kept = patient.scene;
            for (String id : kept.children("root")) {
                Pose pose = simulation.frame().worldPose(id);
                kept = kept.update(
                        id, prop -> prop.with(Entity.POSITION, pose.position()).with(Entity.ROTATION, pose.rotation()));
            }
            return kept;
        });

        assertThat(patient.problems()).isEmpty();
    }

    @OnAllEngines
    void copiesOnOneSpotAreAllGivenTheirOwnPlace(Patient patient) {
        patient.add(floor());
        IntStream.range(0, 30).forEach(i -> patient.add(box("copy" + i, 0, 0.5)));
        List<Problem> problems = patient.problems();
        assertThat(problems).hasSize(29);

        problems.forEach(problem -> patient.apply(problem.fixes().get(0)));

        assertThat(patient.problems()).isEmpty();
    }

    @OnAllEngines
    void aBoxInACornerLeavesBothWallsBelowAMirroredAndTurnedParent(Patient patient) {
        Entity group = at("group", 0, 0)
                .with(Entity.SCALE, v(-2, 2, 2))
                .with(Entity.ROTATION, Rotations.about(0, 0, 1, Math.PI / 2));
        patient.add(floor(), block("wall", 1.4, 5, 1, 10), group).addBelow("group", box("box", -0.45, 0));

        patient.cure(patient.onlyProblem("box", "inside"), "Move");

        assertThat(patient.blueprint().worldPose("box").position().distance(-0.1, 1, 0))
                .isLessThan(1e-3);
    }

    @OnAllEngines
    void aBodyIsNeverPushedOutUnderTheGround(Patient patient) {
        patient.add(block("floor", 0, -0.05, 40, 0.1), box("box", 0, -0.3));

        patient.cure(patient.onlyProblem("box", "inside"), "Move");

        assertThat(patient.positionAfter(30, "box").y()).isCloseTo(0.5, within(0.02));
    }

    @OnAllEngines
    void aBodyLeavesTheOneThatIsBelowItInTheTree(Patient patient) {
        patient.withoutGravity().add(box("parent", 0, 0.5)).addBelow("parent", box("child", 0, -0.5));

        patient.cure(patient.onlyProblem("parent", "inside"), "Move");

        assertThat(patient.blueprint().worldPose("child").position().length()).isLessThan(1e-6);
    }

    @Test
    void anUpdatedCheckupSaysWhatAFreshOneDoes() {
        Random random = new Random(3);
        Patient patient = new Patient("jolt").add(floor());
        Blueprint blueprint = patient.blueprint();
        Checkup checkup = Checkup.of(blueprint);
        for (int edit = 0; edit < 300; edit++) {
            String id = "box" + random.nextInt(16);
            String joint = "joint" + id;
            if (!patient.scene.contains(id)) {
                patient.add(box(id, 8 * random.nextDouble(), 2 * random.nextDouble()));
            } else if (random.nextBoolean()) {
                patient.set(id, Entity.POSITION, v(8 * random.nextDouble(), 2 * random.nextDouble(), 0));
            } else if (patient.scene.contains(joint)) {
                patient.scene = patient.scene.remove(random.nextBoolean() ? id : joint);
            } else {
                patient.add(joint(joint, JointKind.FIXED, 0, 0, "box" + random.nextInt(16), id));
            }
            blueprint = blueprint.update(patient.scene);
            checkup = checkup.update(blueprint);

            assertThat(checkup.problems()).isEqualTo(patient.problems());
        }
    }
}
