package dev.ballast.ragdoll;

import static dev.ballast.ragdoll.Stage.DOLL;
import static dev.ballast.ragdoll.Stage.bone;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.backend.JointKind;
import dev.ballast.component.Joint;
import dev.ballast.geometry.Rotations;
import dev.ballast.ragdoll.internal.BoundRig;
import dev.ballast.ragdoll.internal.limits.ClipCheck;
import dev.ballast.ragdoll.mannequin.Mannequin;
import dev.ballast.ragdoll.mannequin.RigFile;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Fix;
import dev.ballast.scene.Interval;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ClipCheckTest {
    private static final String KNEE = bone("left-shin");
    private static final String HIP = bone("left-thigh");

    @TempDir
    Path folder;

    /** Returns a mannequin whose clip turns one node there and back twice in two seconds. */
    private Stage bending(String node, Vector3dc degrees, double scaleX) throws IOException {
        Path file = Mannequin.rig()
                .clip(
                        "Bend",
                        2,
                        phase -> new RigFile.Moment(
                                new Vector3d(),
                                Map.of(
                                        node,
                                        Rotations.fromVector(degrees.mul(
                                                Math.toRadians(1 - Math.abs(4 * phase % 2 - 1)), new Vector3d())))))
                .writeTo(folder.resolve("bend.glb"));
        return new Stage(file, "jolt").set(DOLL, Entity.SCALE, new Vector3d(scaleX, 1, 1));
    }

    private static ClipCheck check(Stage stage) {
        return ClipCheck.of(stage.puppet(), stage.clip("Bend"));
    }

    private static Entity widened(Stage stage, String bone) {
        Fix fix = check(stage).widen(bone);
        assertThat(check(stage.edit(scene -> scene.apply(fix.changes(scene)))).findings())
                .isEmpty();
        assertThat(stage.blueprint().problems()).isEmpty();
        return stage.blueprint().scene().entity(bone);
    }

    @Test
    void theMannequinsOwnClipsBreakNothing() {
        BoundRig puppet = new Stage(Mannequin.FILE, "jolt").puppet();
        assertThat(puppet.rig().model().clips())
                .isNotEmpty()
                .allSatisfy(clip ->
                        assertThat(ClipCheck.of(puppet, clip).findings()).isEmpty());
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, -1})
    void aKneeThatBendsTooFarIsFoundWithItsSpansAndWidened(double scaleX) throws IOException {
        Stage stage = bending("calf_l", new Vector3d(80, 0, 0), scaleX);
        double atRest = Math.toDegrees(stage.blueprint()
                .joint(KNEE)
                .orElseThrow()
                .measure(stage.blueprint().worldPose(HIP), stage.blueprint().worldPose(KNEE))
                .position());
        stage.set(KNEE, Joint.LIMITS, new Interval(0, Math.toRadians(atRest + 39)));
        assertThat(check(stage).at(0.1)).isEmpty();
        assertThat(check(stage).at(0.4)).singleElement().satisfies(breach -> {
            assertThat(List.of(breach.bone(), breach.limit())).containsExactly(KNEE, ClipCheck.Kind.HINGE);
            assertThat(breach.degrees()).isCloseTo(25, within(0.5));
        });
        assertThat(check(stage).findings()).singleElement().satisfies(finding -> {
            assertThat(finding.worst().degrees()).isCloseTo(41, within(0.5));
            assertThat(finding.seconds() % 1).isCloseTo(0.5, within(0.02));
            assertThat(finding.spans().stream()
                            .flatMapToDouble(span -> DoubleStream.of(span.min(), span.max()))
                            .toArray())
                    .containsExactly(new double[] {0.25, 0.75, 1.25, 1.75}, within(0.02));
        });
        Entity knee = widened(stage, KNEE);
        assertThat(knee.get(Joint.KIND)).isEqualTo(JointKind.REVOLUTE);
        assertThat(knee.get(Joint.LIMITS).min()).isCloseTo(0, within(1e-9));
        assertThat(Math.toDegrees(knee.get(Joint.LIMITS).max())).isCloseTo(atRest + 80, within(1.5));
    }

    @ParameterizedTest
    @CsvSource({"SWING, 0, 0, 50, 1", "SWING, 0, 0, 50, -1", "TWIST, 0, 50, 0, 1", "TWIST, 0, -50, 0, -1"})
    void aHipsSwingAndTwistAreToldApart(ClipCheck.Kind kind, double x, double y, double z, double scaleX)
            throws IOException {
        Stage stage = bending("thigh_l", new Vector3d(x, y, z), scaleX)
                .edit(scene -> scene.update(
                        HIP,
                        hip -> hip.without(Joint.REST_ROTATION)
                                .with(Joint.SWING_LIMIT, new Vector2d(Math.toRadians(20)))
                                .with(Joint.TWIST_LIMITS, new Interval(Math.toRadians(-20), Math.toRadians(20)))));
        assertThat(check(stage).at(0.5)).singleElement().satisfies(breach -> {
            assertThat(breach.limit()).isEqualTo(kind);
            assertThat(breach.degrees()).isCloseTo(30, within(1.0));
        });
        Vector2dc swing = widened(stage, HIP).get(Joint.SWING_LIMIT);
        assertThat(Math.toDegrees(swing.x())).isCloseTo(20, within(1.5));
        assertThat(Math.toDegrees(swing.y())).isCloseTo(kind == ClipCheck.Kind.SWING ? 50 : 20, within(2.5));
    }

    @Test
    void aKneeThatBendsSidewaysBecomesABallJoint() throws IOException {
        Stage stage = bending("calf_l", new Vector3d(0, 0, 20), 1);
        Interval limits = stage.blueprint().scene().entity(KNEE).get(Joint.LIMITS);
        assertThat(check(stage).at(0.5).get(0).limit()).isEqualTo(ClipCheck.Kind.SWING);
        Entity knee = widened(stage, KNEE);
        assertThat(knee.get(Joint.KIND)).isEqualTo(JointKind.SPHERICAL);
        assertThat(knee.get(Joint.TWIST_LIMITS).max()).isCloseTo(limits.max(), within(1e-6));
    }
}
