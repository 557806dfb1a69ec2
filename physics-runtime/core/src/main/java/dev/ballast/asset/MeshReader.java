package dev.ballast.asset;

import dev.ballast.geometry.TriangleMesh;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.ServiceLoader;

/** Reads one format of model files. It is found by {@link ServiceLoader}. */
public interface MeshReader {
    /** Returns the file endings that it reads, in lower case and without the dot. */
    List<String> extensions();

    /** Reads all of a model's triangles, in the file's own units. A failure's message gives the line and the cause. */
    TriangleMesh read(InputStream in) throws IOException;

    /** Does the same for an asset. A format whose files name other files, or whose meshes can be named, overrides this. */
    default TriangleMesh read(String path, Assets assets) throws IOException {
        if (!Assets.fileOf(path).equals(path)) {
            throw new IOException("files of its kind are read whole. Leave out the # and the name after it.");
        }
        try (InputStream in = assets.open(path)) {
            return read(in);
        }
    }
}
