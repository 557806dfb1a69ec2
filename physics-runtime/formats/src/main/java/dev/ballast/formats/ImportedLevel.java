package dev.ballast.formats;

import dev.ballast.asset.Assets;
import dev.ballast.formats.internal.exchange.Import;
import dev.ballast.formats.internal.exchange.Importer;
import dev.ballast.project.Project;
import dev.ballast.scene.Scene;
import java.io.IOException;
import java.util.List;

/** A glTF or OBJ model, a Tiled map or a R.U.B.E. export, read as a scene. It is immutable, and nothing is written. */
public final class ImportedLevel {
    private final Import read;

    private ImportedLevel(Import read) {
        this.read = read;
    }

    /**
     * Imports the file at an asset path. A map's tiles are 1 m wide.
     *
     * @throws IOException with a whole sentence for the user, which names the file and the cause
     * @throws InterruptedException if the thread is interrupted, which cancels the import
     */
    public static ImportedLevel read(String path, Assets assets) throws IOException, InterruptedException {
        return new ImportedLevel(Importer.of(assets).read(path));
    }

    /**
     * Does the same, with a scale for a Tiled map.
     *
     * @throws IllegalArgumentException if that is not from 0.001 to 1,000,000
     */
    public static ImportedLevel read(String path, Assets assets, double pixelsPerMetre)
            throws IOException, InterruptedException {
        return new ImportedLevel(
                Importer.of(assets).withPixelsPerMetre(pixelsPerMetre).read(path));
    }

    /** Returns the entities, all below one with the id {@code imported} and the file's name, and the physics settings that the file has. */
    public Scene scene() {
        return read.scene();
    }

    /** Returns a project that also has the assets which the import made, such as a map's tile images. */
    public Project addTo(Project project) {
        return project.withAssets(project.assets().withSource(read.over(project.assets())));
    }

    /** Returns a sentence for the user about each thing that was approximated or left out. */
    public List<String> notes() {
        return read.notes();
    }
}
