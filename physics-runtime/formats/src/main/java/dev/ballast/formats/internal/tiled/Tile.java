package dev.ballast.formats.internal.tiled;

import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Optional;

/**
 * One tile of a tileset.
 *
 * @param key tells it from all other tiles of the map
 * @param shapes its collision shapes, from its top left corner
 */
record Tile(
        String key,
        Tileset tileset,
        double width,
        double height,
        Optional<BufferedImage> picture,
        Role role,
        Traits traits,
        List<Piece> shapes) {}
