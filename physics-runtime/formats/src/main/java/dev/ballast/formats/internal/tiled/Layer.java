package dev.ballast.formats.internal.tiled;

import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;

/**
 * A layer, with what it takes from the groups round it.
 *
 * @param tint what its pictures are multiplied by, with their opacity
 */
record Layer(
        String id,
        String name,
        Coordinate offset,
        boolean visible,
        Tint tint,
        Role role,
        Traits traits,
        Layer.Content content) {
    /** What a layer holds. */
    sealed interface Content {}

    /** The stamps are those of the numbers that the chunks hold. */
    record Tiles(List<LayerData.Chunk> chunks, Map<Integer, Stamp> stamps) implements Content {}

    /** The objects are in the order in which they are drawn. */
    record Things(List<MapObject> objects) implements Content {}

    record Backdrop(Optional<BufferedImage> image) implements Content {}

    record Group(List<Layer> layers) implements Content {}

    Stream<Layer> withAllBelow() {
        return content instanceof Group group
                ? Stream.concat(Stream.of(this), group.layers().stream().flatMap(Layer::withAllBelow))
                : Stream.of(this);
    }
}
