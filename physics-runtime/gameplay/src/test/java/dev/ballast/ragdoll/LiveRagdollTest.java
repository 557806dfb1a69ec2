package dev.ballast.ragdoll;

import static dev.ballast.ragdoll.Stage.DOLL;
import static dev.ballast.ragdoll.Stage.PELVIS;
import static dev.ballast.ragdoll.Stage.bone;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.component.Collider;
import dev.ballast.component.Joint;
import dev.ballast.component.RigidBody;
import dev.ballast.feature.OnBothEngines;
import dev.ballast.ragdoll.mannequin.Mannequin;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Interval;
import dev.ballast.scene.Scene;
import dev.ballast.simulation.Input;
import dev.ballast.simulation.InputLog;
import dev.ballast.simulation.Simulation;
import dev.ballast.simulation.Snapshot;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A ragdoll's modes through snapshots, replays, edits and switches. */
class LiveRagdollTest {
    private static Stage mixed(String engine) {
        return new Stage(Mannequin.FILE, engine)
                .playing("Walk")
                .mode(DOLL, RagdollMode.ANIMATED)
                .mode(bone("left-thigh"), RagdollMode.POWERED)
                .mode(bone("left-upper-arm"), RagdollMode.LIMP);
    }

    private static Stage fallen(String engine) {
        return new Stage(Mannequin.FILE, engine)
                .set(DOLL, Entity.POSITION, new Vector3d())
                .run(2.5);
    }

    @Test
    void aLiveEditOfBonesBecomesOverridesOnTheRagdoll() {
        try (Stage stage = new Stage(Mannequin.FILE, "jolt")
                .mode(DOLL, RagdollMode.ANIMATED)
                .run(0.1)) {
            Scene before = stage.blueprint().scene();
            Scene edited = before.update(bone("left-upper-arm"), arm -> arm.with(Muscle.MODE, RagdollMode.LIMP))
                    .remove(bone("right-foot"))
                    .add(Entity.of("hat"), bone("head"));
            double hand = stage.state(bone("left-hand")).position().y();

            stage.simulation().submit(Input.edit(before.changesTo(edited)));
            stage.run(1);

            assertThat(stage.blueprint().authored().entity(DOLL).overrides().data())
                    .containsOnlyKeys("left-upper-arm", "right-foot");
            assertThat(stage.blueprint().scene().parent("hat")).hasValue(bone("head"));
            assertThat(stage.frame().body(bone("right-foot"))).isEmpty();
            assertThat(stage.state(bone("left-hand")).position().y()).isLessThan(hand - 0.05);
        }
    }

    @Test
    void aCopyFromAnyStepOfABlendGoesTheSameWay() {
        try (Stage stage = mixed("jolt")
                .set(bone("right-shin"), Joint.LIMITS, new Interval(0, 0.1))
                .run(0.3)) {
            List<Snapshot> snapshots = new ArrayList<>();
            stage.playing("Wave").mode(DOLL, RagdollMode.LIMP).set(bone("head"), Muscle.PINNED, true);
            for (int i = 0; i < 4; i++) {
                snapshots.add(stage.simulation().save());
                stage.run(0.1);
            }
            for (Snapshot snapshot : snapshots) {
                try (Simulation copy = Simulation.resume(snapshot)) {
                    while (copy.stepCount() < stage.simulation().stepCount()) {
                        copy.step();
                    }
                    assertThat(copy.hash())
                            .as("from step %d", snapshot.frame().step())
                            .isEqualTo(stage.simulation().hash());
                }
            }
        }
    }

    @OnBothEngines
    void aReplayWithARewindInItEndsTheSame(String engine) {
        try (Stage stage = mixed(engine);
                Simulation again = Simulation.start(stage.blueprint())) {
            InputLog log = stage.simulation().recordInputs();
            Snapshot snapshot = stage.run(0.2).simulation().save();
            stage.playing("Wave").run(0.2).simulation().restore(snapshot);
            assertThat(stage.puppet().clipSecondsIn(stage.frame())).isCloseTo(0.2, within(1e-9));
            stage.run(0.1).mode(DOLL, RagdollMode.LIMP).run(0.2);
            again.replay(log);
            while (again.stepCount() < stage.simulation().stepCount()) {
                again.step();
            }
            assertThat(again.hash()).isEqualTo(stage.simulation().hash());
        }
    }

