package dev.ballast.formats.internal.exchange;

import dev.ballast.asset.AssetSource;
import dev.ballast.asset.Assets;
import dev.ballast.formats.internal.draft.Notes;
import dev.ballast.scene.Scene;
import java.io.ByteArrayInputStream;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Another tool's file as a scene. Nothing has been written yet. */
public final class Import {
    private final Scene scene;
    private final Map<String, byte[]> files;
    private final List<String> notes;
    private final String contents;

    Import(Scene scene, Map<String, byte[]> files, List<String> notes, String contents) {
        this.contents = contents;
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

    /** Returns what the file held, such as "3 bodies, 4 colliders and 1 joint". */
    public String contents() {
        return contents;
    }

    /** Returns it with its scene edited, as when the assets that it names have been copied to other paths. */
    public Import withScene(Scene edited) {
        return new Import(edited, files, notes, contents);
    }

    /**
     * Returns it merged into a scene that holds an earlier import of its file, whose root is one of {@link Imported#from}. Values that the
     * user has not changed follow the file; all else stays, the scene's settings too. The notes also tell what came and went.
     */
    public Import updating(Scene earlier, String root) {
        Notes changes = new Notes();
        Scene merged = new Reimport(earlier, root, scene, changes).merged();
        return new Import(
                merged,
                files,
                Stream.concat(changes.sentences().stream(), notes.stream()).toList(),
                contents);
    }
}
