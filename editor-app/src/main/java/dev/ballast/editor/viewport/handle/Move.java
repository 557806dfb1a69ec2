package dev.ballast.editor.viewport.handle;

import dev.ballast.backend.BodyType;
import dev.ballast.blueprint.BodyPlan;
import dev.ballast.debug.DebugScene;
import dev.ballast.geometry.Pose;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Moves entities, none of which is below another, through the world from where they were shown. */
record Move(DebugScene shown, List<String> entities) {
    private static final double FARTHEST = 1e7;

    UnaryOperator<Scene> by(Vector3dc offset) {
        return start -> {
            Scene scene = start;
            for (String id : entities) {
                if (start.contains(id)) {
                    scene = shown.frame().isPresent() ? moveInPlay(scene, id, offset) : shift(scene, id, offset);
                }
            }
            return scene;
        };
    }

    /** A simulation puts an edited body where the scene says, so each body is first given its simulated pose. */
    private Scene moveInPlay(Scene start, String id, Vector3dc offset) {
        Vector3d asAuthored = shown.blueprint()
                .bodyOf(id)
                .filter(carrier -> !carrier.id().equals(id))
                .map(carrier ->
                        carrier.pose().rotate(shown.poseOf(carrier).inverse().rotate(offset)))
                .orElseGet(() -> new Vector3d(offset));
        Scene scene = shift(start, id, asAuthored);
        for (Entity entity : start.subtree(id)) {
            Optional<BodyPlan> body =
                    shown.blueprint().body(entity.id()).filter(plan -> plan.type() != BodyType.STATIC);
            if (body.isPresent()) {
                Pose live = shown.poseOf(body.get());
                scene = place(
                        scene, entity.id(), Pose.of(live.position().add(offset, new Vector3d()), live.rotation()));
            }
        }
        return scene;
    }

    private static Scene place(Scene scene, String id, Pose world) {
        Pose now = scene.worldPose(id);
        Quaterniond turn = now.rotation().conjugate(new Quaterniond()).mul(world.rotation());
        return shift(scene, id, world.position().sub(now.position(), new Vector3d()))
                .update(
                        id,
                        entity -> entity.with(
                                Entity.ROTATION,
                                entity.get(Entity.ROTATION)
                                        .mul(turn, new Quaterniond())
                                        .normalize()));
    }

    private static Scene shift(Scene scene, String id, Vector3dc offset) {
        Vector3d local = new Vector3d(offset);
        scene.parent(id)
                .ifPresent(parent ->
                        scene.worldMatrix(parent).invertAffine(new Matrix4d()).transformDirection(local));
        Vector3dc from = scene.entity(id).get(Entity.POSITION);
        Vector3d to = new Vector3d(from);
        for (int i = 0; i < 3; i++) {
            // Below a parent of no size the offset is not a number, and nothing moves.
            if (Math.abs(local.get(i)) > 1e-12) {
                double moved = Math.max(-FARTHEST, Math.min(FARTHEST, from.get(i) + local.get(i)));
                to.setComponent(i, Math.rint(moved * 1e8) / 1e8 + 0.0);
            }
        }
        return to.equals(from) ? scene : scene.update(id, entity -> entity.with(Entity.POSITION, to));
    }
}
