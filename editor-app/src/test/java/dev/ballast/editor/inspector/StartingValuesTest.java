package dev.ballast.editor.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.backend.JointKind;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.blueprint.JointPlan;
import dev.ballast.component.Collider;
import dev.ballast.component.Joint;
import dev.ballast.component.RigidBody;
import dev.ballast.geometry.Rotations;
import dev.ballast.project.Project;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Property;
import dev.ballast.scene.Scene;
import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class StartingValuesTest {
    private static final Entity FRAME = Entity.of("frame")
            .with(Collider.COMPONENT)
            .with(Entity.POSITION, new Vector3d(-1, 2, 0))
            .with(Entity.ROTATION, Rotations.fromAngles(0.3, 0.5, 0))
            .with(Entity.SCALE, new Vector3d(2));
    private static final Entity DOOR = Entity.of("door")
            .with(RigidBody.MASS, 24.0)
            .with(Collider.SIZE, new Vector3d(1, 2, 3))
            .with(Collider.OFFSET, new Vector3d(0.5, 0, 0))
            .with(Entity.POSITION, new Vector3d(3, 4, 0))
            .with(Entity.ROTATION, Rotations.fromAngles(0, 1, 0.2))
            .with(Entity.SCALE, new Vector3d(2, 1, 1));

    private static Blueprint joined(JointKind kind) {
        Entity joint = Entity.of("joint")
                .with(Joint.KIND, kind)
                .with(Joint.BODY1, "frame")
                .with(Joint.BODY2, "door");
        return Blueprint.of(Scene.of(FRAME, DOOR, joint), Project.defaults());
    }

    @ParameterizedTest
    @EnumSource(JointKind.class)
    void writingOutAJointsAnchorsAndRestRotationMovesNeitherFrame(JointKind kind) {
        Blueprint before = joined(kind);
        Scene scene = before.authored();
        for (Property<?> key : List.of(Joint.ANCHOR1, Joint.ANCHOR2, Joint.REST_ROTATION)) {
            scene = scene.update(
                    "joint", joint -> joint.withData("joint", key.key(), StartingValues.of(before, "joint", key)));
        }

        JointPlan was = before.joint("joint").orElseThrow();
        JointPlan is = before.update(scene).joint("joint").orElseThrow();
        assertThat(is.frame1().isCloseTo(was.frame1(), 1e-6)).isTrue();
        assertThat(is.frame2().isCloseTo(was.frame2(), 1e-6)).isTrue();
    }

    @Test
    void aBodyStartsFromTheDensityCentreAndInertiaThatItHas() {
        Blueprint blueprint = joined(JointKind.FIXED);

        // The scaled box is 2 × 2 × 3 m, and its moments are m(a² + b²)/12.
        assertThat(StartingValues.of(blueprint, "door", RigidBody.DENSITY)).isEqualTo(2.0);
        assertThat(StartingValues.of(blueprint, "door", RigidBody.CENTER_OF_MASS))
                .isEqualTo(List.of(0.5, 0.0, 0.0));
        assertThat(StartingValues.of(blueprint, "door", RigidBody.INERTIA)).isEqualTo(List.of(26.0, 26.0, 16.0));
    }

    @Test
    void limitsStartInTheUnitOfTheirJoint() {
        assertThat(StartingValues.of(joined(JointKind.REVOLUTE), "joint", Joint.LIMITS))
                .isEqualTo(List.of(-90.0, 90.0));
        assertThat(StartingValues.of(joined(JointKind.PRISMATIC), "joint", Joint.LIMITS))
                .isEqualTo(List.of(-1.0, 1.0));
        assertThat(StartingValues.of(joined(JointKind.DISTANCE), "joint", Joint.LIMITS))
                .isEqualTo(List.of(0.0, 5.0));
    }

    @Test
    void whatCannotBeWorkedOutStartsFromTheDeclaration() {
        Blueprint shapeless = Blueprint.of(Scene.of(Entity.of("body").with(RigidBody.COMPONENT)), Project.defaults());

        assertThat(StartingValues.of(shapeless, "body", RigidBody.DENSITY)).isEqualTo(1000.0);
        assertThat(StartingValues.of(shapeless, "nobody", Joint.ANCHOR2)).isEqualTo(Joint.ANCHOR2.defaultData());
    }
}
