package dev.ballast.transfer;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.formats.internal.exchange.Export;
import dev.ballast.formats.internal.exchange.GltfPreset;
import dev.ballast.formats.internal.model.Model;
import dev.ballast.formats.internal.model.WornModel;
import dev.ballast.ragdoll.internal.BoundRig;

/** Exports a scene with what only the gameplay module knows of it. */
public final class SceneExport {
    private SceneExport() {}

    /**
     * Returns the 3D world as a GLB file, with its ragdolls' skins.
     *
     * @throws IllegalArgumentException with a whole sentence for the user, if there is nothing in 3D
     */
    public static Export glb(Blueprint blueprint, GltfPreset preset) {
        return Export.glb(
                blueprint,
                preset,
                blueprint.scene().entities().stream()
                        .flatMap(entity -> BoundRig.of(blueprint, entity.id()).stream())
                        .map(SceneExport::skinOf)
                        .toList());
    }

    private static WornModel skinOf(BoundRig puppet) {
        Model model = puppet.rig().model();
        return WornModel.of(
                puppet.id(),
                model,
                puppet.skinPose(
                        bone -> puppet.blueprint().body(bone).orElseThrow().pose(), model.restPose()),
                puppet.bonesByNode());
    }
}
