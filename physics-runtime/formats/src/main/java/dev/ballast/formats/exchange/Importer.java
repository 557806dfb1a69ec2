package dev.ballast.formats.exchange;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ballast.asset.Assets;
import dev.ballast.formats.internal.draft.Draft;
import dev.ballast.formats.internal.input.Flaw;
import dev.ballast.formats.internal.input.JsonTree;
import dev.ballast.formats.internal.input.Sources;
import dev.ballast.formats.internal.rube.RubeReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.NoSuchFileException;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.concurrent.CancellationException;
import java.util.function.DoubleConsumer;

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
        return new Import(draft.scene(), draft.files(), draft.notes().sentences());
    }

    private void readInto(Draft draft) throws IOException {
        String ending =
                draft.path().substring(draft.path().lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
        switch (ending) {
            case "json", "tmj", "rube" -> readJson(JsonTree.parse(textOf(draft.path()), "JSON"), draft);
            default ->
                throw new Flaw(
                        "Ballast imports glTF, GLB, OBJ, Tiled maps and R.U.B.E. JSON, and this is none of them.");
        }
    }

    private void readJson(ObjectNode json, Draft draft) throws IOException {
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

    private String textOf(String path) throws IOException {
        try (InputStream in = assets.open(path)) {
            return Sources.textOf(Sources.bytesOf(in));
        }
    }
}
