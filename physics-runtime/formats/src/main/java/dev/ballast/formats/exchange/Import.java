package dev.ballast.formats.exchange;

import dev.ballast.asset.AssetSource;
import dev.ballast.asset.Assets;
import dev.ballast.scene.Scene;
import java.io.ByteArrayInputStream;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Another tool's file as a scene. Nothing has been written yet. */
public final class Import {
    private final Scene scene;
    private final Map<String, byte[]> files;
    private final List<String> notes;

    Import(Scene scene, Map<String, byte[]> files, List<String> notes) {
        this.scene = scene;
        this.files = files;
        this.notes = notes;
    }

    /** Returns the entities, all below one that is named after the file, and the physics settings that the file has. */
    public Scene scene() {
        return scene;
    }

    /** Returns the paths of the assets that the import made, such as a map's tile images. The scene needs them stored. */
    public Set<String> madeAssets() {
        return Collections.unmodifiableSet(files.keySet());
    }

    /** Returns a source that has the made assets, and takes all others from the given ones. */
    public AssetSource over(Assets others) {
        return path -> {
            byte[] made = files.get(path);
            return made == null ? others.open(path) : new ByteArrayInputStream(made);
        };
    }

    /** Returns a sentence for the user about each thing that was approximated or left out. */
    public List<String> notes() {
        return notes;
    }
}
