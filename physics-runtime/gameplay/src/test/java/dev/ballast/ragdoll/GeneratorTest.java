package dev.ballast.ragdoll;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.ballast.backend.JointAxis;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.blueprint.BodyPlan;
import dev.ballast.component.Collider;
import dev.ballast.component.Joint;
import dev.ballast.component.RigidBody;
import dev.ballast.file.SceneFile;
import dev.ballast.geometry.Bounds;
import dev.ballast.geometry.Rotations;
import dev.ballast.ragdoll.mannequin.Mannequin;
import dev.ballast.ragdoll.mannequin.RigFile;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Expansion;
import dev.ballast.scene.Scene;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class GeneratorTest {
    private @TempDir Path folder;

    private Generated mannequin() throws IOException {
        return Generated.from(Mannequin.rig(), folder);
    }

    static Stream<Arguments> exports() {
        return Stream.of(
                Arguments.argumentSet("centimetres", Mannequin.rig().scaled(100)),
                Arguments.argumentSet("millimetres", Mannequin.rig().scaled(1000)),
                Arguments.argumentSet("Z up", Mannequin.rig().turned(Rotations.about(1, 0, 0, Math.PI / 2))),
                Arguments.argumentSet(
                        "facing -X in centimetres",
                        Mannequin.rig().scaled(100).turned(Rotations.about(0, 1, 0, -Math.PI / 2))),
                Arguments.argumentSet(
                        "rolled bones with no names",
                        Mannequin.rig().rolled(0.7).renamed(name -> "Bone" + name.hashCode())));
    }

    @ParameterizedTest
    @MethodSource("exports")
    void unitsAxesAndNamesDoNotChangeTheRagdoll(RigFile export) throws IOException {
        Generated expected = mannequin();
        Generated actual = Generated.from(export, folder);
        assertThat(actual.nodes().keySet()).isEqualTo(expected.nodes().keySet());
        Blueprint other = actual.blueprint();
        Blueprint own = expected.blueprint();
        for (String part : expected.nodes().keySet()) {
            BodyPlan body = own.body(Stage.bone(part)).orElseThrow();
            BodyPlan alike = other.body(body.id()).orElseThrow();
            Bounds box = body.boundsOf(body.colliders().get(0));
            Bounds alikeBox = alike.boundsOf(alike.colliders().get(0));
            assertThat(alike.mass().mass()).as(part).isCloseTo(body.mass().mass(), withinPercentage(1));
            assertThat(alikeBox.min().distance(box.min()) + alikeBox.max().distance(box.max()))
                    .as(part)
                    .isLessThan(0.01 * box.size().length());
            assertThat(Stage.degreesBetween(alike.pose(), body.pose())).as(part).isLessThan(0.5);
            own.joint(body.id())
                    .ifPresent(joint -> Stream.of(JointAxis.values())
                            .forEach(axis -> assertThat(other.joint(body.id())
                                            .orElseThrow()
                                            .limit(axis)
                                            .max())
                                    .as(part)
                                    .isCloseTo(joint.limit(axis).max(), within(0.01))));
        }
    }

    @Test
    void fingersToesAndHelpersGetNoBodyUnlessAskedFor() throws IOException {
        Generated mannequin = mannequin();
        assertThat(mannequin.nodes().values())
                .contains("pelvis", "head", "hand_l", "calf_r")
                .doesNotContain("root", "thumb_01_l", "ball_l", "clavicle_l");
        assertThat(mannequin
                        .with(Ragdoll.INCLUDE, List.of("ball_l"))
                        .with(Ragdoll.EXCLUDE, List.of("hand_l"))
                        .nodes()
                        .values())
                .contains("ball_l")
                .doesNotContain("hand_l");
    }

    @Test
    void theMassIsSharedOutAsAPersonsIs() throws IOException {
        Generated mannequin = mannequin().with(Ragdoll.MASS, 80.0);
        ToDoubleFunction<String> massOf = parts -> mannequin.nodes().keySet().stream()
                .filter(part -> part.matches(parts))
                .mapToDouble(part -> mannequin.bone(part).get(RigidBody.MASS))
                .sum();
        assertThat(massOf.applyAsDouble(".*")).isCloseTo(80, within(0.02));
        assertThat(massOf.applyAsDouble("pelvis|spine|chest")).isBetween(0.35 * 80, 0.55 * 80);
        assertThat(massOf.applyAsDouble("left-(thigh|shin|foot)"))
                .isBetween(0.12 * 80, 0.2 * 80)
                .isEqualTo(massOf.applyAsDouble("right-(thigh|shin|foot)"));
    }

    @Test
    void generatedValuesAreShortEnoughToRead() throws IOException {
        Entity shin = mannequin().bone("left-shin");
        assertThat(List.of(
                        shin.get(RigidBody.MASS),
                        shin.get(Joint.FRICTION),
                        shin.get(Collider.RADIUS),
                        shin.get(Collider.HEIGHT)))
                .allSatisfy(value ->
                        assertThat(BigDecimal.valueOf(value).precision()).isLessThanOrEqualTo(4));
        assertThat(shin.get(Entity.POSITION).x()).isZero();
    }

    @Test
    void tuningSurvivesAnotherHeightAndAnotherModel() throws IOException {
        Generated mannequin = mannequin();
        Expansion expansion = Expansion.of(
                Scene.of(mannequin.doll()), mannequin.project().components(), SceneFile.in(mannequin.project()));
        Entity tuned = expansion
                .absorb(expansion.scene().update(Stage.bone("left-shin"), shin -> shin.with(RigidBody.MASS, 9.0)))
                .entity(Fall.DOLL);
        String other = Generated.from(
                        People.of(People.Style.MIXAMO, new Random(1)).file(), folder)
                .doll()
                .get(Ragdoll.MODEL);
        Entity shin = Generated.of(tuned.with(Ragdoll.HEIGHT, 1.2).with(Ragdoll.MODEL, other), mannequin.project())
                .bone("left-shin");
        assertThat(shin.get(Bone.NODE)).isEqualTo("mixamorig:LeftLeg");
        assertThat(shin.get(RigidBody.MASS)).isEqualTo(9);
    }
}
