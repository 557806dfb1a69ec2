package dev.ballast.editor.drop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.backend.JointKind;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.blueprint.JointPlan;
import dev.ballast.component.Joint;
import dev.ballast.component.RigidBody;
import dev.ballast.component.Space2d;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Rotations;
import dev.ballast.project.Project;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.util.List;
import java.util.Map;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class KeptPosesTest {
    private static final Project PROJECT = Project.defaults();
    private static final Entity A =
            DropTest.box("a", 0, 1).with(RigidBody.COMPONENT).with(Entity.SCALE, new Vector3d(1, 2, 0.2));
    private static final Entity B = DropTest.box("b", 2, 1)
            .with(RigidBody.COMPONENT)
            .with(Entity.SCALE, new Vector3d(3, 1, 0.5))
            .with(Entity.ROTATION, Rotations.fromAngles(0, 0, 0.4));
    private static final Entity JOINT = Entity.of("joint")
            .with(Entity.POSITION, new Vector3d(1, 0.5, 0))
            .with(Joint.BODY2, "b")
            .with(Joint.AXIS, new Vector3d(1, 1, 0));

    @ParameterizedTest
    @EnumSource(JointKind.class)
    void aJointKeepsItsFramesOnItsBodiesWhereverItsEntityIs(JointKind kind) {
        for (Entity root : List.of(Entity.of("root"), Entity.of("root").with(Space2d.COMPONENT))) {
            for (String home : List.of("root", "a", "b")) {
                for (String first : List.of("", "a")) {
                    Scene scene = Scene.of(root.with(Entity.SCALE, new Vector3d(2)))
                            .add(A, "root")
                            .add(B, "root")
                            .add(JOINT.with(Joint.KIND, kind).with(Joint.BODY1, first), home);
                    double tilt = root.has(Space2d.COMPONENT) ? 0 : 1;
                    Pose a = Pose.of(new Vector3d(4, 1, tilt), Rotations.fromAngles(tilt, 2 * tilt, 0.5));
                    Pose b = Pose.of(new Vector3d(5, -1, 0), Rotations.fromAngles(-tilt, tilt, 2.5));
                    Blueprint before = Blueprint.of(scene, PROJECT);

                    Blueprint after = before.update(new KeptPoses(before).with(Map.of("a", a, "b", b)));

                    JointPlan was = before.joint("joint").orElseThrow();
                    JointPlan is = after.joint("joint").orElseThrow();
                    Pose base = first.isEmpty() ? Pose.IDENTITY : a;
                    String where = root + ", below " + home + ", from '" + first + "'";
                    assertThat(after.worldPose("b").isCloseTo(b, 1e-5))
                            .as(where)
                            .isTrue();
                    assertThat(is.frame1().position().distance(was.frame1().position())
                                    + is.frame2()
                                            .position()
                                            .distance(was.frame2().position()))
                            .as(where)
                            .isLessThan(1e-4);
                    assertThat(is.measure(base, b).position())
                            .as(where)
                            .isCloseTo(was.measure(base, b).position(), within(1e-4));
                    assertThat(is.measure(base, b).gap())
                            .as(where)
                            .isCloseTo(was.measure(base, b).gap(), within(1e-4));
                }
            }
        }
    }

    @Test
    void anAssemblyThatMovesAsOneTakesItsJointAlongAndWritesNoKey() {
        Entity hinge = JOINT.with(Joint.KIND, JointKind.REVOLUTE).with(Joint.BODY1, "a");
        Blueprint before = Blueprint.of(Scene.of(A, B, hinge), PROJECT);
        Pose motion = Pose.of(new Vector3d(3, 2, 1), Rotations.fromAngles(1, 2, 3));

        Scene after = new KeptPoses(before)
                .with(Map.of("a", motion.mul(before.worldPose("a")), "b", motion.mul(before.worldPose("b"))));

        assertThat(after.entity("joint").components()).containsExactlyElementsOf(hinge.components());
        assertThat(after.worldPose("joint").isCloseTo(motion.mul(before.worldPose("joint")), 1e-5))
                .isTrue();
    }

    @Test
    void aBodyBelowAMovedOneStaysWhereItIs() {
        Blueprint before = Blueprint.of(Scene.of(A.without(Entity.SCALE)).add(B, "a"), PROJECT);

        Scene after = new KeptPoses(before).with(Map.of("a", Pose.of(new Vector3d(7), Rotations.fromAngles(1, 0, 2))));

        assertThat(after.worldPose("b").isCloseTo(before.worldPose("b"), 1e-5)).isTrue();
    }
}
