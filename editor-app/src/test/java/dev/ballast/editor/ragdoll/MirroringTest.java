package dev.ballast.editor.ragdoll;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.backend.BodyType;
import dev.ballast.backend.JointAxis;
import dev.ballast.backend.JointKind;
import dev.ballast.component.Collider;
import dev.ballast.component.Joint;
import dev.ballast.component.RigidBody;
import dev.ballast.component.SixDof;
import dev.ballast.editor.document.Gesture;
import dev.ballast.geometry.Pose;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Interval;
import dev.ballast.scene.Overrides;
import dev.ballast.scene.Scene;
import dev.ballast.simulation.Frame;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class MirroringTest extends RagdollFixture {
    static Stream<Named<UnaryOperator<Entity>>> lopsidedJoints() {
        return Stream.of(
                Named.of(
                        "a twist into its limit",
                        arm -> motor(arm.with(Joint.TWIST_LIMITS, degrees(-10, 50)))
                                .withData("joint", "motorTarget", List.of(80, 0, 0))),
                Named.of(
                        "a target off every axis",
                        arm -> motor(arm.without(Joint.SWING_LIMIT))
                                .withData("joint", "motorTarget", List.of(15, -20, -30))),
                Named.of(
                        "a slanted hinge",
                        arm -> motor(arm.with(Joint.KIND, JointKind.REVOLUTE))
                                .with(Joint.AXIS, new Vector3d(1, 2, 3))
                                .with(Joint.LIMITS, degrees(-5, 25))
                                .withData("joint", "motorTarget", 60)),
                Named.of(
                        "a slider",
                        arm -> motor(arm.with(Joint.KIND, JointKind.PRISMATIC))
                                .with(Joint.LIMITS, new Interval(-0.02, 0.1))
                                .withData("joint", "motorTarget", 1)),
                Named.of(
                        "a weld at another rest",
                        arm -> arm.with(Joint.KIND, JointKind.FIXED)
                                .withData("joint", "restRotation", List.of(20, 30, -100))
                                .with(Joint.ANCHOR2, new Vector3d(0.02, -0.03, 0.01))),
                Named.of("six axes, each locked off centre", arm -> {
                    Entity locked = arm.with(Joint.KIND, JointKind.SIX_DOF);
                    for (JointAxis axis : JointAxis.values()) {
                        locked = locked.with(
                                SixDof.limit(axis), axis.isAngular() ? degrees(15, 15) : new Interval(0.05, 0.05));
                    }
                    return locked;
                }));
    }

    private static Entity motor(Entity bone) {
        return bone.with(Joint.MOTOR_MAX_FORCE, 200.0);
    }

    @ParameterizedTest
    @MethodSource("lopsidedJoints")
    void theOtherArmMovesAsItsMirrorImage(UnaryOperator<Entity> change) {
        document.edit("Hold", start -> {
            Scene scene = start.remove("bob");
            for (String bone : Ragdolls.bonesOf(start, "ann")) {
                scene = scene.update(
                        bone,
                        entity -> (bone.contains("arm") || bone.contains("hand")
                                        ? entity.with(RigidBody.GRAVITY_SCALE, 0.0)
                                        : entity.with(RigidBody.TYPE, BodyType.STATIC))
                                .with(Collider.COLLIDES_WITH, List.of()));
            }
            return scene;
        });
        Pose rest = document.scene().worldPose("ann/left-upper-arm");

        edit("ann/left-upper-arm", change);

        Frame frame = simulate(90);
        Pose left = frame.worldPose("ann/left-upper-arm");
        Pose right = frame.worldPose("ann/right-upper-arm");
        Vector3d probe = new Vector3d(0.2, 0.3, 0.1);
        assertThat(left.transform(probe).distance(rest.transform(probe))).isGreaterThan(0.03);
        assertThat(right.transform(probe.mul(-1, 1, 1, new Vector3d()))
                        .mul(-1, 1, 1)
                        .distance(left.transform(probe)))
                .isLessThan(0.005);
    }

    @Test
    void aDragIsMirroredAsItGoesAndUndoneAsOne() {
        Scene before = document.editable();
        Gesture drag = document.begin("Resize");
        drag.preview(scene -> scene.update(
                "ann/right-forearm",
                arm -> arm.with(Collider.OFFSET, new Vector3d(0.01, 0.2, 0.03))
                        .with(Collider.IGNORE, List.of("ann/left-thigh", "ann/head"))));

        assertThat(data("ann/left-forearm", Collider.OFFSET)).isEqualTo(List.of(-0.01, 0.2, 0.03));
        assertThat(entity("ann/left-forearm").get(Collider.IGNORE)).containsExactly("ann/right-thigh", "ann/head");
        assertThat(entity("bob").overrides().data()).isEmpty();
        drag.commit();
        document.undo();
        assertThat(document.editable()).isEqualTo(before);
    }

    @Test
    void aRevertIsMirrored() {
        set("ann/left-shin", RigidBody.MASS, 9.0);
        assertThat(entity("ann").overrides().data()).containsOnlyKeys("left-shin", "right-shin");

        document.edit("Revert", scene -> Overrides.revert(scene, "ann/right-shin", "rigidBody", "mass"));

        assertThat(entity("ann").overrides().data()).isEmpty();
    }

    @Test
    void bothSidesEditedAtOnceKeepWhatTheyWereGiven() {
        Vector3d offset = new Vector3d(0.1, 0, 0);
        document.edit(
                "Edit",
                scene -> scene.update("ann/left-hand", hand -> hand.with(Collider.OFFSET, offset))
                        .update("ann/right-hand", hand -> hand.with(Collider.OFFSET, offset)));

        assertThat(List.of(entity("ann/left-hand"), entity("ann/right-hand")))
                .allMatch(hand -> hand.get(Collider.OFFSET).equals(offset));
    }

    @Test
    void unlinkedSidesDifferUntilOneIsMirrored() {
        run("ragdoll-link", "ann");
        set("ann/left-shin", RigidBody.MASS, 9.0);
        assertThat(entity("ann").overrides().data()).containsOnlyKeys("left-shin");

        run("ragdoll-mirror", "ann/left-shin");

        assertThat(entity("ann").overrides().data())
                .containsEntry("right-shin", Map.of("components", Map.of("rigidBody", Map.of("mass", 9.0))));
    }

    @Test
    void aMistypedValueIsPassedOnAsItIs() {
        edit("ann/left-shin", shin -> shin.withData("collider", "offset", "up a bit"));

        assertThat(data("ann/right-shin", Collider.OFFSET)).isEqualTo("up a bit");
    }
}
