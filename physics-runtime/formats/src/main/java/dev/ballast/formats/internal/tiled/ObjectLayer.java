package dev.ballast.formats.internal.tiled;

import dev.ballast.backend.BodyType;
import dev.ballast.scene.Component;
import dev.ballast.scene.Entity;
import java.util.List;
import java.util.Optional;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.util.AffineTransformation;

/** Makes an entity of each object of a layer. */
record ObjectLayer(Site site, Layer layer, String parent, Runnable pulse) {
    void build(List<MapObject> objects) {
        for (int i = 0; i < objects.size(); i++) {
            pulse.run();
            MapObject object = objects.get(i);
            Entity entity = Entity.of(
                            site.draft().claim("object " + (object.id().isEmpty() ? object.label() : object.id())))
                    .with(Entity.NAME, object.label());
            if (object.stamp().isPresent()) {
                addTile(entity, object, object.stamp().get(), Pictures.LAYER_DEPTH * i / objects.size());
            } else {
                addShape(entity, object);
            }
        }
    }

    private void addShape(Entity entity, MapObject object) {
        Optional<Figure> figure = object.figure().map(own -> own.moved(MapObject.slantOn(site.grid())));
        Coordinate center = figure.orElse(null) instanceof Figure.Framed framed ? framed.center() : new Coordinate();
        List<Piece> pieces = figure.map(own -> site.solidity()
                        .ofShape(
                                object,
                                own.moved(AffineTransformation.translationInstance(-center.x, -center.y)),
                                layer))
                .orElse(List.of());
        add(placed(entity, object, center, 0), pieces, layer.traits().under(object.traits()));
    }

    private void addTile(Entity entity, MapObject object, Stamp stamp, double depth) {
        Tile tile = stamp.tile();
        double width = object.width() == 0 ? tile.width() : object.width();
        double height = object.height() == 0 ? tile.height() : object.height();
        Coordinate anchor = tile.tileset().anchorOn(site.grid());
        AffineTransformation place = stamp.about(width, height, site.grid().layout() == Grid.Layout.HEXAGONAL);
        boolean shown = layer.visible() && object.visible() && tile.picture().isPresent();
        if (!object.visible()) {
            site.draft()
                    .notes()
                    .add(
                            "Hidden layers and objects collide as the others do, but their pictures were left out.",
                            object.label());
        }
        Entity placed = placed(
                entity, object, new Coordinate((0.5 - anchor.x) * width, (0.5 - anchor.y) * height), shown ? depth : 0);
        add(
                placed,
                site.solidity().ofTileObject(object, tile, layer).stream()
                        .map(piece -> piece.moved(place))
                        .toList(),
                Solidity.inherited(layer, tile).under(object.traits()));
        if (shown) {
            site.pictures().showTile(entity.id(), tile, place, layer.tint().faded(object.opacity()));
        }
    }

    private Entity placed(Entity entity, MapObject object, Coordinate center, double depth) {
        return site.scale().placed(entity, Areas.moved(center, object.placeOn(site.grid())), object.degrees(), depth);
    }

    private void add(Entity entity, List<Piece> pieces, Traits traits) {
        List<Component> colliders = site.colliders().of(pieces, entity.displayName());
        if (colliders.isEmpty() && traits.bodyType() != BodyType.STATIC) {
            site.draft().notes().add("Objects with no shape got no body.", entity.displayName());
        }
        site.colliders().add(colliders.isEmpty() ? entity : traits.onBody(entity), colliders, parent);
    }
}
