package dev.ballast.editor.files;

import dev.ballast.asset.AssetSource;
import dev.ballast.asset.Assets;
import dev.ballast.geometry.TriangleMesh;
import java.io.IOException;
import java.nio.file.Path;
import org.joml.Vector3dc;

/** A model that has been read, and is about to be added to a scene. Its size is in its own units and axes. */
public record ModelFile(Path file, int triangles, Vector3dc size) {
    /** Reads a model; for a format that Ballast does not read, the failure says how to convert it. */
    static ModelFile read(Path file) throws IOException {
        return of(
                file,
                Assets.from(AssetSource.folder(SceneLocation.folderOf(file))).mesh(SceneLocation.nameOf(file)));
    }

    static ModelFile of(Path file, TriangleMesh mesh) {
        return new ModelFile(file, mesh.triangleCount(), mesh.bounds().size());
    }

    public String name() {
        return SceneLocation.nameOf(file);
    }
}
