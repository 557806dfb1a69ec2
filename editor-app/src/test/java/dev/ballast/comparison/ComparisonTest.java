package dev.ballast.comparison;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.backend.JointKind;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.comparison.report.Summary;
import dev.ballast.component.Collider;
import dev.ballast.component.Joint;
import dev.ballast.component.RigidBody;
import dev.ballast.file.ProjectFile;
import dev.ballast.file.SceneFile;
import dev.ballast.geometry.Dimension;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.project.Project;
import dev.ballast.recording.Act;
import dev.ballast.recording.Cue;
import dev.ballast.recording.Recorder;
import dev.ballast.recording.Recording;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Problem;
import dev.ballast.scene.Scene;
import dev.ballast.scene.SceneChange;
import dev.ballast.simulation.Frame;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ComparisonTest {
    @ParameterizedTest
    @EnumSource(Dimension.class)
    void aRestingSceneDoesNotDiverge(Dimension world) throws InterruptedException {
        List<Entity> things = new ArrayList<>(List.of(Yard.ball("ball", -4, 0.5), Yard.box("lone", 4, 0.5)));
        IntStream.range(0, 5).forEach(i -> things.add(Yard.box("box" + i, 0, 0.5 + i)));
        Comparison comparison = compare(Yard.with(world, things), Project.defaults(), 300);

        assertThat(comparison.outcome()).contains(Outcome.AGREES);
        assertThat(comparison.rivals()).singleElement().satisfies(rival -> {
            assertThat(rival.first()).isEmpty();
            assertThat(rival.events()).isEmpty();
            assertThat(rival.run().limits()).isEmpty();
            assertThat(rival.bodies()).hasSize(7);
            assertThat(rival.bodies().get(0).atEnd().metres()).isPositive();
        });
    }

    @Test
    void anEngineThatIgnoresRestitutionIsCaughtAtTheFirstBounce() throws InterruptedException {
        Comparison comparison = compare(Yard.bouncing(), Yard.on(TestEngine.ignoringRestitution()), 90);
        Rival dull = comparison.rivals().get(0);
        BodyDifference first = dull.first().orElseThrow();

        List<Vector3dc> path = Objects.requireNonNull(
                comparison.worlds().get(0).reference().paths().get("ball"));
        assertThat(IntStream.range(1, path.size())
                        .filter(step -> path.get(step).y() > path.get(step - 1).y())
                        .findFirst())
                .as("the step in which the reference's ball first rises")
                .hasValue((int) Yard.BOUNCE_STEP);
        assertThat(first.id()).isEqualTo("ball");
        assertThat(first.outcome()).isEqualTo(Outcome.DIFFERS);
        assertThat(first.parting().orElseThrow().began().step()).isEqualTo(Yard.BOUNCE_STEP);
        assertThat(first.atMost().metres()).isCloseTo(0.8 * 0.8 * Yard.DROP, within(0.12));
        assertThat(dull.bodies()).extracting(BodyDifference::outcome).containsExactly(Outcome.DIFFERS, Outcome.AGREES);
        assertThat(Summary.of(comparison).paragraphs().get(0))
                .contains("ball is first", "step " + Yard.BOUNCE_STEP + " ");
    }

    @Test
    void theBounceIsNamedThoughAWideToleranceIsPassedOnlyLater() throws InterruptedException {
        Blueprint start = Blueprint.of(Yard.bouncing(), Yard.on(TestEngine.ignoringRestitution()));
        Parting parting = run(new Trial(start, List.of(), 90, new Tolerance(0.6, 5), Set.of()))
                .rivals()
                .get(0)
                .first()
                .orElseThrow()
                .parting()
                .orElseThrow();

        assertThat(parting.began().step()).isEqualTo(Yard.BOUNCE_STEP);
        assertThat(parting.passed().step()).isGreaterThan(Yard.BOUNCE_STEP + 5);
    }

    @Test
    void aDifferenceInTheLastDigitsIsChaosInAHeapAndARealOneBesideItIsNot() throws InterruptedException {
        Entity[] heap = IntStream.range(0, 24)
                .mapToObj(i -> Yard.box("box" + i, 0, 0)
                        .with(
                                Entity.POSITION,
                                new Vector3d(-12 + 0.6 * Math.sin(i), 1 + 1.3 * i, 12 + 0.6 * Math.cos(2.0 * i))))
                .toArray(Entity[]::new);
        Comparison comparison = compare(
                Yard.bouncing(heap),
                Yard.on(TestEngine.withGravityTimes(1.0001), TestEngine.ignoringRestitution()),
                300);

        assertThat(rival(comparison, "Heavy").outcome()).isEqualTo(Outcome.CHAOTIC);
        assertThat(rival(comparison, "Heavy").bodies(Outcome.CHAOTIC)).hasSizeGreaterThan(10);
        assertThat(rival(comparison, "Dull").bodies(Outcome.DIFFERS))
                .extracting(BodyDifference::id)
                .containsExactly("ball");
    }

    @Test
    void aTriggerThatOnlyTheBounceReachesIsListedAndOneThatBothReachIsNot() throws InterruptedException {
        Entity sensor = Entity.of("hoop").with(Collider.SENSOR, true).with(Collider.SIZE, new Vector3d(1, 0.1, 1));
        Scene scene = Yard.bouncing(sensor.with(Entity.POSITION, new Vector3d(0, 1.9, 0)));
        Rival dull = compare(scene, Yard.on(TestEngine.ignoringRestitution()), 100)
                .rivals()
                .get(0);

        assertThat(dull.events()).singleElement().satisfies(event -> {
            assertThat(event.kind()).isEqualTo(EventDifference.Kind.ENTRY);
            assertThat(event.entities()).containsExactly("ball", "hoop");
            assertThat(event.engine().id()).isEqualTo("jolt");
            assertThat(event.when().step()).isGreaterThan(Yard.BOUNCE_STEP);
            assertThat(event.elsewhen().orElseThrow().step()).isLessThan(Yard.BOUNCE_STEP);
            assertThat(event.outcome()).isEqualTo(Outcome.DIFFERS);
        });
    }

    @Test
    void aJointThatBreaksOnOneEngineComesBeforeTheHitThatFollows() throws InterruptedException {
        Entity hook = Yard.at("hook", 0, 3)
                .with(Joint.KIND, JointKind.FIXED)
                .with(Joint.BODY2, "lamp")
                .with(Joint.BREAK_FORCE, 15.0);
        Scene scene = Yard.with(Dimension.THREE_D, List.of(Yard.box("lamp", 0, 3), hook));

        assertThat(compare(scene, Yard.on(TestEngine.withGravityTimes(2)), 90)
                        .rivals()
                        .get(0)
                        .events())
                .extracting(event -> event.kind() + " " + event.entities() + " "
                        + event.engine().displayName() + " " + event.outcome())
                .containsExactly("BREAK [hook] Heavy DIFFERS", "HIT [floor, lamp] Heavy DIFFERS");
    }

    @Test
    void aLandingAFewStepsLaterIsTheSameEvent() throws InterruptedException {
        Scene scene = Yard.with(Dimension.THREE_D, List.of(Yard.box("box", 0, 2.5)));

        assertThat(compare(scene, Yard.on(TestEngine.withGravityTimes(0.8)), 90)
                        .rivals()
                        .get(0)
                        .events())
                .isEmpty();
    }

    @Test
    void whatAnEngineCannotHonourIsListed() throws InterruptedException {
        Scene scene = Yard.bouncing().update("ball", ball -> ball.with(RigidBody.CCD, true));
        Project project = Yard.on(TestEngine.lacking(RigidBody.CCD.capability().orElseThrow()))
                .withSettings(PhysicsSettings.DEFAULTS.withTuning("jolt", "velocity_steps", 20.0));
        WorldComparison world = compare(scene, project, 5).worlds().get(0);

        assertThat(world.reference().limits()).isEmpty();
        assertThat(world.rivals().get(0).run().limits())
                .extracting(Problem::message)
                .satisfiesExactly(
                        first -> assertThat(first).contains("beyond Plain", "\"ccd\" has no effect"),
                        second -> assertThat(second).contains("does not apply to Plain: velocity_steps"));
    }

    @Test
    void enginesThatFailAreReportedAndTheOthersGoOn() throws InterruptedException {
        Comparison comparison = compare(
                Yard.bouncing(),
                Yard.on(TestEngine.failingToStart(), TestEngine.failingInStep(7), TestEngine.ignoringRestitution()),
                60);

        assertThat(comparison.failures())
                .containsExactly(
                        "Absent cannot start: its library is missing.", "Frail stopped in step 7: it ran out of room.");
        assertThat(comparison.rivals())
                .extracting(rival -> rival.engine().displayName())
                .containsExactly("Dull");
    }

    @Test
    void whereTheProjectsEngineFailsTheNextIsTheReference() throws InterruptedException {
        Project project = Yard.on(TestEngine.failingToStart(), TestEngine.ignoringRestitution())
                .withSettings(PhysicsSettings.DEFAULTS.with(PhysicsSettings.BACKEND_3D, "test.absent"));
        Comparison comparison = compare(Yard.bouncing(), project, 60);

        assertThat(comparison.failures()).hasSize(1);
        assertThat(comparison.worlds().get(0).runs())
                .extracting(run -> run.engine().displayName())
                .containsExactly("Jolt", "Dull");
    }

    @Test
    void cuesAreDoneOnEveryEngineExceptAChangeOfEngine() throws InterruptedException {
        Scene empty = Yard.with(Dimension.THREE_D, List.of());
        List<Cue> cues = List.of(
                new Cue(5, new Act.Settings(PhysicsSettings.DEFAULTS.with(PhysicsSettings.BACKEND_3D, "test.dull"))),
                new Cue(10, new Act.Edit(empty.changesTo(Yard.bouncing()))),
                new Cue(20, new Act.Edit(List.of(new SceneChange.Remove("crate")))));
        Comparison comparison = run(new Trial(
                Blueprint.of(empty, Yard.on(TestEngine.ignoringRestitution())), cues, 80, Tolerance.DEFAULT, Set.of()));
        Rival dull = comparison.rivals().get(0);

        assertThat(dull.first().orElseThrow().parting().orElseThrow().began().step())
                .isEqualTo(10 + Yard.BOUNCE_STEP);
        Frame last = Retakes.of(comparison, Recorder.BUDGET, (stage, done) -> {})
                .get(0)
                .latest()
                .frame();
        assertThat(last.step()).isEqualTo(80);
        assertThat(last.body("ball").orElseThrow().position().y())
                .isCloseTo(
                        Objects.requireNonNull(dull.run().paths().get("ball"))
                                .get(80)
                                .y(),
                        within(1e-6));
    }

    @Test
    void theRecordedRunsAreThoseThatWereMeasured() throws IOException, InterruptedException {
        Path file = Path.of("../scenes/two-worlds.scene.json");
        Project project = ProjectFile.projectOf(file);
        Comparison comparison = compare(SceneFile.read(file, project.components()), project, 90);
        List<Recording> recordings = Retakes.of(comparison, Recorder.BUDGET, (stage, done) -> {});

        assertThat(recordings).hasSize(2);
        for (int i = 0; i < recordings.size(); i++) {
            Frame last = recordings.get(i).latest().frame();
            assertThat(comparison.rivals().get(i).run().paths())
                    .isNotEmpty()
                    .allSatisfy((id, path) -> assertThat(
                                    last.body(id).orElseThrow().position().distance(path.get(90)))
                            .isLessThan(1e-5));
        }
    }

    @Test
    void anInterruptEndsIt() {
        Trial trial = new Trial(
                Blueprint.of(Yard.bouncing(), Project.defaults()),
                List.of(),
                Trial.MOST_STEPS,
                Tolerance.DEFAULT,
                Set.of());

        assertThatThrownBy(() -> Comparison.of(
                        trial, (stage, done) -> Thread.currentThread().interrupt()))
                .isInstanceOf(InterruptedException.class);
    }

    private static Rival rival(Comparison comparison, String name) {
        return comparison.rivals().stream()
                .filter(rival -> rival.engine().displayName().equals(name))
                .findFirst()
                .orElseThrow();
    }

    private static Comparison compare(Scene scene, Project project, int steps) throws InterruptedException {
        return run(new Trial(Blueprint.of(scene, project), List.of(), steps, Tolerance.DEFAULT, Set.of()));
    }

    private static Comparison run(Trial trial) throws InterruptedException {
        return Comparison.of(trial, (stage, done) -> {});
    }
}
