package dev.ballast.formats.internal.tiled;

import dev.ballast.backend.BodyType;
import dev.ballast.scene.Component;
import dev.ballast.scene.Entity;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.util.AffineTransformation;

/** Makes the colliders and the picture of a tile layer. Fixed shapes with the same surface are merged. */
final class TileLayer {
    /** A corner this near to the side of its cell was meant to lie on it: a share of the cell, and a pixel at most. */
    private static final double SLIP = 1.0 / 32;

    private record Merged(Mosaic mosaic, List<Mosaic.Cut> cuts) {}

    /** What becomes of each cell that has a certain stamp. Loose colliders, such as circles, get an entity for the cell. */
    private record Plan(
            Stamp stamp, List<Merged> merged, List<Component> loose, Traits body, Optional<Pictures.Sprite> sprite) {}

    private record Cell(long column, long row, Pictures.Sprite sprite) {}

    private final Site site;
    private final Grid grid;
    private final Layer layer;
    private final String parent;
    private final Runnable pulse;
    private final Map<Traits, Mosaic> mosaics = new LinkedHashMap<>();
    private final List<Cell> shown = new ArrayList<>();

    TileLayer(Site site, Layer layer, String parent, Runnable pulse) {
        this.site = site;
        this.grid = site.grid();
        this.layer = layer;
        this.parent = parent;
        this.pulse = pulse;
    }

    void build(Layer.Tiles tiles, String renderOrder) {
        Map<Integer, Plan> plans = new HashMap<>();
        tiles.stamps().forEach((gid, stamp) -> plans.put(gid, plan(stamp)));
        for (LayerData.Chunk chunk : tiles.chunks()) {
            for (int i = 0; i < chunk.gids().length; i++) {
                if (i % 1024 == 0) {
                    pulse.run();
                }
                Plan plan = plans.get(chunk.gids()[i]);
                if (plan != null) {
                    place(plan, (long) chunk.column() + i % chunk.width(), (long) chunk.row() + i / chunk.width());
                }
            }
        }
        mosaics.forEach(this::addMerged);
        if (mosaics.keySet().stream().filter(surface -> !surface.isSensor()).count() > 1) {
            site.draft()
                    .notes()
                    .add(
                            "Tiles of different friction or restitution have separate outlines, with a seam where they meet.",
                            layer.name());
        }
        if (layer.traits().bodyType() == BodyType.KINEMATIC && !mosaics.isEmpty()) {
            site.draft().update(parent, layer.traits()::onBody);
        }
        if (site.pictures().hasRoomFor(shown.size(), layer.name())) {
            shown.sort(drawingOrder(renderOrder));
            site.pictures()
                    .show(
                            parent,
                            shown.stream()
                                    .map(cell -> new Pictures.Placed(
                                            cell.sprite(), grid.cornerOf(cell.column(), cell.row())))
                                    .toList(),
                            layer.tint());
        }
    }

    private Plan plan(Stamp stamp) {
        pulse.run();
        Traits traits = Solidity.inherited(layer, stamp.tile());
        boolean ownBody = traits.bodyType() == BodyType.DYNAMIC
                || (traits.bodyType() == BodyType.KINEMATIC && layer.traits().bodyType() != BodyType.KINEMATIC);
        List<Merged> merged = new ArrayList<>();
        List<Piece> loose = new ArrayList<>();
        List<Geometry> solid = new ArrayList<>();
        for (Piece piece : site.solidity().ofCell(stamp, layer, grid)) {
            Geometry area = piece.figure().area();
            boolean round = piece.figure() instanceof Figure.Framed framed && framed.kind() != Figure.Kind.RECTANGLE;
            if (ownBody || round || !Mosaic.canHold(area, grid)) {
                loose.add(piece.moved(toCenter()));
            } else {
                Mosaic mosaic = mosaics.computeIfAbsent(piece.traits().surface(), unused -> new Mosaic(grid, pulse));
                merged.add(new Merged(mosaic, mosaic.cut(snapped(area, stamp))));
            }
            if (!piece.traits().isSensor()) {
                solid.add(area);
            }
        }
        List<Component> colliders = site.colliders().of(loose, layer.name());
        Traits body = ownBody && !colliders.isEmpty() ? traits : Traits.NONE;
        Optional<Pictures.Sprite> sprite = stamp.tile()
                .picture()
                .map(image -> Pictures.Sprite.of(image, stamp.inCell(grid)))
                .or(() -> Pictures.Sprite.standingIn(solid));
        return new Plan(stamp, merged, colliders, body, sprite.filter(any -> layer.visible()));
    }

