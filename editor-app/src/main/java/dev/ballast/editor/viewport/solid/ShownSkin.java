package dev.ballast.editor.viewport.solid;

import dev.ballast.debug.DebugScene;
import dev.ballast.formats.internal.model.Model;
import dev.ballast.geometry.Pose;
import dev.ballast.ragdoll.internal.BoundRig;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;

/** A ragdoll's model, bent to where its bones are. It holds for as long as the ragdoll is not edited. */
public final class ShownSkin {
    private final BoundRig puppet;
    private final List<String> bones;
    private final List<Matrix4d> rest;
    private Map<String, Pose> bodies = Map.of();
    private List<? extends Matrix4dc> modelPose = List.of();
    private @Nullable SkinShape shape;

    ShownSkin(BoundRig puppet) {
        this.puppet = puppet;
        bones = puppet.bones();
        rest = model().restPose();
    }

    public String id() {
        return puppet.id();
    }

    public Model model() {
        return puppet.rig().model();
    }

    /** Returns its present shape, which is the same object until a bone has moved. */
    public SkinShape shape() {
        if (shape == null) {
            shape = new SkinShape(
                    model(), puppet.skinPose(bone -> Objects.requireNonNull(bodies.get(bone)), modelPose));
        }
        return shape;
    }

    List<String> bones() {
        return bones;
    }

    void follow(DebugScene shown, Posing posing) {
        Map<String, Pose> now = bones.stream().collect(Collectors.toMap(bone -> bone, shown::worldPose));
        List<? extends Matrix4dc> wanted = posing.ragdoll().equals(id())
                ? posing.modelPose()
                : shown.frame().isPresent() ? puppet.modelPoseIn(shown.frame().get()) : rest;
        if (!now.equals(bodies) || !wanted.equals(modelPose)) {
            bodies = now;
            modelPose = wanted;
            shape = null;
        }
    }

    List<String> bonesByNode() {
        return puppet.bonesByNode();
    }
}
