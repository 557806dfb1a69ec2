package dev.ballast.formats.internal.mesh;

import dev.ballast.asset.AssetSource;
import dev.ballast.asset.Assets;
import dev.ballast.asset.MeshReader;
import dev.ballast.formats.internal.model.Model;
import dev.ballast.geometry.TriangleMesh;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;

/** Reads all of a glTF model's triangles as one mesh, in its rest pose. */
public final class GltfMeshReader implements MeshReader {
    @Override
    public List<String> extensions() {
        return List.of("glb", "gltf");
    }

    @Override
    public TriangleMesh read(InputStream in) throws IOException {
        String name = "model";
        return read(
                name,
                Assets.from(path -> path.equals(name) ? in : AssetSource.none().open(path), List.of()));
    }

    @Override
    public TriangleMesh read(String path, Assets assets) throws IOException {
        Model model = Model.read(path, assets);
        if (model.surfaces().isEmpty()) {
            throw new IOException("its scene has no triangles.");
        }
        return model.toMesh();
    }
}