    @ParameterizedTest
    @CsvSource({"jolt, bullet", "bullet, jolt"})
    void theClipGoesOnThroughEditsAndASwitchOfEngine(String engine, String other) {
        try (Stage stage =
                mixed(engine).mode(bone("left-upper-arm"), RagdollMode.POWERED).run(0.4)) {
            List<Runnable> changes = List.of(
                    () -> stage.set(bone("left-shin"), RigidBody.MASS, 9.0),
                    () -> stage.set(PELVIS, Collider.FRICTION, 0.1),
                    () -> stage.simulation().submit(Input.backend(other)),
                    () -> stage.set(DOLL, Ragdoll.MASS, 30.0),
                    () -> stage.set(DOLL, Entity.POSITION, new Vector3d(5, 2, 0)));
            for (Runnable change : changes) {
                change.run();
                assertThat(stage.sample(0.1, stage::metresOffClip).getMax())
                        .as("after change %d", changes.indexOf(change))
                        .isLessThan(0.05);
            }
            assertThat(stage.puppet().clipSecondsIn(stage.frame())).isCloseTo(0.9, within(1e-9));
            assertThat(stage.simulation().problems()).isEmpty();
        }
    }

    @OnBothEngines
    void bonesThatRegeneratingAddsOrMovesJoinTheBodyWhereItLies(String engine) {
        try (Stage stage = fallen(engine)) {
            int bones = stage.puppet().bones().size();
            stage.set(DOLL, Ragdoll.INCLUDE, List.of("ball_l", "middle_01_r", "clavicle_l"))
                    .step();
            assertThat(stage.puppet().bones()).hasSize(bones + 3);
            assertThat(stage.widestGap()).isLessThan(0.02);
            assertThat(stage.sample(0.3, stage::fastest).getMax()).isLessThan(2);
            assertThat(stage.state(PELVIS).position().y()).isLessThan(0.3);
            assertThat(stage.set(DOLL, Entity.POSITION, new Vector3d(4, 1, 0))
                            .step()
                            .widestGap())
                    .isLessThan(0.02);
            assertThat(stage.state(PELVIS).position().x()).isCloseTo(4, within(0.05));
        }
    }

    @Test
    void aLimpRagdollSleepsAndThenHasNothingToDo() {
        try (Stage stage =
                fallen("jolt").playing("Walk").mode(DOLL, RagdollMode.POWERED).run(0.1)) {
            stage.edit(scene -> scene.update(DOLL, doll -> doll.withoutComponent("animation")))
                    .mode(DOLL, RagdollMode.LIMP)
                    .run(5);
            assertThat(stage.frame().awakeBodies()).isZero();
            Object state = stage.frame().stateOf(DOLL, Ragdoll.COMPONENT).orElseThrow();
            stage.edit(scene -> scene.add(Entity.of("other"))).step();
            assertThat(stage.frame().stateOf(DOLL, Ragdoll.COMPONENT)).containsSame(state);
        }
    }

    @Test
    void aRagdollThatIsAddedInPlayHasItsModesAndOneThatIsRemovedIsForgotten() {
        try (Stage stage = mixed("jolt").run(0.1)) {
            Entity doll = stage.blueprint().authored().entity(DOLL);
            assertThat(stage.edit(scene -> scene.remove(DOLL)).step().frame().stateOf(DOLL, Ragdoll.COMPONENT))
                    .isEmpty();
            stage.edit(scene -> scene.add(doll)).run(0.5);
            assertThat(stage.puppet().clipSecondsIn(stage.frame())).isCloseTo(0.5, within(1e-9));
            assertThat(stage.state(PELVIS).position().y()).isGreaterThan(2.8);
            assertThat(stage.simulation().problems()).isEmpty();
        }
    }
}
