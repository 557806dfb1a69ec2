package dev.ballast.formats.internal.tiled;

import dev.ballast.component.Visual;
import dev.ballast.formats.internal.draft.Draft;
import dev.ballast.formats.internal.gltf.GlbMaterial;
import dev.ballast.formats.internal.gltf.GlbTriangles;
import dev.ballast.formats.internal.gltf.GlbWriter;
import dev.ballast.formats.internal.input.UniqueNames;
import java.awt.image.BufferedImage;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.util.AffineTransformation;

/** Makes the one model that holds a map's pictures, and gives entities their meshes of it. */
final class Pictures {
    /** The metres that each layer lies in front of the one before. */
    static final double LAYER_DEPTH = 0.01;

    static final int MOST_TILES = 250_000;
    private static final long MOST_PIXELS = 128_000_000;
    private static final int NO_TEXTURE = -1;
    private static final Tint STAND_IN = Tint.of(0xff6d727c);

    /** The four corners of an image, clockwise from its top left; or with no image, the corners of plain triangles. */
    record Sprite(Optional<BufferedImage> image, List<Coordinate> corners) {
        static Sprite of(BufferedImage image, AffineTransformation place) {
            return new Sprite(
                    Optional.of(image),
                    Stream.of(
                                    new Coordinate(0, 0),
                                    new Coordinate(image.getWidth(), 0),
                                    new Coordinate(image.getWidth(), image.getHeight()),
                                    new Coordinate(0, image.getHeight()))
                            .map(corner -> Areas.moved(corner, place))
                            .toList());
        }

        /** Fills the solid shapes of a tile that has no picture, as an outline alone does not show its inside. */
        static Optional<Sprite> standingIn(List<Geometry> shapes) {
            List<Coordinate> corners = shapes.stream()
                    .flatMap(shape -> Areas.withoutHoles(shape).stream())
                    .flatMap(polygon -> Areas.trianglesOf(polygon).stream())
                    .flatMap(triangle -> Stream.of(triangle.getCoordinates()).limit(3))
                    .toList();
            return corners.isEmpty() ? Optional.empty() : Optional.of(new Sprite(Optional.empty(), corners));
        }
    }

    /** A sprite, moved by some pixels. */
    record Placed(Sprite sprite, Coordinate at) {}

    private final Scale scale;
    private final Draft draft;
    private final GlbWriter glb = new GlbWriter();
    private final UniqueNames names = new UniqueNames("Picture");
    private final Map<Set<BufferedImage>, Atlas> atlases = new HashMap<>();
    private final Map<List<Object>, String> meshOfTile = new HashMap<>();
    private final Map<String, String> meshOfEntity = new LinkedHashMap<>();
    private int tiles;
    private long corners;
    private long pixels;

    Pictures(Scale scale, Draft draft) {
        this.scale = scale;
        this.draft = draft;
    }

    /** Counts a layer's tiles, unless they are too many to show. */
    boolean hasRoomFor(int count, String layer) {
        if (tiles + count > MOST_TILES) {
            draft.notes().add("Layers beyond the limit of 250,000 pictured tiles show only their colliders.", layer);
            return false;
        }
        tiles += count;
        return count > 0;
    }

    /** Shows a tile's picture on an entity, if it has one. Entities that look alike share a mesh. */
    void showTile(String entity, Tile tile, AffineTransformation place, Tint tint) {
        tile.picture().map(image -> Sprite.of(image, place)).ifPresent(sprite -> {
            List<Object> look = List.of(sprite, tint);
            Optional.ofNullable(meshOfTile.get(look))
                    .or(() -> addMesh(entity, List.of(new Placed(sprite, new Coordinate())), tint))
                    .ifPresent(mesh -> {
                        meshOfTile.put(look, mesh);
                        meshOfEntity.put(entity, mesh);
                    });
        });
    }

    /** Shows sprites on an entity, the later over the earlier. */
    void show(String entity, List<Placed> sprites, Tint tint) {
        addMesh(entity, sprites, tint).ifPresent(mesh -> meshOfEntity.put(entity, mesh));
    }

