package dev.ballast.formats.internal.exchange;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ballast.asset.Assets;
import dev.ballast.component.Collider;
import dev.ballast.component.Joint;
import dev.ballast.component.RigidBody;
import dev.ballast.component.internal.BuiltInComponents;
import dev.ballast.formats.internal.draft.Census;
import dev.ballast.formats.internal.draft.Draft;
import dev.ballast.formats.internal.input.Flaw;
import dev.ballast.formats.internal.input.JsonTree;
import dev.ballast.formats.internal.input.SourceText;
import dev.ballast.formats.internal.model.Model;
import dev.ballast.formats.internal.nodes.GltfImport;
import dev.ballast.formats.internal.obj.ObjImport;
import dev.ballast.formats.internal.rube.RubeReader;
import dev.ballast.formats.internal.tiled.TiledImport;
import dev.ballast.scene.Component;
import dev.ballast.scene.ComponentType;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Property;
import dev.ballast.scene.Scene;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.concurrent.CancellationException;
import java.util.function.DoubleConsumer;
import java.util.function.ToLongFunction;

/** Reads other tools' files as scenes. It is immutable. */
public final class Importer {
    private final Assets assets;
    private final OptionalDouble pixelsPerMetre;
    private final DoubleConsumer progress;

    private Importer(Assets assets, OptionalDouble pixelsPerMetre, DoubleConsumer progress) {
        this.assets = assets;
        this.pixelsPerMetre = pixelsPerMetre;
        this.progress = progress;
    }

    /** Returns an importer that reads these assets, and nothing else. */
    public static Importer of(Assets assets) {
        return new Importer(assets, OptionalDouble.empty(), done -> {});
    }

    /** Sets the scale of a Tiled map. Without it, a tile is 1 m wide. */
    public Importer withPixelsPerMetre(double pixels) {
        if (!(pixels >= 0.001 && pixels <= 1e6)) {
            throw new IllegalArgumentException("Pixels per metre must be from 0.001 to 1,000,000.");
        }
        return new Importer(assets, OptionalDouble.of(pixels), progress);
    }

    /** Has a listener told, on the importing thread, how much is done: from 0 to 1. */
    public Importer withProgress(DoubleConsumer listener) {
        return new Importer(assets, pixelsPerMetre, listener);
    }

    /**
     * Imports the file at an asset path. Interrupting the thread cancels it.
     *
     * @throws IOException with a whole sentence for the user, which names the file and the cause
     */
    public Import read(String path) throws IOException, InterruptedException {
        Draft draft = new Draft(path, assets, progress);
        try {
            readInto(draft);
            draft.reached(1);
        } catch (CancellationException e) {
            throw new InterruptedException();
        } catch (NoSuchFileException e) {
            throw new IOException("\"" + path + "\" cannot be imported: there is no such file.", e);
        } catch (Flaw | IOException e) {
            throw new IOException("\"" + path + "\" cannot be imported: " + e.getMessage(), e);
        } catch (OutOfMemoryError e) {
            throw new IOException(
                    "\"" + path + "\" cannot be imported: it needs more memory than Java has been given.", e);
        }
        draft.update(Draft.ROOT, root -> root.with(Imported.SOURCE, path));
        pixelsPerMetre.ifPresent(
                pixels -> draft.update(Draft.ROOT, root -> root.with(Imported.PIXELS_PER_METRE, pixels)));
        Scene scene = withoutDefaults(draft.scene());
        return new Import(
                Reimport.stamped(scene),
                draft.files(),
                draft.notes().sentences(),
                censusOf(scene).inWords());
    }

    /** Tells whether a glTF file says anything of physics, by its extensions or by its nodes' names. One that cannot be read does not. */
    public boolean hasPhysics(String path) {
        try {
            return Model.isGltf(path) && GltfImport.hasPhysics(path, assets);
        } catch (Flaw | IOException leftToWhoeverReadsIt) {
            return false;
        }
    }

    /** Tells whether a file is a Tiled map, for which {@link #withPixelsPerMetre} counts. */
    public boolean isMap(String path) {
        try {
            return path.matches("(?i).*\\.(tmx|tmj)")
                    || (path.matches("(?i).*\\.json")
                            && JsonTree.parse(textOf(path), "JSON").has("layers"));
        } catch (Flaw | IOException leftToWhoeverReadsIt) {
            return false;
        }
    }

    private static Scene withoutDefaults(Scene start) {
        Scene scene = start;
        for (Entity entity : start.entities()) {
            Entity plain = entity;
            for (Component component : entity.components()) {
                for (Property<?> key : BuiltInComponents.REGISTRY
                        .find(component.name())
                        .map(ComponentType::properties)
                        .orElse(List.of())) {
                    plain = component.isSet(key) && key.isDefault(component.data(key)) ? plain.without(key) : plain;
                }
            }
            scene = scene.replace(plain);
        }
        return scene;
    }

    private static Census censusOf(Scene scene) {
        List<Entity> entities = scene.entities();
        ToLongFunction<ComponentType> count =
                type -> entities.stream().filter(entity -> entity.has(type)).count();
        return new Census(
                count.applyAsLong(RigidBody.COMPONENT),
                count.applyAsLong(Collider.COMPONENT),
                count.applyAsLong(Joint.COMPONENT));
    }

    private void readInto(Draft draft) throws IOException {
        String ending =
                draft.path().substring(draft.path().lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
        switch (ending) {
            case "gltf", "glb" -> GltfImport.into(draft);
            case "obj" -> ObjImport.into(draft);
            case "tmx", "tsx", "tx", "xml" -> TiledImport.read(textOf(draft.path()), pixelsPerMetre, draft);
            case "tsj", "tj", "json", "tmj", "rube" -> readJson(JsonTree.parse(textOf(draft.path()), "JSON"), draft);
            default ->
                throw new Flaw(
                        "Ballast imports glTF, GLB, OBJ, Tiled maps and R.U.B.E. JSON. If it is a model, open it in Blender or the tool that made it, and export it as GLB with Y up.");
        }
    }

    private void readJson(ObjectNode json, Draft draft) throws IOException {
        if (TiledImport.recognises(json)) {
            TiledImport.read(json, pixelsPerMetre, draft);
            return;
        }
        if (json.has("metaworld")) {
            throw new Flaw("it is a scene of the R.U.B.E. editor. There, export it as raw info JSON, and import that.");
        }
        if (RubeReader.recognises(json)) {
            RubeReader.read(json, draft);
            return;
        }
        throw new Flaw(
                json.has("entities")
                        ? "it is a Ballast scene. Open " + draft.path() + " instead."
                        : "it is neither a Tiled map nor a R.U.B.E. export.");
    }

    private SourceText textOf(String path) throws IOException {
        try (InputStream in = assets.open(path)) {
            return SourceText.of(in);
        }
    }
}
