package dev.ballast.editor.viewport.joint;

import dev.ballast.backend.BodyType;
import dev.ballast.backend.JointKind;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.component.Joint;
import dev.ballast.debug.DebugScene;
import dev.ballast.editor.document.Document;
import dev.ballast.editor.edit.Insertion;
import dev.ballast.editor.edit.Spaces;
import dev.ballast.editor.viewport.handle.Transforms;
import dev.ballast.geometry.Dimension;
import dev.ballast.geometry.Pose;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A joint between things as they are shown.
 *
 * @param holder the body that holds the joint; nothing for the fixed world
 * @param hanging the body that hangs from it
 * @param anchor where the joint is, in the world
 * @param end where a distance joint's other end is, on the hanging body
 */
public record JointPlacement(
        JointPreset preset, Optional<String> holder, String hanging, Vector3dc anchor, Vector3dc end, Vector3dc axis) {
    /** Returns a joint between a body and another or the world. The first hangs from the second, unless only the second can move. */
    public static JointPlacement between(
            JointPreset preset,
            String first,
            Vector3dc point,
            Vector3dc axis,
            Optional<String> second,
            Vector3dc secondPoint,
            Blueprint blueprint) {
        return second.isPresent() && isDynamic(second.get(), blueprint) && !isDynamic(first, blueprint)
                ? new JointPlacement(preset, Optional.of(first), second.get(), point, secondPoint, axis)
                : new JointPlacement(
                        preset, second, first, preset.kind() == JointKind.DISTANCE ? secondPoint : point, point, axis);
    }

    private static boolean isDynamic(String body, Blueprint blueprint) {
        return blueprint
                .body(body)
                .filter(plan -> plan.type() == BodyType.DYNAMIC)
                .isPresent();
    }

    /** Adds joints beside the first one's hanging body, and selects them, in one undo step. */
    public static void insert(Document document, String label, List<JointPlacement> joints, DebugScene shown) {
        Optional<String> home =
                Spaces.beside(shown.blueprint().scene(), joints.get(0).hanging());
        Matrix4dc homeSpace = home.map(shown.blueprint().scene()::worldMatrix).orElseGet(Matrix4d::new);
        // The ids only have to differ from the bodies', as they are replaced.
        Scene parts = Scene.of(joints.stream()
                .map(joint ->
                        joint.toEntity(UUID.randomUUID().toString(), homeSpace.invertAffine(new Matrix4d()), shown))
                .toArray(Entity[]::new));
        Insertion.insert(document, label, parts, home.orElse(null), parts.children(null));
    }

    private Entity toEntity(String id, Matrix4dc toHome, DebugScene shown) {
        boolean flat = shown.blueprint().dimensionOf(hanging) == Dimension.TWO_D;
        Pose toAuthored = holder.map(body -> shown.blueprint()
                        .worldPose(body)
                        .mul(shown.worldPose(body).inverse()))
                .orElse(Pose.IDENTITY);
        JointKind kind = preset.kind();
        Entity joint = preset.entity(id, this, shown.blueprint())
                .with(Entity.POSITION, Transforms.tidy(toHome.transformPosition(toAuthored.transform(anchor))))
                .with(Joint.BODY2, hanging);
        joint = holder.isPresent() ? joint.with(Joint.BODY1, holder.get()) : joint;
        if (kind != JointKind.FIXED && kind != JointKind.DISTANCE && !(flat && kind == JointKind.REVOLUTE)) {
            joint = joint.with(
                    Joint.AXIS,
                    Transforms.tidy(
                            toHome.transformDirection(toAuthored.rotate(axis)).normalize()));
        }
        if (kind == JointKind.DISTANCE || shown.frame().isPresent()) {
            Matrix4d toHanging = Transforms.matrixOf(hanging, shown).invertAffine();
            joint = joint.with(
                    Joint.ANCHOR2,
                    Transforms.tidy(
                            toHanging.transformPosition(kind == JointKind.DISTANCE ? end : anchor, new Vector3d())));
        }
        // In play the bodies are not as placed, so the joint has to say how they meet.
        return shown.frame().isPresent() && kind != JointKind.DISTANCE
                ? joint.with(
                        Joint.REST_ROTATION,
                        holder.map(shown::worldPose)
                                .orElse(Pose.IDENTITY)
                                .inverse()
                                .mul(shown.worldPose(hanging))
                                .rotation())
                : joint;
    }
}
