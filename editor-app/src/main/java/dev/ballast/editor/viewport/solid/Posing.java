package dev.ballast.editor.viewport.solid;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.editor.workspace.PosePreview;
import dev.ballast.formats.internal.model.Model;
import dev.ballast.geometry.Pose;
import dev.ballast.ragdoll.internal.BoundRig;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.joml.Matrix4d;

/** Bodies that are shown away from where they are authored while nothing plays: a ragdoll in a pose of a clip, or those of a room. */
public record Posing(String ragdoll, List<Matrix4d> modelPose, Map<String, Pose> bodies, Set<String> marked) {
    public static final Posing NONE = new Posing("", List.of(), Map.of(), Set.of());

    public static Posing of(Map<String, Pose> bodies) {
        return new Posing("", List.of(), bodies, Set.of());
    }

    public static Posing of(PosePreview.Still still, Blueprint blueprint) {
        return blueprint
                .scene()
                .find(still.ragdoll())
                .flatMap(owner -> BoundRig.of(blueprint, owner.id()))
                .map(puppet -> {
                    Model model = puppet.rig().model();
                    List<Matrix4d> pose = model.clips().stream()
                            .filter(clip -> clip.name().equals(still.clip()))
                            .findFirst()
                            .map(clip -> model.poseAt(clip, still.seconds()))
                            .orElseGet(model::restPose);
                    return new Posing(puppet.id(), pose, puppet.bodiesIn(pose), still.marked());
                })
                .orElse(NONE);
    }
}