    void finish() {
        if (!meshOfEntity.isEmpty()) {
            String path = draft.addFile(".tiles.glb", glb.toBytes());
            meshOfEntity.forEach((id, mesh) -> draft.update(id, entity -> entity.with(Visual.MESH, path + "#" + mesh)));
        }
    }

    private Optional<String> addMesh(String entity, List<Placed> sprites, Tint tint) {
        Set<BufferedImage> images = new LinkedHashSet<>();
        sprites.forEach(each -> each.sprite().image().ifPresent(images::add));
        long newPixels = atlases.containsKey(images)
                ? 0
                : images.stream()
                        .mapToLong(image -> (long) image.getWidth() * image.getHeight())
                        .sum();
        long newCorners = sprites.stream()
                .mapToLong(each -> each.sprite().corners().size())
                .sum();
        if (pixels + newPixels > MOST_PIXELS || corners + newCorners > 12L * MOST_TILES) {
            draft.notes()
                    .add(
                            "Pictures that would make the map's model too large were left out.",
                            draft.scene().entity(entity).displayName());
            return Optional.empty();
        }
        pixels += newPixels;
        corners += newCorners;
        Atlas atlas = atlases.computeIfAbsent(images, key -> new Atlas(key, glb));
        Map<Integer, List<Placed>> byTexture = sprites.stream()
                .collect(Collectors.groupingBy(
                        each -> each.sprite()
                                .image()
                                .map(image -> atlas.slotOf(image).texture())
                                .orElse(NO_TEXTURE),
                        TreeMap::new,
                        Collectors.toList()));
        List<GlbTriangles> primitives = new ArrayList<>();
        byTexture.forEach((texture, own) -> primitives.add(
                texture == NO_TEXTURE
                        ? trianglesOf(own).material(glb.addMaterial(materialOf(tint.times(STAND_IN))))
                        : quadsOf(own, atlas)
                                .material(glb.addMaterial(materialOf(tint).texture(texture)))));
        String name = names.claim(entity.replaceAll("[^\\p{L}\\p{N}]+", "-"));
        glb.node(glb.addNode(name, GlbWriter.NO_PARENT)).put("mesh", glb.addMesh(name, primitives));
        return Optional.of(name);
    }

    private static GlbMaterial materialOf(Tint tint) {
        return new GlbMaterial("Tiles").color(tint.linear()).blended().unlit().doubleSided();
    }

    private GlbTriangles trianglesOf(List<Placed> sprites) {
        float[] positions = positionsOf(sprites);
        return new GlbTriangles(
                positions, IntStream.range(0, positions.length / 3).toArray());
    }

    private GlbTriangles quadsOf(List<Placed> sprites, Atlas atlas) {
        FloatBuffer coordinates = FloatBuffer.allocate(8 * sprites.size());
        for (Placed each : sprites) {
            Envelope part = atlas.slotOf(each.sprite().image().orElseThrow()).part();
            for (int corner = 0; corner < 4; corner++) {
                coordinates
                        .put((float) (corner % 3 == 0 ? part.getMinX() : part.getMaxX()))
                        .put((float) (corner < 2 ? part.getMinY() : part.getMaxY()));
            }
        }
        int[] quad = {0, 3, 2, 0, 2, 1};
        return new GlbTriangles(
                        positionsOf(sprites),
                        IntStream.range(0, 6 * sprites.size())
                                .map(at -> at / 6 * 4 + quad[at % 6])
                                .toArray())
                .textureCoordinates(coordinates.array());
    }

    private float[] positionsOf(List<Placed> sprites) {
        FloatBuffer positions = FloatBuffer.allocate(3
                * sprites.stream()
                        .mapToInt(each -> each.sprite().corners().size())
                        .sum());
        for (Placed each : sprites) {
            for (Coordinate corner : each.sprite().corners()) {
                positions
                        .put((float) scale.metres(each.at().x + corner.x))
                        .put((float) scale.metres(-each.at().y - corner.y))
                        .put(0);
            }
        }
        return positions.array();
    }
}
