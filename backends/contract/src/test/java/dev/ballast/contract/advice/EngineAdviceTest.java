package dev.ballast.contract.advice;

import static dev.ballast.contract.advice.Patient.ball;
import static dev.ballast.contract.advice.Patient.box;
import static dev.ballast.contract.advice.Patient.floor;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.advice.internal.CollisionQuestion;
import dev.ballast.backend.Backend;
import dev.ballast.backend.BackendManifest;
import dev.ballast.backend.Backends;
import dev.ballast.backend.Capability;
import dev.ballast.backend.World;
import dev.ballast.backend.WorldSettings;
import dev.ballast.component.Collider;
import dev.ballast.component.RigidBody;
import dev.ballast.geometry.Dimension;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.scene.Problem;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** What the chosen engine cannot do, and keys that mean nothing. */
class EngineAdviceTest {
    private record Lacking(Backend real, Capability missing) implements Backend {
        @Override
        public BackendManifest manifest() {
            return BackendManifest.of(
                    "org.example.lesser", "Lesser", "1", Dimension.THREE_D, BackendManifest.API_VERSION);
        }

        @Override
        public Set<Capability> capabilities() {
            return real.capabilities().stream()
                    .filter(capability -> capability != missing)
                    .collect(Collectors.toSet());
        }

        @Override
        public World createWorld(WorldSettings settings) {
            return real.createWorld(settings);
        }
    }

    private static Patient lacking(Capability missing) {
        Patient patient = new Patient("jolt").setting(PhysicsSettings.BACKEND_3D, "org.example.lesser");
        Backends backends = patient.project.backends();
        patient.project = patient.project.withBackends(
                backends.with(new Lacking(backends.all().get(0), missing)));
        return patient;
    }

    @Test
    void aShapeThatTheEngineLacksWorksOnTheEngineThatIsOffered() {
        Patient patient = lacking(Capability.SPHERE).add(floor(), ball("ball", 0, 1, 0.5));
        Problem problem = patient.onlyProblem("ball", "beyond Lesser");
        assertThat(patient.positionAfter(60, "ball").y()).isLessThan(-2);
        assertThat(CollisionQuestion.about("ball", "floor")
                        .answer(patient.blueprint())
                        .sentence())
                .contains("beyond Lesser");

        patient.cure(problem, "Run this scene on Jolt");

        assertThat(patient.positionAfter(60, "ball").y()).isCloseTo(0.5, within(0.02));
    }

    @Test
    void aSettingThatTheEngineLacksCanBeReset() {
        Patient patient = lacking(Capability.CCD).add(box("box", 0, 0).with(RigidBody.CCD, true));

        patient.cure(patient.onlyProblem("box", "\"ccd\" has no effect"), "Reset");
    }

    @Test
    void aScenesMissingEngineGivesWayToTheProjects() {
        Patient patient = new Patient("jolt");
        patient.scene = patient.scene.withSettings(
                patient.scene.settings().with(PhysicsSettings.BACKEND_3D, "org.example.gone"));

        patient.cure(patient.problems().get(0), "Use the project's engine");
    }

    @Test
    void aMistypedKeyTakesEffectOnceItIsRenamed() {
        Patient patient = new Patient("jolt").add(box("balloon", 0, 0).withData("rigidBody", "gravityScael", 0));

        patient.cure(patient.onlyProblem("balloon", "unknown"), "Rename it to \"gravityScale\"");

        assertThat(patient.drift(30, "balloon")).isZero();
    }

    @Test
    void anEngineThatReportsNoContactsIsOfferedAnother() {
        Patient patient = lacking(Capability.CONTACTS).add(floor());

        patient.cure(patient.problems().get(0), "Run this scene on Jolt");
    }

    @Test
    void aDeletedEntityIsTakenOffAnIgnoreList() {
        Patient patient =
                new Patient("jolt").add(floor(), box("box", 0, 1).with(Collider.IGNORE, List.of("gone", "floor")));

        patient.cure(patient.onlyProblem("box", "\"gone\""), "Take it off");

        assertThat(patient.scene.entity("box").get(Collider.IGNORE)).containsExactly("floor");
    }
}
