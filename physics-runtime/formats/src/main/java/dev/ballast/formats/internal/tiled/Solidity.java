package dev.ballast.formats.internal.tiled;

import dev.ballast.backend.BodyType;
import dev.ballast.formats.internal.draft.Notes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.locationtech.jts.geom.util.AffineTransformation;

/** Decides what collides. Properties come first, then the names of layers and classes, then the shapes that tiles have. */
final class Solidity {
    private final Notes notes;
    /** Whether the map marks what is solid, so that a layer called "Ground" may well be one to walk over. */
    private final boolean marked;

    private final boolean saysNothing;
    /** The layers in which some objects are marked as solid, so that the others are there to be looked at. */
    private final Set<Layer> withMarkedObjects = Collections.newSetFromMap(new IdentityHashMap<>());

    Solidity(List<Layer> layers, Notes notes) {
        this.notes = notes;
        List<Layer> all = layers.stream().flatMap(Layer::withAllBelow).toList();
        marked = all.stream()
                        .anyMatch(layer -> layer.content() instanceof Layer.Tiles
                                && (layer.role() == Role.COLLISION
                                        || layer.traits().flag(Traits.Key.SOLID).orElse(false)
                                        || tilesOf(layer)
                                                .anyMatch(tile -> tile.traits()
                                                        .flag(Traits.Key.SOLID)
                                                        .orElse(false))))
                || all.stream()
                        .anyMatch(layer -> layer.role() == Role.COLLISION && layer.content() instanceof Layer.Things);
        all.stream()
                .filter(layer -> layer.content() instanceof Layer.Things things
                        && things.objects().stream()
                                .anyMatch(object -> !object.traits().isSensor()
                                        && object.traits().bodyType() == BodyType.STATIC
                                        && object.traits().collides().orElse(false)))
                .forEach(withMarkedObjects::add);
        saysNothing = !marked && all.stream().noneMatch(Solidity::hasSolidTiles);
    }

    private static Stream<Tile> tilesOf(Layer layer) {
        return layer.content() instanceof Layer.Tiles tiles
                ? tiles.stamps().values().stream().map(Stamp::tile)
                : Stream.empty();
    }

    private static boolean hasSolidTiles(Layer layer) {
        if (layer.content() instanceof Layer.Things things) {
            return layer.role() == Role.TERRAIN
                    && things.objects().stream()
                            .anyMatch(object -> object.figure().isPresent());
        }
        return layer.role() != Role.SENSOR
                && layer.role() != Role.SCENERY
                && tilesOf(layer).anyMatch(tile -> {
                    Traits traits = layer.traits().under(tile.traits());
                    return !traits.isSensor()
                            && traits.bodyType() != BodyType.DYNAMIC
                            && traits.collides()
                                    .orElse(layer.role() == Role.TERRAIN
                                            || !tile.shapes().isEmpty());
                });
    }

    /** Returns the pieces of a tile in a cell, from the top left of the box round that. */
    List<Piece> ofCell(Stamp stamp, Layer layer, Grid grid) {
        Tile tile = stamp.tile();
        Role role = roleOf(tile.role(), layer);
        AffineTransformation place = stamp.inCell(grid);
        Figure whole = grid.layout() == Grid.Layout.ORTHOGONAL
                ? frameOf(tile).moved(place)
                : new Figure.Filled(grid.slantedCell());
        return pieces(
                tile.shapes().stream().map(shape -> shape.moved(place)).toList(),
                whole,
                role == Role.NONE && saysNothing && layer.visible() ? Role.COLLISION : role,
                layer,
                inherited(layer, tile),
                Traits.NONE);
    }

    /** Returns the pieces of a tile object, in its tile's pixels. */
    List<Piece> ofTileObject(MapObject object, Tile tile, Layer layer) {
        return pieces(
                tile.shapes(),
                frameOf(tile),
                roleOf(Role.of(object.type()).or(tile.role()), layer),
                layer,
                inherited(layer, tile),
                object.traits());
    }

    List<Piece> ofShape(MapObject object, Figure figure, Layer layer) {
        return pieces(
                List.of(new Piece(figure, Traits.NONE)),
                figure,
                roleOf(Role.of(object.type()), layer),
                layer,
                layer.traits(),
                object.traits());
    }

    /** A layer that is marked as not solid stays so, whatever tiles are painted on it. */
    static Traits inherited(Layer layer, Tile tile) {
        Traits traits = layer.traits().under(tile.traits());
        return layer.traits().collides().orElse(true)
                ? traits
                : traits.with(Traits.Key.SOLID, false).with(Traits.Key.SENSOR, false);
    }

    private static Role roleOf(Role own, Layer layer) {
        return layer.role() == Role.SCENERY ? Role.SCENERY : own.or(layer.role());
    }

    private static Figure frameOf(Tile tile) {
        return Figure.Framed.of(Figure.Kind.RECTANGLE, tile.width(), tile.height());
    }

    private List<Piece> pieces(List<Piece> drawn, Figure whole, Role role, Layer layer, Traits inherited, Traits own) {
        List<Piece> pieces = new ArrayList<>();
        for (Piece piece : drawn.isEmpty() ? List.of(new Piece(whole, Traits.NONE)) : drawn) {
            Traits traits = inherited.under(piece.traits()).under(own);
            if (!traits.collides().orElseGet(() -> guess(role, !drawn.isEmpty(), layer))) {
                continue;
            }
            if (role == Role.SENSOR
                    && traits.flag(Traits.Key.SENSOR).isEmpty()
                    && traits.collides().isEmpty()) {
                notes.add(
                        "Going by the names of layers and classes, some things became sensors. A property \"sensor\" overrules that.",
                        layer.name());
                traits = traits.with(Traits.Key.SENSOR, true);
            }
            pieces.add(new Piece(piece.figure(), traits));
        }
        return pieces;
    }

    private boolean guess(Role role, boolean hasShapes, Layer layer) {
        boolean solid =
                role == Role.COLLISION || (role == Role.TERRAIN && !marked && !withMarkedObjects.contains(layer));
        if (hasShapes && role == Role.SCENERY) {
            notes.add(
                    "Shapes in layers that are named as scenery do not collide. A property \"solid\" overrules that.",
                    layer.name());
        } else if (!hasShapes && solid) {
            notes.add(
                    "In some layers, tiles with no collision shape were taken to be solid all over. A property \"solid\" overrules that.",
                    layer.name());
        } else if (!hasShapes && role != Role.SENSOR) {
            notes.add(
                    "In some layers, tiles with no collision shape do not collide. A property \"solid\" overrules that.",
                    layer.name());
        }
        return role != Role.SCENERY && (hasShapes || solid || role == Role.SENSOR);
    }
}
