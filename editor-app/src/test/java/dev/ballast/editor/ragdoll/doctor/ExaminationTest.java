package dev.ballast.editor.ragdoll.doctor;

import static dev.ballast.editor.ragdoll.bench.Mannequins.DOLL;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.component.Collider;
import dev.ballast.component.Joint;
import dev.ballast.component.RigidBody;
import dev.ballast.editor.job.Progress;
import dev.ballast.editor.ragdoll.bench.Dummy;
import dev.ballast.editor.ragdoll.bench.Mannequins;
import dev.ballast.geometry.Rotations;
import dev.ballast.ragdoll.Ragdoll;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Interval;
import dev.ballast.scene.Problem;
import dev.ballast.scene.Scene;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExaminationTest {
    private static final Progress UNWATCHED = new Progress() {
        @Override
        public void report(String step, double done) {}

        @Override
        public void show(Runnable update) {}
    };

    private record Fault(String engine, String part, UnaryOperator<Entity> spoil, String topic, String words) {
        @Override
        public String toString() {
            return topic + " on " + part;
        }
    }

    static Stream<Fault> faults() {
        return Stream.of(
                new Fault(
                        "jolt",
                        "left-shin",
                        bone -> bone.with(Joint.LIMITS, degrees(30, 135)),
                        RestPoses.TOPIC,
                        "is 25° outside its limits"),
                new Fault("jolt", "left-hand", bone -> bone.with(RigidBody.MASS, 0.005), Masses.TOPIC, "At 5 g it is"),
                new Fault(
                        "jolt",
                        "left-shin",
                        bone -> bone.with(Joint.COLLIDE_CONNECTED, true).with(Collider.IGNORE, List.of()),
                        Examination.OVERLAP,
                        "cm inside"),
                new Fault(
                        "jolt",
                        "left-foot",
                        bone -> bone.with(Joint.ANCHOR2, new Vector3d(0.06, 0, 0)),
                        Examination.PULLED_APART,
                        "6 cm apart"),
                new Fault(
                        "jolt",
                        "right-hand",
                        bone -> bone.with(RigidBody.MASS, bone.get(RigidBody.MASS) / 10),
                        "Stretched joint",
                        "out of its joint"),
                new Fault("jolt", "head", bone -> bone.with(Joint.COMPLIANCE, 1.0), "Limit broken", "° past its limit"),
                new Fault(
                        "bullet",
                        "left-hand",
                        bone -> bone.with(Joint.MOTOR_MAX_FORCE, 5.0)
                                .with(Joint.MOTOR_SPEED, 20.0)
                                .without(Joint.TWIST_LIMITS),
                        "Jitter",
                        "never comes to rest"));
    }

    @ParameterizedTest
    @MethodSource("faults")
    void aFaultIsNamedOnItsBoneAndItsFixCuresIt(Fault fault) throws InterruptedException {
        String bone = DOLL + "/" + fault.part();
        Blueprint spoilt = Mannequins.tuned(
                Blueprint.of(Scene.of(Mannequins.doll()), Mannequins.on(fault.engine())),
                scene -> scene.update(bone, fault.spoil()));

        List<Problem> findings = Examination.of(spoilt, DOLL, UNWATCHED);

        assertThat(findings).singleElement().satisfies(finding -> {
            assertThat(finding.topic()).isEqualTo(fault.topic());
            // An overlap is as much one bone's as the other's.
            assertThat(Stream.concat(
                            finding.entity().stream(),
                            finding.others().stream()
                                    .filter(other -> fault.topic().equals(Examination.OVERLAP))))
                    .contains(bone);
            assertThat(finding.message()).contains(fault.words());
        });
        assertThat(Examination.of(
                        Mannequins.tuned(spoilt, scene -> Examination.fixed(scene, findings)), DOLL, UNWATCHED))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"jolt", "bullet"})
    void theUntunedMannequinIsSound(String engine) throws InterruptedException {
        assertThat(Examination.of(Blueprint.of(Scene.of(Mannequins.doll()), Mannequins.on(engine)), DOLL, UNWATCHED))
                .isEmpty();
    }

    @Tag("corpus")
    @ParameterizedTest
    @CsvSource({
        "Fox, jolt",
        "Knight, jolt",
        "RiggedFigure, jolt",
        "human-male, jolt",
        "Fox, bullet",
        "Knight, bullet",
        "RiggedFigure, bullet",
        "human-male, bullet"
    })
    void anUntunedRigOfTheCorpusIsSound(String rig, String engine) throws InterruptedException {
        Path rigs = Path.of(System.getProperty("ballast.root")).resolveSibling("shared/data/rigs");
        Assumptions.assumeTrue(Files.isDirectory(rigs), "The corpus is absent.");
        Blueprint blueprint = Blueprint.of(
                Scene.of(Entity.of(DOLL).with(Ragdoll.MODEL, rig + ".glb")),
                Mannequins.on(engine).withRoot(rigs));

        assertThat(Examination.of(blueprint, DOLL, UNWATCHED)).isEmpty();
    }

    @Test
    void aRagdollWithAnErrorIsNotCalledSound() throws InterruptedException {
        Blueprint blueprint =
                Blueprint.of(Scene.of(Mannequins.doll().with(Ragdoll.MODEL, "gone.glb")), Mannequins.on("jolt"));

        assertThat(Examination.of(blueprint, DOLL, UNWATCHED))
                .singleElement()
                .matches(Problem::isError)
                .extracting(Problem::message)
                .asString()
                .contains("gone.glb");
    }

    private static Interval degrees(double min, double max) {
        return new Interval(Math.toRadians(min), Math.toRadians(max));
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, -1})
    void everyKindOfRestPoseIsBroughtWithinItsLimitsMirroredOrNot(double mirror) {
        Scene scene = Scene.of(Mannequins.doll().with(Entity.SCALE, new Vector3d(mirror, 1, 1)));
        Dummy spoilt = Dummy.of(Blueprint.of(scene, Mannequins.on("jolt")), DOLL)
                .orElseThrow()
                .edited(whole -> whole.update(
                                "doll/head", twisted -> twisted.with(Joint.TWIST_LIMITS, degrees(-50, -20)))
                        .update(
                                "doll/left-forearm",
                                askew -> askew.with(Joint.REST_ROTATION, Rotations.about(0, 0, 1, 0.5)))
                        .update("doll/left-shin", bent -> bent.with(Joint.LIMITS, degrees(30, 120)))
                        .update("doll/right-thigh", narrow -> narrow.with(Joint.SWING_LIMIT, new Vector2d(0.1, 0))));

        List<Problem> findings = RestPoses.of(spoilt.standing());

        assertThat(findings)
                .extracting(finding -> finding.fixes().get(0).label())
                .containsExactly("Widen the limits", "Make this pose its zero", "Widen the limits", "Widen the limits");
        assertThat(RestPoses.of(spoilt.edited(whole -> Examination.fixed(whole, findings))
                        .standing()))
                .isEmpty();
    }
}
