package dev.ballast.recording;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.backend.Backends;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.component.Collider;
import dev.ballast.component.RigidBody;
import dev.ballast.component.ShapeKind;
import dev.ballast.component.Space2d;
import dev.ballast.geometry.Dimension;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.project.Project;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Property;
import dev.ballast.scene.Scene;
import dev.ballast.scene.SceneChange;
import dev.ballast.simulation.Command;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RecorderTest {
    private static final Replay.Watcher PATIENT = (done, hasShortWay) -> true;

    @ParameterizedTest
    @ValueSource(strings = {"jolt", "bullet", "box2d", "dyn4j"})
    void aResumedRunRepeatsTheFirstToTheBitWithAllThatWasDoneToIt(String engine) {
        try (Recorder recorder = record(engine, Recorder.BUDGET)) {
            run(recorder, 20).act(set("box1", RigidBody.MASS, 3.0));
            run(recorder, 70).act(poke("box2"));
            run(recorder, 40).act(new Act.Edit(List.of(new SceneChange.Remove("box0"))));
            long first = run(recorder, 50).simulation().hash();

            for (int step : new int[] {150, 90, 75, 0}) {
                recorder.goBackTo(step, PATIENT);
                assertThat(recorder.simulation().stepCount()).isEqualTo(step);
                assertThat(run(recorder, 180 - step).simulation().hash()).isEqualTo(first);
                assertThat(recorder.fork().orElseThrow().standing()).isEqualTo(Fork.Standing.EXACT);
                assertThat(recorder.recording().cues()).extracting(Cue::step).containsExactly(20L, 90L, 130L);
                assertThat(recorder.recording().marks())
                        .filteredOn(mark -> mark.kind() != Mark.Kind.HIT)
                        .extracting(Mark::text)
                        .containsExactly("Edited box1", "Poked box2", "Deleted box0");
            }
        }
    }

    @Test
    void aSwitchOfEngineIsMarkedAndRepeated() {
        try (Recorder recorder = record("jolt", Recorder.BUDGET)) {
            run(recorder, 70)
                    .act(new Act.Settings(PhysicsSettings.DEFAULTS.with(PhysicsSettings.BACKEND_3D, "bullet")));
            long first = run(recorder, 90).simulation().hash();
            recorder.goBackTo(140, PATIENT);

            assertThat(run(recorder, 20).simulation().hash()).isEqualTo(first);
            assertThat(marks(recorder, Mark.Kind.SWITCH))
                    .extracting(Mark::step, Mark::text)
                    .containsExactly(tuple(70L, "Switched to Bullet"));
        }
    }

    @Test
    void aNewValueReplacesALaterEditOfItsKeyAndLeavesTheOthers() {
        try (Recorder recorder = record("jolt", Recorder.BUDGET)) {
            run(recorder, 10).act(set("ball", RigidBody.MASS, 7.0));
            recorder.act(set("ball", Collider.FRICTION, 0.9));
            recorder.act(set("box0", Collider.FRICTION, 0.9));
            Recording first = run(recorder, 10).recording();

            recorder.goBackTo(8, PATIENT);
            recorder.act(set("ball", RigidBody.MASS, 50.0));
            recorder.goBackTo(5, PATIENT);
            recorder.act(new Act.Edit(List.of(new SceneChange.Remove("box0"))));
            Scene scene =
                    run(recorder, 15).recording().latest().frame().blueprint().authored();

            assertThat(scene.entity("ball").get(RigidBody.MASS)).isEqualTo(50);
            assertThat(scene.entity("ball").get(Collider.FRICTION)).isEqualTo(0.9);
            assertThat(scene.contains("box0")).isFalse();
            assertThat(recorder.fork()).contains(new Fork(5, first, Fork.Standing.CHANGED));
        }
    }

    @Test
    void aSkippedReplayIsCalledApproximateAndIsItselfRepeatable() {
        try (Recorder recorder = record("bullet", Recorder.BUDGET)) {
            Vector3dc then = run(recorder, 100)
                    .recording()
                    .at(60)
                    .frame()
                    .worldPose("ball")
                    .position();
            recorder.goBackTo(60, (done, hasShortWay) -> false);
            assertThat(recorder.fork().orElseThrow().standing()).isEqualTo(Fork.Standing.APPROXIMATE);
            assertThat(recorder.simulation().frame().worldPose("ball").position())
                    .isEqualTo(then);

            long second = run(recorder, 50).simulation().hash();
            recorder.goBackTo(80, PATIENT);
            assertThat(run(recorder, 30).simulation().hash()).isEqualTo(second);
            assertThat(recorder.fork().orElseThrow().standing()).isEqualTo(Fork.Standing.EXACT);
        }
    }

    @Test
    void aLongRunStaysWithinItsBudgetAndCanStillGoBackAnywhere() {
        long budget = 400_000;
        try (Recorder recorder = record("jolt", budget)) {
            for (int step = 0; step < 2000; step++) {
                assertThat(run(recorder, 1).bytes()).isLessThanOrEqualTo(budget);
            }
            Recording all = recorder.recording();
            long last = recorder.simulation().hash();
            assertThat(all.stride()).isGreaterThan(4);
            assertThat(all.at(1990).step()).isEqualTo(1990);
            assertThat(IntStream.range(0, 2000))
                    .allMatch(step -> step - all.at(step).step() < all.stride());

            recorder.goBackTo(101, PATIENT);
            assertThat(run(recorder, 2000 - (int) all.at(101).step())
                            .simulation()
                            .hash())
                    .isEqualTo(last);
        }
    }

    @Test
    void aLongDragIsOneMark() {
        try (Recorder recorder = record("jolt", Recorder.BUDGET)) {
            for (int step = 0; step < 120; step++) {
                recorder.act(new Act.Touch("Dragged", "box2", Command.impulse("box2", new Vector3d(0, 0.1, 0))));
                recorder.step();
            }
            run(recorder, 30).act(poke("box2"));

            assertThat(marks(recorder, Mark.Kind.TOUCH))
                    .extracting(Mark::describe)
                    .containsExactly("Dragged box2", "Poked box2");
        }
    }

    @Test
    void theHitIsMarkedAtTheStepInWhichTheBallReachesTheStack() {
        try (Recorder recorder = record("jolt", Recorder.BUDGET)) {
            Mark hit = marks(run(recorder, 60), Mark.Kind.HIT).get(0);

            // It has 4 m to go, at 6 m/s.
            assertThat(hit.step()).isCloseTo(41, within(1L));
            assertThat(hit.text()).isEqualTo("ball hit box1");
            Moment moment = recorder.recording().at(hit.step());
            assertThat(moment.readings().contacts())
                    .hasSize(moment.frame().contactCount())
                    .anyMatch(contact -> contact.a().equals("ball"));
        }
    }

    /** A weightless ball flies at a stack of three boxes. */
    static Blueprint stack(String engine) {
        Dimension world =
                Backends.installed().find(engine).orElseThrow().manifest().dimension();
        Entity root = Entity.of("root");
        Scene scene = Scene.of(world == Dimension.TWO_D ? root.with(Space2d.COMPONENT) : root)
                .add(
                        Entity.of("floor")
                                .with(Collider.SIZE, new Vector3d(60, 1, 60))
                                .with(Entity.POSITION, new Vector3d(0, -0.5, 0)),
                        "root")
                .add(
                        Entity.of("ball")
                                .with(Collider.SHAPE, ShapeKind.SPHERE)
                                .with(Entity.POSITION, new Vector3d(-5, 1.6, 0))
                                .with(RigidBody.MASS, 2.0)
                                .with(RigidBody.GRAVITY_SCALE, 0.0)
                                .with(RigidBody.LINEAR_VELOCITY, new Vector3d(6, 0, 0)),
                        "root");
        for (int i = 0; i < 3; i++) {
            scene = scene.add(
                    Entity.of("box" + i)
                            .with(Collider.COMPONENT)
                            .with(RigidBody.MASS, 1.0)
                            .with(Entity.POSITION, new Vector3d(0, 0.5 + i, 0)),
                    "root");
        }
        return Blueprint.of(
                scene,
                Project.defaults().withSettings(PhysicsSettings.DEFAULTS.with(PhysicsSettings.backend(world), engine)));
    }

    private static Recorder record(String engine, long budget) {
        return new Recorder(stack(engine), budget);
    }

    private static Recorder run(Recorder recorder, int steps) {
        IntStream.range(0, steps).forEach(step -> recorder.step());
        return recorder;
    }

    private static Act set(String entity, Property<Double> key, double value) {
        Scene bare = Scene.of(Entity.of(entity).with(Collider.COMPONENT).with(RigidBody.COMPONENT));
        return new Act.Edit(bare.changesTo(bare.update(entity, old -> old.with(key, value))));
    }

    private static Act poke(String entity) {
        return new Act.Touch("Poked", entity, Command.impulse(entity, new Vector3d(0, 4, 0)));
    }

    private static List<Mark> marks(Recorder recorder, Mark.Kind kind) {
        return recorder.recording().marks().stream()
                .filter(mark -> mark.kind() == kind)
                .toList();
    }
}
