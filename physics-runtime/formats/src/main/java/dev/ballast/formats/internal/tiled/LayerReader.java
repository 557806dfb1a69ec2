package dev.ballast.formats.internal.tiled;

import dev.ballast.formats.internal.draft.Draft;
import dev.ballast.formats.internal.input.Flaw;
import dev.ballast.scene.Data;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.util.AffineTransformation;

/** Reads the layers of a map. */
final class LayerReader {
    private final Fields map;
    private final Draft draft;
    private final MapFiles files;
    private final Tilesets tilesets;
    private final LayerData data;

    private LayerReader(Fields map, Draft draft) {
        this.map = map;
        this.draft = draft;
        files = new MapFiles(draft);
        tilesets = new Tilesets(map.list("tilesets"), draft.path(), files);
        data = new LayerData(() -> draft.reached(0.1));
    }

    static List<Layer> read(Fields map, Draft draft) {
        Layer whole = new Layer(
                "",
                "",
                new Coordinate(),
                true,
                Tint.NONE,
                Role.NONE,
                Traits.of(map, draft.notes()),
                new Layer.Group(List.of()));
        return new LayerReader(map, draft).layersOf(map, whole);
    }

    private List<Layer> layersOf(Fields group, Layer above) {
        List<Layer> layers = new ArrayList<>();
        for (Fields layer : group.list("layers")) {
            layers.add(layer(layer.calledBy("the layer " + Data.describe(layer.text("name"))), above));
        }
        return layers;
    }

    private Layer layer(Fields fields, Layer above) {
        String name = fields.text("name");
        if (fields.number("parallaxx", 1) != 1 || fields.number("parallaxy", 1) != 1) {
            draft.notes().add("Parallax was left out.", name);
        }
        if (fields.has("mode") && !fields.text("mode").equals("normal")) {
            draft.notes().add("Blend modes were left out.", name);
        }
        // Before offsets, an image layer had a position.
        boolean placed = fields.text("type").equals("imagelayer");
        Layer bare = new Layer(
                fields.whole("id", 0) > 0 ? fields.text("id") : name,
                name,
                new Coordinate(
                        fields.number("offsetx", placed ? fields.number("x", 0) : 0),
                        fields.number("offsety", placed ? fields.number("y", 0) : 0)),
                above.visible() && fields.flag("visible", true),
                above.tint()
                        .times(Tint.of(fields.argb("tintcolor").orElse(0xffffffff)))
                        .faded(fields.number("opacity", 1)),
                Role.of(fields.text("class")).or(Role.of(name)).or(above.role()),
                above.traits().under(Traits.of(fields, draft.notes())),
                above.content());
        return new Layer(
                bare.id(),
                name,
                bare.offset(),
                bare.visible(),
                bare.tint(),
                bare.role(),
                bare.traits(),
                contentOf(fields, bare));
    }

    private Layer.Content contentOf(Fields fields, Layer layer) {
        return switch (fields.text("type")) {
            case "tilelayer" -> tilesOf(fields);
            case "objectgroup" -> objectsOf(fields);
            case "group" -> new Layer.Group(layersOf(fields, layer));
            case "imagelayer" -> {
                if (fields.flag("repeatx", false) || fields.flag("repeaty", false)) {
                    draft.notes().add("Repeating images are shown once.", layer.name());
                }
                yield new Layer.Backdrop(files.images().of(fields, draft.path()));
            }
            default -> {
                draft.notes().add("Layers of an unknown type were left empty.", layer.name());
                yield new Layer.Group(List.of());
            }
        };
    }

    private Layer.Tiles tilesOf(Fields layer) {
        List<LayerData.Chunk> chunks = data.of(layer, map);
        Set<Integer> seen = new HashSet<>();
        Map<Integer, Stamp> stamps = new LinkedHashMap<>();
        for (LayerData.Chunk chunk : chunks) {
            for (int gid : chunk.gids()) {
                if (gid != 0 && seen.add(gid)) {
                    draft.reached(0.1);
                    if (seen.size() > 100_000) {
                        throw new Flaw(layer.owner() + " has more than the limit of 100,000 different tiles.");
                    }
                    tilesets.stamp(gid).ifPresent(stamp -> stamps.put(gid, stamp));
                }
            }
        }
        return new Layer.Tiles(chunks, stamps);
    }

    private Layer.Things objectsOf(Fields layer) {
        ObjectReader reader = new ObjectReader(files, draft.notes());
        List<MapObject> objects = new ArrayList<>();
        for (Fields object : layer.list("objects")) {
            draft.reached(0.1);
            objects.add(reader.read(object, draft.path(), Optional.of(tilesets)));
        }
        if (!layer.text("draworder").equals("index")) {
            AffineTransformation projection = Grid.of(map).projection();
            objects.sort(Comparator.comparingDouble(object -> Areas.moved(object.position(), projection).y));
        }
        return new Layer.Things(objects);
    }
}
