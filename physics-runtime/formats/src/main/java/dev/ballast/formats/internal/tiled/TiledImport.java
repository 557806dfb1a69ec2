package dev.ballast.formats.internal.tiled;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ballast.component.Space2d;
import dev.ballast.formats.internal.draft.Draft;
import dev.ballast.formats.internal.input.Flaw;
import dev.ballast.formats.internal.input.SourceText;
import dev.ballast.scene.Entity;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.Set;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.TopologyException;
import org.locationtech.jts.geom.util.AffineTransformation;

/** Imports a Tiled map: an entity for each layer, with the map's top left corner at the origin. */
public final class TiledImport {
    private final Site site;
    private final String renderOrder;
    private final long layerCount;
    private int built;

    private TiledImport(Site site, String renderOrder, long layerCount) {
        this.site = site;
        this.renderOrder = renderOrder;
        this.layerCount = layerCount;
    }

    /** Tells whether JSON is a map, a tileset or a template. */
    public static boolean recognises(ObjectNode json) {
        return Set.of("map", "tileset", "template").contains(MapFiles.sortOf(json));
    }

    /** Reads XML or JSON. With no scale given, a tile is 1 m wide. */
    public static void read(SourceText text, OptionalDouble pixelsPerMetre, Draft draft) throws IOException {
        read(MapFiles.parse(text, draft), pixelsPerMetre, draft);
    }

    public static void read(ObjectNode tree, OptionalDouble pixelsPerMetre, Draft draft) {
        String sort = MapFiles.sortOf(tree);
        if (!sort.equals("map")) {
            throw new Flaw(
                    recognises(tree)
                            ? "it is a Tiled " + sort + ". Import the map that uses it."
                            : "it is not a Tiled map.");
        }
        Fields map = new Fields(tree, "the map");
        Grid grid = Grid.of(map);
        Scale scale = new Scale(pixelsPerMetre.orElse(grid.tileWidth()));
        draft.notes()
                .add("The scale is "
                        + BigDecimal.valueOf(scale.pixelsPerMetre())
                                .stripTrailingZeros()
                                .toPlainString() + " pixels per metre"
                        + (pixelsPerMetre.isEmpty() ? ", so a tile is 1 m wide." : "."));
        if (grid.layout() != Grid.Layout.ORTHOGONAL) {
            draft.notes()
                    .add("The map is " + grid.layout().name().toLowerCase(Locale.ROOT)
                            + ", and lies flat as Tiled draws it. If it is seen from above, set gravity to zero.");
        }
        if (map.has("backgroundcolor")) {
            draft.notes().add("The map's background colour was left out.");
        }
        List<Layer> layers = LayerReader.read(map, draft);
        Site site = new Site(
                draft,
                grid,
                scale,
                new Solidity(layers, draft.notes()),
                new Colliders(scale, draft),
                new Pictures(scale, draft));
        draft.update(Draft.ROOT, root -> root.with(Space2d.COMPONENT));
        TiledImport builder = new TiledImport(
                site,
                map.text("renderorder"),
                layers.stream().flatMap(Layer::withAllBelow).count());
        try {
            layers.forEach(layer -> builder.add(layer, Draft.ROOT));
        } catch (TopologyException e) {
            throw new Flaw("one of its shapes is too tangled to be merged or split. Simplify it.");
        }
        site.pictures().finish();
    }

    private void add(Layer layer, String parent) {
        Draft draft = site.draft();
        double done = 0.2 + 0.7 * built / layerCount;
        Runnable pulse = () -> draft.reached(done);
        pulse.run();
        String id = draft.claim("layer " + layer.id());
        double depth = layer.content() instanceof Layer.Group ? 0 : Pictures.LAYER_DEPTH * built;
        built++;
        draft.add(
                site.scale()
                        .placed(
                                Entity.of(id).with(Entity.NAME, layer.name().isBlank() ? "Layer" : layer.name()),
                                layer.offset(),
                                0,
                                depth),
                parent);
        if (!layer.visible()) {
            draft.notes()
                    .add(
                            "Hidden layers and objects collide as the others do, but their pictures were left out.",
                            layer.name());
        }
        if (layer.content() instanceof Layer.Group group) {
            group.layers().forEach(each -> add(each, id));
        } else if (layer.content() instanceof Layer.Tiles tiles) {
            new TileLayer(site, layer, id, pulse).build(tiles, renderOrder);
        } else if (layer.content() instanceof Layer.Things things) {
            new ObjectLayer(site, layer, id, pulse).build(things.objects());
        } else if (layer.content() instanceof Layer.Backdrop backdrop && layer.visible()) {
            backdrop.image()
                    .ifPresent(image -> site.pictures()
                            .show(
                                    id,
                                    List.of(new Pictures.Placed(
                                            Pictures.Sprite.of(image, new AffineTransformation()), new Coordinate())),
                                    layer.tint()));
        }
    }
}