    private AffineTransformation toCenter() {
        return AffineTransformation.translationInstance(-grid.tileWidth() / 2.0, -grid.tileHeight() / 2.0);
    }

    /** Shapes that were drawn by eye would leave cracks and steps between their tiles. */
    private Geometry snapped(Geometry area, Stamp stamp) {
        Geometry snapped = area.copy();
        for (Coordinate corner : snapped.getCoordinates()) {
            corner.x = snapped(corner.x, grid.tileWidth());
            corner.y = snapped(corner.y, grid.tileHeight());
        }
        snapped.geometryChanged();
        if (snapped.getArea() < area.getArea() / 2) {
            return area;
        }
        if (!snapped.equalsExact(area, 1e-6)) {
            site.draft()
                    .notes()
                    .add(
                            "Corners less than a pixel from the side of their tile were moved on to it.",
                            stamp.tile().tileset().name());
        }
        return snapped;
    }

    private static double snapped(double place, int side) {
        double nearest = Math.rint(place / side) * side;
        return Math.abs(place - nearest) < Math.min(1, SLIP * side) ? nearest : place;
    }

    private void place(Plan plan, long column, long row) {
        for (Merged shape : plan.merged()) {
            shape.mosaic().add(shape.cuts(), grid.stepsRight(column, row), grid.stepsDown(column, row));
        }
        boolean moves = plan.body().bodyType() != BodyType.STATIC;
        if (!plan.loose().isEmpty()) {
            Coordinate corner = grid.cornerOf(column, row);
            Entity entity = site.scale()
                    .placed(
                            entity("Tile", column + "," + row),
                            new Coordinate(corner.x + grid.tileWidth() / 2.0, corner.y + grid.tileHeight() / 2.0),
                            0,
                            0);
            site.colliders().add(plan.body().onBody(entity), plan.loose(), parent);
            if (moves && plan.sprite().isPresent()) {
                site.pictures()
                        .showTile(
                                entity.id(),
                                plan.stamp().tile(),
                                plan.stamp().inCell(grid).compose(toCenter()),
                                layer.tint());
            }
        }
        if (!moves && plan.sprite().isPresent() && shown.size() <= Pictures.MOST_TILES) {
            shown.add(new Cell(column, row, plan.sprite().get()));
        }
    }

    /** What is solid becomes loops, which nothing catches on. A sensor needs an inside. */
    private void addMerged(Traits surface, Mosaic mosaic) {
        if (surface.isSensor()) {
            mosaic.areas()
                    .forEach(area ->
                            addMerged("Sensor", new Piece(new Figure.Filled(area), surface), area.getCoordinate()));
        } else {
            mosaic.outlines()
                    .forEach(corners ->
                            addMerged("Outline", new Piece(new Figure.Line(corners, true), surface), corners.get(0)));
        }
    }

    private void addMerged(String sort, Piece piece, Coordinate corner) {
        pulse.run();
        List<Component> colliders = site.colliders()
                .of(List.of(piece.moved(AffineTransformation.translationInstance(-corner.x, -corner.y))), layer.name());
        if (!colliders.isEmpty()) {
            Entity entity = entity(
                    sort, Math.round(corner.x / grid.tileWidth()) + "," + Math.round(corner.y / grid.tileHeight()));
            site.colliders().add(site.scale().placed(entity, corner, 0, 0), colliders, parent);
        }
    }

    private Entity entity(String sort, String place) {
        return Entity.of(site.draft().claim(parent + " " + sort.toLowerCase(Locale.ROOT) + " " + place))
                .with(Entity.NAME, sort + " " + place);
    }

    private Comparator<Cell> drawingOrder(String renderOrder) {
        boolean free = grid.layout() == Grid.Layout.ORTHOGONAL;
        int down = free && renderOrder.endsWith("up") ? -1 : 1;
        int right = free && renderOrder.startsWith("left") ? -1 : 1;
        return Comparator.<Cell>comparingLong(cell -> down * grid.stepsDown(cell.column(), cell.row()))
                .thenComparingLong(cell -> right * grid.stepsRight(cell.column(), cell.row()));
    }
}
