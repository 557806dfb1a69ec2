package dev.ballast.ragdoll.internal;

import dev.ballast.asset.Assets;
import dev.ballast.component.RigidBody;
import dev.ballast.formats.internal.model.Clip;
import dev.ballast.formats.internal.model.ModelNode;
import dev.ballast.scene.Scene;
import dev.ballast.scene.ValueType;
import java.io.IOException;

/** What an editor asks about a ragdoll, or a bone of one, in order to offer values for its keys. */
public final class RigLookups {
    public static final ValueType<String> NODE =
            ValueType.nameAmong((id, scene, assets) -> rigOf(id, scene, assets).model().nodes().stream()
                    .map(ModelNode::name)
                    .toList());
    public static final ValueType<String> CLIP = ValueType.nameAmong((id, scene, assets) ->
            rigOf(id, scene, assets).model().clips().stream().map(Clip::name).toList());

    private RigLookups() {}

    public static double height(String id, Scene scene, Assets assets) throws IOException {
        return Math.rint(rigOf(id, scene, assets).height() * 1000) / 1000;
    }

    public static double mass(String id, Scene scene, Assets assets) throws IOException {
        Scene bones = BoneGenerator.generate(scene.entity(id), assets);
        return Math.rint(bones.entities().stream()
                                .mapToDouble(bone -> bone.get(RigidBody.MASS))
                                .sum()
                        * 1000)
                / 1000;
    }

    private static Rig rigOf(String id, Scene scene, Assets assets) throws IOException {
        String owner =
                BoundRig.ownerOf(scene, id).orElseThrow(() -> new IOException("It is no ragdoll, and no part of one."));
        return Rig.of(scene.entity(owner), assets);
    }
}
