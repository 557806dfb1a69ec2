package dev.ballast.ragdoll;

import static dev.ballast.ragdoll.Stage.DOLL;
import static dev.ballast.ragdoll.Stage.bone;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.formats.internal.model.Model;
import dev.ballast.geometry.Rotations;
import dev.ballast.ragdoll.internal.BoundRig;
import dev.ballast.ragdoll.mannequin.Mannequin;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import dev.ballast.simulation.Simulation;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PuppetTest {
    private static void assertPlaced(List<Matrix4d> skin, Stage stage, List<Matrix4d> modelPose, double tolerance) {
        Matrix4d placed = stage.blueprint()
                .scene()
                .worldMatrix(DOLL)
                .mul(stage.puppet().rig().toOwner(), new Matrix4d());
        List<Matrix4d> shown = inModelOrder(skin, stage.puppet().rig().model());
        for (int node = 0; node < skin.size(); node++) {
            assertThat(shown.get(node).equals(placed.mul(modelPose.get(node), new Matrix4d()), tolerance))
                    .as("node %d", node)
                    .isTrue();
        }
    }

    private static List<Matrix4d> inModelOrder(List<Matrix4d> skin, Model model) {
        return model.nodes().stream().map(node -> skin.get(node.indexInFile())).toList();
    }

    /** Returns the scene with its bones as ordinary entities. */
    private static Blueprint baked(Blueprint blueprint) {
        Scene scene = Scene.empty();
        UnaryOperator<String> plain = id -> id.replace('/', '-');
        for (Entity entity : blueprint.scene().entities()) {
            scene = scene.add(
                    blueprint.project().components().repoint(entity, plain).withId(plain.apply(entity.id())),
                    blueprint.scene().parent(entity.id()).map(plain).orElse(null));
        }
        return blueprint.update(scene.update(DOLL, doll -> doll.with(Ragdoll.BAKED, true)));
    }

    @ParameterizedTest
    @CsvSource({"1, 1, 1", "2, 2, 2", "-1, 1, 1", "1, 1, -1", "-0.5, -0.5, 0.5", "-1, -1, -1", "1, 1.3, 1"})
    void theSkinOfAnAnimatedRagdollIsItsClipUnderItsOwnersTransform(double x, double y, double z) {
        try (Stage stage = new Stage(Mannequin.FILE, "jolt")
                .set(DOLL, Entity.POSITION, new Vector3d(3, 5, -2))
                .set(DOLL, Entity.ROTATION, Rotations.fromAngles(0.3, 2, -0.4))
                .set(DOLL, Entity.SCALE, new Vector3d(x, y, z))
                .playing("Walk")
                .mode(DOLL, RagdollMode.ANIMATED)) {
            BoundRig puppet = stage.puppet();
            Model model = puppet.rig().model();
            assertThat(puppet.bodiesIn(model.restPose()))
                    .allSatisfy((bone, pose) -> assertThat(
                                    pose.isCloseTo(stage.blueprint().worldPose(bone), 1e-6))
                            .as(bone)
                            .isTrue());
            assertPlaced(puppet.skinPose(stage.frame()), stage, model.restPose(), 1e-6);
            assertPlaced(puppet.skinPose(stage.run(0.7).frame()), stage, model.poseAt(stage.clip("Walk"), 0.7), 2e-3);
            assertThat(stage.widestGap()).isLessThan(y == 1.3 ? 0.1 : 0.01);
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, -1})
    void bakedBonesPlayTheClipAndTheSkinFollowsOneThatIsTurned(double scaleX) {
        Stage stage = new Stage(Mannequin.FILE, "jolt")
                .set(DOLL, Entity.SCALE, new Vector3d(scaleX, 1, 1))
                .playing("Wave")
                .mode(DOLL, RagdollMode.ANIMATED);
        Blueprint baked = baked(stage.blueprint());
        Blueprint bent = baked.update(baked.authored()
                .update(
                        "doll-left-forearm",
                        arm -> arm.with(
                                Entity.ROTATION, Rotations.about(1, 0, 0, 1).premul(arm.get(Entity.ROTATION)))));
        BoundRig puppet = BoundRig.of(bent, DOLL).orElseThrow();
        Model model = puppet.rig().model();
        try (Simulation simulation = Simulation.start(bent)) {
            Vector3d wrist = inModelOrder(puppet.skinPose(simulation.frame()), model)
                    .get(model.indexOf("hand_l").orElseThrow())
                    .getTranslation(new Vector3d());
            assertThat(wrist.distance(bent.worldPose("doll-left-hand").position()))
                    .isLessThan(1e-6);
            assertThat(wrist.distance(baked.worldPose("doll-left-hand").position()))
                    .isGreaterThan(0.1);
            IntStream.range(0, 30).forEach(step -> simulation.step());
            assertPlaced(puppet.skinPose(simulation.frame()), stage, model.poseAt(stage.clip("Wave"), 0.5), 2e-3);
        }
    }

    /** The mannequin's file lists the left leg before the right arm, which a walk down its tree does not. */
    @Test
    void theSkinsMatricesComeInTheOrderOfTheFilesNodes() throws IOException {
        byte[] glb = Files.readAllBytes(Mannequin.FILE);
        int jsonLength = ByteBuffer.wrap(glb).order(ByteOrder.LITTLE_ENDIAN).getInt(12);
        List<String> inFile =
                new ObjectMapper().readTree(glb, 20, jsonLength).get("nodes").findValuesAsText("name");
        try (Stage stage = new Stage(Mannequin.FILE, "jolt").run(0.5)) {
            Puppet puppet = Puppet.of(stage.blueprint(), DOLL).orElseThrow();
            List<Matrix4d> skin = puppet.skinPose(stage.frame());
            assertThat(skin).hasSameSizeAs(inFile);
            assertThat(puppet.bones()).isNotEmpty().allSatisfy(bone -> {
                int node = inFile.indexOf(stage.blueprint().scene().entity(bone).get(Bone.NODE));
                assertThat(skin.get(node)
                                .getTranslation(new Vector3d())
                                .distance(stage.state(bone).position()))
                        .isLessThan(1e-6);
            });
        }
    }

    @Test
    void toesFollowTheClipUntilTheirFootGoesLimp() {
        try (Stage stage = new Stage(Mannequin.FILE, "jolt")
                .playing("Walk")
                .mode(DOLL, RagdollMode.POWERED)
                .set(Stage.PELVIS, Muscle.PINNED, true)
                .run(0.72)) {
            BoundRig puppet = stage.set(DOLL, Animation.SPEED, 0.0).puppet();
            Model model = puppet.rig().model();
            int foot = model.indexOf("foot_l").orElseThrow();
            int toes = model.indexOf("ball_l").orElseThrow();
            Function<List<Matrix4d>, Quaterniond> curl = pose -> pose.get(foot)
                    .invert(new Matrix4d())
                    .mul(pose.get(toes))
                    .getUnnormalizedRotation(new Quaterniond());
            DoubleSupplier degrees = () -> Math.toDegrees(Rotations.toVector(curl.apply(model.restPose())
                            .conjugate()
                            .mul(curl.apply(inModelOrder(puppet.skinPose(stage.frame()), model))))
                    .length());
            assertThat(degrees.getAsDouble()).isCloseTo(34, within(2.0));
            stage.mode(bone("left-shin"), RagdollMode.LIMP).run(0.15);
            assertThat(degrees.getAsDouble()).isCloseTo(17, within(2.0));
            stage.run(0.2);
            assertThat(degrees.getAsDouble()).isCloseTo(0, within(1e-3));
        }
    }
}
