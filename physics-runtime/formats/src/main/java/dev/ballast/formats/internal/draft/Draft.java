package dev.ballast.formats.internal.draft;

import dev.ballast.asset.Assets;
import dev.ballast.formats.internal.input.Flaw;
import dev.ballast.formats.internal.input.UniqueNames;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Property;
import dev.ballast.scene.Scene;
import dev.ballast.scene.internal.SizeLimits;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.DoubleConsumer;
import java.util.function.UnaryOperator;

/** An import in the making. A reader adds entities below its root, and throws a {@link Flaw} for a file that it cannot use. */
public final class Draft {
    /** The id of the entity that holds all others. No reader can claim it. */
    public static final String ROOT = "imported";

    /** The name of the component in which that entity keeps where it came from. */
    public static final String RECORD = "imported";

    private final String path;
    private final Assets assets;
    private final DoubleConsumer progress;
    private final Notes notes = new Notes();
    private final Map<String, byte[]> files = new LinkedHashMap<>();
    private final UniqueNames ids = new UniqueNames("Entity");
    private Scene scene;

    public Draft(String path, Assets assets, DoubleConsumer progress) {
        this.path = path;
        this.assets = assets;
        this.progress = progress;
        scene = Scene.of(Entity.of(ids.claim(ROOT)).with(Entity.NAME, path.substring(path.lastIndexOf('/') + 1)));
    }

    /** Returns the asset path of the file that is being imported. */
    public String path() {
        return path;
    }

    public Assets assets() {
        return assets;
    }

    public Notes notes() {
        return notes;
    }

    public Scene scene() {
        return scene;
    }

    public Map<String, byte[]> files() {
        return files;
    }

    /**
     * Says how much is done, from 0 to 1. A reader calls it in every long loop, as this is where it is cancelled.
     *
     * @throws CancellationException if the thread has been interrupted
     */
    public void reached(double done) {
        if (Thread.interrupted()) {
            throw new CancellationException();
        }
        progress.accept(done);
    }

    /** Returns a free id like the wanted one. A later import finds an entity again by it, so want what survives edits of the file. */
    public String claim(String wanted) {
        return ids.claim(wanted.replaceAll("[/\\p{Cntrl}]", "_").strip());
    }

    /** Adds an entity whose id was claimed. */
    public void add(Entity entity, String parent) {
        if (scene.size() >= SizeLimits.MAX_ENTITIES) {
            throw Flaw.tooManyEntities();
        }
        if (scene.path(parent).size() >= SizeLimits.MAX_DEPTH) {
            throw new Flaw("it is nested deeper than the limit of " + SizeLimits.MAX_DEPTH + ".");
        }
        scene = scene.add(entity, parent);
    }

    public void update(String id, UnaryOperator<Entity> edit) {
        scene = scene.update(id, edit);
    }

    /** Sets one of the scene's own physics settings. */
    public <T> void set(Property<T> setting, T value) {
        scene = scene.withSettings(scene.settings().with(setting, value));
    }

    /** Adds an asset that the import makes, and returns its path: the file's own with another ending, such as ".tiles.glb". */
    public String addFile(String ending, byte[] bytes) {
        String place = path.replaceFirst("\\.[^./]*$", "") + ending;
        files.put(place, bytes);
        return place;
    }
}
