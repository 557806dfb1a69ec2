package dev.ballast.editor.files;

import dev.ballast.asset.AssetSource;
import dev.ballast.asset.Assets;
import dev.ballast.geometry.TriangleMesh;
import dev.ballast.ragdoll.internal.Rig;
import dev.ballast.transfer.AssetPaths;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.joml.Vector3dc;

/**
 * A model that has been read, and is about to be added to a scene. Its size is in its own units and axes.
 *
 * @param whyNoRagdoll what keeps it from being a ragdoll, as a sentence for the user
 */
public record ModelFile(Path file, int triangles, Vector3dc size, Optional<String> whyNoRagdoll) {
    /** Reads a model; for a format that Ballast does not read, the failure says how to convert it. */
    static ModelFile read(Path file, Optional<Path> project) throws IOException {
        // One within the project may name files anywhere in it.
        Path root = project.filter(file::startsWith).orElse(SceneLocation.folderOf(file));
        return read(file, AssetPaths.of(root, file), Assets.from(AssetSource.folder(root)));
    }

    static ModelFile read(Path file, String assetPath, Assets assets) throws IOException {
        TriangleMesh mesh = assets.mesh(assetPath);
        return new ModelFile(file, mesh.triangleCount(), mesh.bounds().size(), whyNoRagdoll(assetPath, assets));
    }

    public String name() {
        return SceneLocation.nameOf(file);
    }

    private static Optional<String> whyNoRagdoll(String assetPath, Assets assets) {
        try {
            Rig.of(ModelPlacement.RAGDOLL.entity(assetPath), assets);
            return Optional.empty();
        } catch (IOException e) {
            return Optional.of(String.valueOf(e.getMessage()));
        }
    }
}
