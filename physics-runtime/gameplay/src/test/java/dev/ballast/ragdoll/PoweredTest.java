package dev.ballast.ragdoll;

import static dev.ballast.ragdoll.Stage.DOLL;
import static dev.ballast.ragdoll.Stage.PELVIS;
import static dev.ballast.ragdoll.Stage.bone;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.ballast.blueprint.BodyPlan;
import dev.ballast.component.Joint;
import dev.ballast.component.RigidBody;
import dev.ballast.feature.OnBothEngines;
import dev.ballast.formats.internal.model.Clip;
import dev.ballast.geometry.MassProperties;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Rotations;
import dev.ballast.ragdoll.mannequin.Mannequin;
import dev.ballast.ragdoll.mannequin.RigFile;
import dev.ballast.scene.Entity;
import dev.ballast.simulation.Command;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PoweredTest {
    private static final Path RIGS = Path.of(System.getProperty("ballast.root")).resolveSibling("shared/data/rigs");

    /** Returns the mean angle between the bones and the clip's over one round of it, after the first blend. */
    private static double meanError(Stage stage, Clip clip) {
        stage.playing(clip.name())
                .mode(DOLL, RagdollMode.POWERED)
                .set(PELVIS, Muscle.PINNED, true)
                .run(0.3);
        return stage.sample(
                        Math.min(1.3, clip.seconds()),
                        () -> stage.degreesOffClip().getAverage())
                .getAverage();
    }

    @ParameterizedTest
    @CsvSource({"jolt, Walk, 1", "bullet, Walk, 1", "jolt, Wave, -1", "bullet, Wave, -1"})
    void theMannequinFollowsItsClipsAlsoMirrored(String engine, String clip, double scaleX) {
        try (Stage stage = new Stage(Mannequin.FILE, engine)) {
            stage.set(DOLL, Entity.SCALE, new Vector3d(scaleX, 1, 1));
            assertThat(meanError(stage, stage.clip(clip))).isLessThan(2);
        }
    }

    @Tag("corpus")
    @ParameterizedTest
    @CsvSource({
        "Fox, Walk",
        "Fox, Run",
        "RiggedFigure,",
        "Knight, Walking_A",
        "Knight, Running_A",
        "Knight, 1H_Melee_Attack_Chop"
    })
    void otherRigsFollowTheirClipsWithinTenDegrees(String model, @Nullable String clip) {
        Assumptions.assumeTrue(Files.isDirectory(RIGS), "The corpus is absent.");
        for (String engine : List.of("jolt", "bullet")) {
            try (Stage stage = new Stage(RIGS.resolve(model + ".glb"), engine)) {
                double error = meanError(
                        stage,
                        clip == null ? stage.puppet().rig().model().clips().get(0) : stage.clip(clip));

                assertThat(error).as(engine).isLessThan(10);
            }
        }
    }

    /** Returns a ragdoll of which one bone alone is powered, with no friction and no limits. */
    private static Stage limb(String engine, String part, double strength, double damping) {
        return new Stage(Mannequin.FILE, engine)
                .mode(DOLL, RagdollMode.ANIMATED)
                .mode(bone(part), RagdollMode.POWERED)
                .set(DOLL, Muscle.STRENGTH, strength)
                .set(DOLL, Muscle.DAMPING, damping)
                .edit(scene -> scene.update(
                        bone(part),
                        entity -> entity.without(Joint.FRICTION)
                                .without(Joint.SWING_LIMIT)
                                .without(Joint.TWIST_LIMITS)
                                .with(RigidBody.ANGULAR_DAMPING, 0.0)
                                .with(RigidBody.LINEAR_DAMPING, 0.0)));
    }

    @ParameterizedTest
    @CsvSource({"jolt, 4, 70", "bullet, 4, 70", "jolt, 2, 70", "bullet, 2, 70", "jolt, 2, 7000", "bullet, 2, 0.7"})
    void aHandSagsByItsWeightOverItsSpringWhateverItWeighs(String engine, double hertz, double kilograms) {
        try (Stage stage = limb(engine, "left-hand", hertz, 1).set(DOLL, Ragdoll.MASS, kilograms)) {
            BodyPlan hand = stage.blueprint().body(bone("left-hand")).orElseThrow();
            MassProperties mass = hand.mass();
            Pose sagged = stage.run(1).state(hand.id()).pose();
            Vector3d lever = sagged.rotate(mass.frame().position());
            double torque = mass.mass() * 9.81 * Math.hypot(lever.x, lever.z);
            double inertia = mass.inertia().get(mass.inertia().maxComponent()) + mass.mass() * lever.lengthSquared();
            assertThat(Stage.degreesBetween(hand.pose(), sagged))
                    .isCloseTo(
                            Math.toDegrees(torque / (inertia * Math.pow(2 * Math.PI * hertz, 2))),
                            withinPercentage(10));
        }
    }

    @ParameterizedTest
    @CsvSource({"jolt, 0.1", "bullet, 0.1", "jolt, 0.4", "bullet, 0.4", "jolt, 1", "bullet, 1"})
    void dampingSetsHowFarAPushedHeadSwingsBack(String engine, double damping) {
        try (Stage stage = limb(engine, "head", 1, damping).weightless()) {
            Pose rest = stage.run(0.4).state(bone("head")).pose();
            stage.simulation().push(Command.impulse(bone("head"), new Vector3d(0, 0, 0.5)));
            DoubleSummaryStatistics nod = stage.sample(
                    1,
                    () -> Rotations.toVector(stage.state(bone("head"))
                                    .pose()
                                    .mul(rest.inverse())
                                    .rotation())
                            .x);
            // An implicit step damps a spring of its own accord, by half the angle that it swings through in a step.
            double ratio = damping + Math.PI / 60;
            assertThat(nod.getMax()).isGreaterThan(0.02);
            assertThat(-nod.getMin() / nod.getMax())
                    .isCloseTo(ratio < 1 ? Math.exp(-Math.PI * ratio / Math.sqrt(1 - ratio * ratio)) : 0, within(0.05));
        }
    }

    @OnBothEngines
    void aRagdollThatHoldsItsRestPoseSleeps(String engine) {
        try (Stage stage = new Stage(Mannequin.FILE, engine)
                .mode(DOLL, RagdollMode.POWERED)
                .set(PELVIS, Muscle.PINNED, true)) {
            assertThat(stage.run(3).frame().awakeBodies()).isZero();
            assertThat(stage.degreesOffClip().getMax()).isLessThan(3);
            assertThat(stage.playing("Wave").run(0.7).degreesOffClip().getMax()).isLessThan(5);
        }
    }

    @OnBothEngines
    void bonesThatTheClipCrossesPassThroughEachOther(String engine, @TempDir Path folder) throws IOException {
        Path file = Mannequin.rig()
                .clip(
                        "Cross",
                        1,
                        phase -> new RigFile.Moment(
                                new Vector3d(), Map.of("thigh_l", Rotations.about(0, 0, 1, Math.toRadians(-12)))))
                .writeTo(folder.resolve("cross.glb"));
        try (Stage stage = new Stage(file, engine)
                .playing("Cross")
                .mode(DOLL, RagdollMode.POWERED)
                .set(PELVIS, Muscle.PINNED, true)) {
            assertThat(stage.run(0.7).degreesOffClip().getMax()).isLessThan(3);
            stage.weightless().set(DOLL, Muscle.BLEND, 0.0).mode(DOLL, RagdollMode.LIMP);
            assertThat(stage.longestStride(0.2)).isLessThan(0.002);
        }
    }
}
