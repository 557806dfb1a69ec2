package dev.ballast.ragdoll;

import static dev.ballast.ragdoll.Stage.DOLL;
import static dev.ballast.ragdoll.Stage.PELVIS;
import static dev.ballast.ragdoll.Stage.bone;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.ballast.component.Collider;
import dev.ballast.component.Joint;
import dev.ballast.component.RigidBody;
import dev.ballast.feature.OnBothEngines;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Rotations;
import dev.ballast.ragdoll.mannequin.Mannequin;
import dev.ballast.ragdoll.mannequin.RigFile;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Interval;
import dev.ballast.scene.Scene;
import dev.ballast.simulation.Command;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.DoubleSupplier;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ModesTest {
    private static Stage walking(String engine) {
        return new Stage(Mannequin.FILE, engine).playing("Walk").mode(DOLL, RagdollMode.ANIMATED);
    }

    @Test
    void aSettingHoldsFromABoneDownButAPinDoesNot() {
        Scene scene = walking("jolt")
                .mode(bone("left-upper-arm"), RagdollMode.LIMP)
                .set(bone("left-forearm"), Muscle.PINNED, true)
                .blueprint()
                .scene();
        assertThat(Muscle.inEffect(scene, bone("left-hand"), Muscle.MODE)).isEqualTo(RagdollMode.LIMP);
        assertThat(Muscle.inEffect(scene, bone("right-hand"), Muscle.MODE)).isEqualTo(RagdollMode.ANIMATED);
        assertThat(Muscle.inEffect(scene, bone("left-hand"), Muscle.PINNED)).isFalse();
        assertThat(Muscle.inEffect(scene, bone("left-hand"), Muscle.STRENGTH)).isEqualTo(10);
    }

    @OnBothEngines
    void anAnimatedRagdollIsWhereItsClipIsRoundAfterRound(String engine) {
        try (Stage stage = walking(engine).set(DOLL, Animation.SPEED, 2.0).run(0.4)) {
            assertThat(stage.sample(1, stage::metresOffClip).getMax()).isLessThan(1e-3);
            assertThat(stage.puppet().clipSecondsIn(stage.frame())).isCloseTo(2.8 % 1.2, within(1e-5));
            stage.set(DOLL, Animation.LOOP, false)
                    .set(DOLL, Animation.SPEED, -1.0)
                    .run(0.6);
            assertThat(stage.puppet().clipSecondsIn(stage.frame())).isZero();
            assertThat(stage.fastest()).isZero();
            assertThat(stage.simulation().problems()).isEmpty();
        }
    }

    @OnBothEngines
    void goingLimpKeepsTheLimbsSpeedsAndTakesAPushAtOnce(String engine) {
        try (Stage stage =
                walking(engine).weightless().set(DOLL, Muscle.BLEND, 0.0).run(0.95)) {
            Vector3dc shin = stage.state(bone("left-shin")).linearVelocity();
            Vector3d momentum = momentumOf(stage);
            stage.mode(DOLL, RagdollMode.LIMP).simulation().push(Command.impulse(bone("chest"), new Vector3d(7, 0, 0)));
            assertThat(shin.length()).isGreaterThan(1);
            assertThat(stage.step().state(bone("left-shin")).linearVelocity().distance(shin))
                    .isLessThan(0.15 * shin.length());
            assertThat(momentumOf(stage).distance(momentum.add(7, 0, 0))).isLessThan(0.2);
        }
    }

    private static Vector3d momentumOf(Stage stage) {
        Vector3d sum = new Vector3d();
        stage.puppet()
                .bones()
                .forEach(bone -> sum.fma(
                        stage.blueprint().body(bone).orElseThrow().mass().mass(),
                        stage.state(bone).linearVelocity()));
        return sum;
    }

    @OnBothEngines
    void aFallenRagdollEasesFromWhereItLiesInOnePiece(String engine) {
        try (Stage stage = new Stage(Mannequin.FILE, engine)
                .set(DOLL, Entity.POSITION, new Vector3d())
                .set(DOLL, Muscle.BLEND, 1.0)
                .run(2)) {
            stage.mode(DOLL, RagdollMode.ANIMATED);
            assertThat(stage.longestStride(2.0 / 60)).isLessThan(0.02);
            assertThat(stage.metresOffClip()).isGreaterThan(1);
            assertThat(stage.longestStride(0.5)).isLessThan(0.1);
            assertThat(stage.widestGap()).isLessThan(0.02);
            assertThat(stage.run(0.5).metresOffClip()).isLessThan(1e-3);
        }
    }

    @OnBothEngines
    void aChangeOfClipOrModeMakesNoBoneJump(String engine) {
        try (Stage stage = walking(engine).set(PELVIS, Muscle.PINNED, true).run(0.5)) {
            assertThat(stage.playing("Wave").longestStride(0.35)).isLessThan(0.08);
            for (RagdollMode mode :
                    List.of(RagdollMode.POWERED, RagdollMode.LIMP, RagdollMode.POWERED, RagdollMode.ANIMATED)) {
                assertThat(stage.mode(DOLL, mode).longestStride(0.35))
                        .as("to %s", mode)
                        .isLessThan(0.08);
            }
            assertThat(stage.metresOffClip()).isLessThan(1e-3);
        }
    }

    @OnBothEngines
    void withNoBlendItJumpsToItsClipAndFlingsNothing(String engine) {
        try (Stage stage = new Stage(Mannequin.FILE, engine)
                .set(DOLL, Muscle.BLEND, 0.0)
                .mode(bone("left-upper-arm"), RagdollMode.LIMP)
                .run(0.25)) {
            stage.mode(DOLL, RagdollMode.ANIMATED).step();
            assertThat(stage.state(PELVIS)
                            .position()
                            .distance(stage.blueprint().worldPose(PELVIS).position()))
                    .isLessThan(1e-3);
            assertThat(stage.sample(0.1, stage::fastest).getMax())
                    .as("the arm keeps the speed of its fall, and gains little")
                    .isLessThan(1.5 * 9.81 * 0.35);
            assertThat(stage.widestGap()).isLessThan(0.02);
        }
    }

    @Test
    void withNoBlendAPinnedHandStillDragsItsBodyAlongInOnePiece() {
        try (Stage stage = new Stage(Mannequin.FILE, "jolt")
                .playing("Wave")
                .set(DOLL, Muscle.BLEND, 0.0)
                .run(0.3)) {
            stage.set(bone("left-hand"), Muscle.PINNED, true);
            assertThat(stage.sample(0.3, stage::widestGap).getMax()).isLessThan(0.1);
        }
    }

    @OnBothEngines
    void oneLimbAloneCanBeLimp(String engine) {
        try (Stage stage = walking(engine)
                .playing("Wave")
                .mode(bone("right-upper-arm"), RagdollMode.LIMP)
                .run(1.2)) {
            Map<String, Pose> wanted = stage.wanted();
            assertThat(wanted)
                    .allSatisfy((bone, pose) -> assertThat(
                                    stage.state(bone).position().distance(pose.position()) > 0.1)
                            .as(bone)
                            .isEqualTo(bone.matches(".*right-(forearm|hand)")));
            assertThat(stage.frame()
                            .joint(bone("right-upper-arm"))
                            .orElseThrow()
                            .gap())
                    .isLessThan(0.01);
        }
    }

    @OnBothEngines
    void anAnimatedLimbFallsWithALimpBodyAndKeepsToItsClip(String engine) {
        try (Stage stage = new Stage(Mannequin.FILE, engine)
                .set(DOLL, Entity.POSITION, new Vector3d(0, 9, 0))
                .playing("Wave")
                .mode(bone("right-upper-arm"), RagdollMode.ANIMATED)
                .run(1)) {
            Map<String, Pose> wanted = stage.wanted();
            Pose inClip = Objects.requireNonNull(wanted.get(bone("chest")))
                    .inverse()
                    .mul(Objects.requireNonNull(wanted.get(bone("right-hand"))));
            assertThat(Stage.degreesBetween(
                            inClip,
                            stage.state(bone("chest"))
                                    .pose()
                                    .inverse()
                                    .mul(stage.state(bone("right-hand")).pose())))
                    .isLessThan(3);
            assertThat(momentumOf(stage).y
                            / stage.puppet().bones().stream()
                                    .mapToDouble(bone -> stage.blueprint()
                                            .body(bone)
                                            .orElseThrow()
                                            .mass()
                                            .mass())
                                    .sum())
                    .isCloseTo(-9.81, withinPercentage(6));
        }
    }

    @OnBothEngines
    void aBoneThatIsPinnedInPlayStaysThereUntilItIsLetGo(String engine) {
        try (Stage stage = new Stage(Mannequin.FILE, engine).run(0.1)) {
            Pose hand = stage.state(bone("left-hand")).pose();
            stage.set(bone("left-hand"), Muscle.PINNED, true).run(1);
            assertThat(stage.state(bone("left-hand")).pose().isCloseTo(hand, 1e-5))
                    .isTrue();
            assertThat(stage.state(PELVIS).position().y())
                    .isBetween(1.5, hand.position().y() - 0.3);
            assertThat(stage.set(bone("left-hand"), Muscle.PINNED, false)
                            .run(0.5)
                            .state(bone("left-hand"))
                            .position()
                            .y())
                    .isLessThan(hand.position().y() - 0.8);
        }
    }

    @OnBothEngines
    void aLimitThatTheClipBreaksStopsOnlyPhysics(String engine) {
        String knee = bone("left-shin");
        try (Stage stage = walking(engine)
                .weightless()
                .set(knee, Joint.LIMITS, new Interval(0, Math.toRadians(10)))
                .run(0.85)
                .set(DOLL, Animation.SPEED, 0.0)
                .run(0.1)) {
            DoubleSupplier bend =
                    () -> Math.toDegrees(stage.frame().joint(knee).orElseThrow().position());
            assertThat(bend.getAsDouble()).isGreaterThan(50);
            stage.set(PELVIS, Muscle.PINNED, true).mode(DOLL, RagdollMode.POWERED);
            assertThat(stage.longestStride(0.5)).isLessThan(0.05);
            assertThat(stage.set(DOLL, Animation.SPEED, 1.0).sample(1.2, bend).getMax())
                    .isCloseTo(10, within(2.0));
        }
    }

    @OnBothEngines
    void aClipThatTravelsStartsAgainWithoutFlingingAnything(String engine, @TempDir Path folder) throws IOException {
        Path file = Mannequin.rig()
                .clip(
                        "Glide",
                        1,
                        phase -> new RigFile.Moment(
                                new Vector3d(0, 0, 2 * phase),
                                Map.of("thigh_l", Rotations.about(1, 0, 0, -0.6 * phase))))
                .writeTo(folder.resolve("glide.glb"));
        try (Stage stage = new Stage(file, engine)
                .weightless()
                .playing("Glide")
                .mode(DOLL, RagdollMode.ANIMATED)
                .mode(bone("left-upper-arm"), RagdollMode.POWERED)
                .run(0.9)) {
            stage.edit(scene -> scene.add(Entity.of("crate")
                    .with(Entity.POSITION, new Vector3d(0, 3, 1))
                    .with(Collider.SIZE, new Vector3d(0.3))
                    .with(RigidBody.COMPONENT)));
            assertThat(stage.sample(0.3, stage::fastest).getMax()).isLessThan(2 + 1.5 * 0.6 / 0.2);
            assertThat(stage.state("crate").linearVelocity().length()).isZero();
            assertThat(stage.step().metresOffClip()).isLessThan(0.02);
        }
    }

    @Test
    void anUnknownClipNamesTheNearestAndIsTheRestPose() {
        try (Stage stage = walking("jolt").playing("walking")) {
            assertThat(stage.run(0.1).simulation().problems()).singleElement().satisfies(problem -> {
                assertThat(problem.message()).contains("no clip \"walking\"", "\"Walk\", \"Wave\"");
                assertThat(stage.metresOffClip()).isLessThan(1e-4);
                stage.edit(scene -> scene.apply(problem.fixes().get(0).changes(scene)));
            });
            assertThat(stage.simulation().problems()).isEmpty();
        }
    }
}
