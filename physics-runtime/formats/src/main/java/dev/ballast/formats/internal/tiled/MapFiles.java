package dev.ballast.formats.internal.tiled;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ballast.formats.internal.draft.Draft;
import dev.ballast.formats.internal.draft.Notes;
import dev.ballast.formats.internal.input.Flaw;
import dev.ballast.formats.internal.input.JsonTree;
import dev.ballast.formats.internal.input.SourceText;
import dev.ballast.formats.internal.input.Sources;
import dev.ballast.scene.Data;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;

/** The tilesets and templates that a map names. Each is read once, and may be XML or JSON whatever its name. */
final class MapFiles {
    private final Draft draft;
    private final Images images;
    private final Map<String, ObjectNode> trees = new HashMap<>();
    private final Map<String, Tileset> tilesets = new HashMap<>();

    MapFiles(Draft draft) {
        this.draft = draft;
        images = new Images(draft);
    }

    static ObjectNode parse(SourceText text, Draft draft) throws IOException {
        return text.opensWith('<') ? TmxTree.parse(text, () -> draft.reached(0)) : JsonTree.parse(text, "a Tiled file");
    }

    /** Returns "map", "tileset", "template" or something else. Old JSON files do not say. */
    static String sortOf(JsonNode tree) {
        return tree.has("type")
                ? tree.path("type").asText()
                : !tree.has("tilewidth") ? "" : tree.has("layers") ? "map" : "tileset";
    }

    Notes notes() {
        return draft.notes();
    }

    Images images() {
        return images;
    }

    Fields read(String path, String sort) {
        ObjectNode tree = trees.computeIfAbsent(path, this::load);
        if (!sortOf(tree).equals(sort)) {
            throw new Flaw("it names \"" + path + "\" as a " + sort + ", which that file is not.");
        }
        return new Fields(tree, "the " + sort + " \"" + path + "\"");
    }

    /** Returns the tileset that an entry in the file at a path holds or names. */
    Tileset tileset(Fields entry, String path) {
        if (!entry.has("source")) {
            return tilesets.computeIfAbsent(
                    path + "#" + entry.text("firstgid"),
                    key -> new Tileset(
                            entry.calledBy("the tileset " + Data.describe(entry.text("name"))), key, path, this));
        }
        return tilesets.computeIfAbsent(
                Sources.resolve(path, entry.text("source")),
                source -> new Tileset(read(source, "tileset"), source, source, this));
    }

    private ObjectNode load(String path) {
        byte[] bytes = Sources.needed(path, draft.assets());
        try {
            return parse(SourceText.of(new ByteArrayInputStream(bytes)), draft);
        } catch (IOException | Flaw e) {
            throw new Flaw("it needs the file \"" + path + "\", which cannot be read: " + e.getMessage());
        }
    }
}
