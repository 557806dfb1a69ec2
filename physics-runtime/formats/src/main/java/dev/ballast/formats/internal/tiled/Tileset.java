package dev.ballast.formats.internal.tiled;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ballast.formats.internal.draft.Notes;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.util.AffineTransformation;

/** A sheet of tiles, or a collection of images. A tile is read when it is first used. */
final class Tileset {
    private final Fields fields;
    private final String key;
    private final String path;
    private final MapFiles files;
    private final Map<String, Fields> described = new HashMap<>();
    private final Map<Integer, Optional<Tile>> tiles = new HashMap<>();

    Tileset(Fields fields, String key, String path, MapFiles files) {
        this.fields = fields;
        this.key = key;
        this.path = path;
        this.files = files;
        if (fields.json().path("tiles").isObject()) {
            // As JSON had them before Tiled 1.2.
            fields.json()
                    .path("tiles")
                    .fieldNames()
                    .forEachRemaining(
                            id -> described.put(id, fields.part("tiles").part(id)));
        } else {
            fields.list("tiles").forEach(tile -> described.put(Integer.toString(tile.whole("id", 0)), tile));
        }
    }

    Optional<Tile> tile(int id) {
        return tiles.computeIfAbsent(id, this::read);
    }

    String name() {
        return fields.text("name");
    }

    Coordinate offset() {
        return new Coordinate(
                fields.part("tileoffset").number("x", 0),
                fields.part("tileoffset").number("y", 0));
    }

    boolean fillsCells() {
        return fields.text("tilerendersize").equals("grid");
    }

    boolean keepsAspect() {
        return fields.text("fillmode").equals("preserve-aspect-fit");
    }

    /** Returns the point of a tile object that its position stands for, as shares of its size from its top left. */
    Coordinate anchorOn(Grid grid) {
        String side = fields.text("objectalignment");
        if (side.isEmpty() || side.equals("unspecified")) {
            side = grid.layout() == Grid.Layout.ISOMETRIC ? "bottom" : "bottomleft";
        }
        return new Coordinate(
                side.endsWith("left") ? 0 : side.endsWith("right") ? 1 : 0.5,
                side.startsWith("top") ? 0 : side.startsWith("bottom") ? 1 : 0.5);
    }

    private Optional<Tile> read(int id) {
        Fields own = described.getOrDefault(Integer.toString(id), fields.part("no such tile"));
        if (Images.isNamedBy(fields)) {
            int count = fields.whole("tilecount", 0);
            return count > 0 && id >= count && own.json().isMissingNode()
                    ? Optional.empty()
                    : Optional.of(fromSheet(id, own));
        }
        if (own.json().isMissingNode()) {
            return Optional.empty();
        }
        Optional<BufferedImage> image = files.images().of(own, path);
        int width = sideOf(own, "width", image.map(BufferedImage::getWidth));
        int height = sideOf(own, "height", image.map(BufferedImage::getHeight));
        return Optional.of(tile(
                id,
                own,
                width,
                height,
                image.flatMap(whole -> cut(whole, own.whole("x", 0), own.whole("y", 0), width, height))));
    }

    private int sideOf(Fields tile, String side, Optional<Integer> ofImage) {
        return tile.whole(side, 0) > 0
                ? tile.positive(side)
                : ofImage.orElseGet(() -> tile.whole("image" + side, 0) > 0
                        ? tile.positive("image" + side)
                        : fields.positive("tile" + side));
    }

    private Tile fromSheet(int id, Fields own) {
        int width = fields.positive("tilewidth");
        int height = fields.positive("tileheight");
        long margin = fields.whole("margin", 0);
        long spacing = Math.max(0, fields.whole("spacing", 0));
        return tile(id, own, width, height, files.images().of(fields, path).flatMap(sheet -> {
            long columns = Math.max(1, (sheet.getWidth() - margin + spacing) / (width + spacing));
            return cut(
                    sheet,
                    margin + id % columns * (width + spacing),
                    margin + id / columns * (height + spacing),
                    width,
                    height);
        }));
    }

    private Optional<BufferedImage> cut(BufferedImage image, long x, long y, int width, int height) {
        if (x < 0 || y < 0 || x + width > image.getWidth() || y + height > image.getHeight()) {
            files.notes().add("Tiles that lie outside their tileset's image have no picture.", name());
            return Optional.empty();
        }
        return Optional.of(image.getSubimage((int) x, (int) y, width, height));
    }

    private Tile tile(int id, Fields own, int width, int height, Optional<BufferedImage> picture) {
        Notes notes = files.notes();
        if (own.has("animation")) {
            notes.add("Animated tiles stand still.", name());
        }
        ObjectNode older = JsonNodeFactory.instance
                .objectNode()
                .set("properties", fields.json().path("tileproperties").get(Integer.toString(id)));
        Traits traits = Traits.of(fields, notes)
                .under(Traits.of(new Fields(older, fields.owner()), notes))
                .under(Traits.of(own, notes));
        return new Tile(
                key + " " + id,
                this,
                width,
                height,
                picture,
                Role.of(own.type()),
                traits,
                shapesOf(own.part("objectgroup"), height));
    }

    private List<Piece> shapesOf(Fields group, int tileHeight) {
        Fields grid = fields.part("grid");
        boolean slanted = grid.text("orientation").equals("isometric");
        Grid drawnOn = slanted
                ? new Grid(Grid.Layout.ISOMETRIC, grid.positive("width"), grid.positive("height"), 1, 0, false, false)
                : new Grid(Grid.Layout.ORTHOGONAL, 1, tileHeight, 1, 0, false, false);
        Traits shared = Traits.of(group, files.notes());
        List<Piece> shapes = new ArrayList<>();
        for (Fields written : group.list("objects")) {
            MapObject object = new ObjectReader(files, files.notes()).read(written, path, Optional.empty());
            AffineTransformation place = MapObject.slantOn(drawnOn)
                    .compose(object.placeOn(drawnOn))
                    .translate(0, tileHeight - drawnOn.tileHeight());
            Traits byClass = Role.of(object.type()) == Role.SENSOR ? shared.with(Traits.Key.SENSOR, true) : shared;
            object.figure()
                    .ifPresentOrElse(
                            figure -> shapes.add(new Piece(figure.moved(place), byClass.under(object.traits()))),
                            () -> files.notes()
                                    .add("Points among the collision shapes of tiles were left out.", name()));
        }
        return shapes;
    }
}
