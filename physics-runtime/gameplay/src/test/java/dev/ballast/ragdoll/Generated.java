package dev.ballast.ragdoll;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.backend.JointAxis;
import dev.ballast.backend.JointKind;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.blueprint.JointPlan;
import dev.ballast.component.Collider;
import dev.ballast.component.Joint;
import dev.ballast.geometry.Pose;
import dev.ballast.project.Project;
import dev.ballast.ragdoll.mannequin.RigFile;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Property;
import dev.ballast.scene.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import org.joml.Vector3d;

/** The bones that a rig gets, with the project that holds its file. */
record Generated(Entity doll, Project project, Scene scene) {
    static Generated from(RigFile rig, Path folder) throws IOException {
        Path file = rig.writeTo(Files.createTempFile(folder, "rig", ".glb"));
        return of(
                Entity.of(Fall.DOLL).with(Ragdoll.MODEL, file.getFileName().toString()),
                Project.defaults().withRoot(folder));
    }

    static Generated of(Entity doll, Project project) {
        Blueprint blueprint = Blueprint.of(Fall.stage(doll), project);
        assertThat(blueprint.problems()).isEmpty();
        return new Generated(doll, project, blueprint.scene());
    }

    <T> Generated with(Property<T> property, T value) {
        return of(doll.with(property, value), project);
    }

    Blueprint blueprint() {
        return Blueprint.of(Fall.stage(doll), project);
    }

    /** Returns the model's node for each body part. */
    Map<String, String> nodes() {
        return scene.subtree(Fall.DOLL).stream()
                .skip(1)
                .collect(Collectors.toMap(bone -> bone.get(Bone.PART), bone -> bone.get(Bone.NODE)));
    }

    Entity bone(String part) {
        return scene.entity(Stage.bone(part));
    }

    Fall fall(String engine) {
        return new Fall(doll, project, engine);
    }

    /** Returns where the middle of a bone's body goes when its hinge bends to the limit, against where it was. */
    Vector3d foldOf(String part) {
        Blueprint blueprint = blueprint();
        JointPlan hinge = blueprint.joint(Stage.bone(part)).orElseThrow();
        Entity bone = bone(part);
        assertThat(bone.get(Joint.KIND)).isEqualTo(JointKind.REVOLUTE);
        assertThat(hinge.limit(JointAxis.ANGULAR_X).max()).isGreaterThan(Math.toRadians(100));
        Pose pose = blueprint.worldPose(bone.id());
        return pose.rotate(bone.get(Joint.AXIS))
                .cross(pose.rotate(bone.get(Collider.OFFSET)))
                .normalize();
    }
}
