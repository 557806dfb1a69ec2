package dev.ballast.navigation;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.debug.DebugScene;
import dev.ballast.geometry.Dimension;
import dev.ballast.geometry.TriangleMesh;
import dev.ballast.simulation.Frame;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.joml.Vector3dc;
import org.recast4j.recast.geom.TriMesh;

/**
 * Where the agent of a {@link Navigation} can walk at one moment. It is immutable, and safe on any thread. It follows from the scene and from
 * where the {@link Obstacle}s are, and from nothing else, so it is the same on every backend and after a rewind.
 */
public final class NavMesh {
    private final String id;
    private final Blueprint blueprint;
    private final Grid grid;
    private final List<Block> ground;
    private final List<Block> obstacles;
    private final Map<Block, TriMesh> triangles = new HashMap<>();
    private final NavigableMap<Grid.Square, Tile> tiles = new TreeMap<>();
    private final Router router;
    private int tilesBaked;

    private NavMesh(
            String id,
            Blueprint blueprint,
            Grid grid,
            List<Block> ground,
            List<Block> obstacles,
            Optional<NavMesh> earlier) {
        this.id = id;
        this.blueprint = blueprint;
        this.grid = grid;
        this.ground = ground;
        this.obstacles = obstacles;
        NavigableMap<Grid.Square, List<Block>> blocks = new TreeMap<>();
        for (Block block : ground) {
            grid.squaresNear(block.bounds())
                    .forEach(square -> blocks.computeIfAbsent(square, first -> new ArrayList<>())
                            .add(block));
            earlier.map(mesh -> mesh.triangles.get(block)).ifPresent(known -> triangles.put(block, known));
        }
        for (Block block : obstacles) {
            grid.squaresNear(block.bounds()).stream()
                    .map(blocks::get)
                    .filter(Objects::nonNull)
                    .forEach(others -> others.add(block));
        }
        blocks.forEach((square, own) -> tiles.put(
                square,
                earlier.filter(mesh -> mesh.grid.equals(grid))
                        .map(mesh -> mesh.tiles.get(square))
                        .filter(tile -> tile.blocks().equals(own))
                        .orElseGet(() -> bake(square, own))));
        router = new Router(
                grid,
                tiles.values().stream().flatMap(tile -> tile.data().stream()).toList());
    }

    /**
     * Bakes the mesh of an entity's {@link Navigation} for a scene as it is placed, which may take seconds. One that has an error, such as too
     * large a box, gives a mesh with nowhere to walk.
     */
    public static NavMesh bake(Blueprint blueprint, String entityId) {
        return of(DebugScene.of(blueprint), entityId, Optional.empty());
    }

    /** Bakes it with the obstacles where a frame has them. */
    public static NavMesh bake(Frame frame, String entityId) {
        return of(DebugScene.of(frame, List.of()), entityId, Optional.empty());
    }

    /** Returns the mesh of an edited scene, baking only the tiles that differ. */
    public NavMesh update(Blueprint edited) {
        return of(DebugScene.of(edited), id, Optional.of(this));
    }

    /** Returns the mesh of another frame, baking only the tiles that differ. With no edit and no obstacle moved, that is this one. */
    public NavMesh update(Frame frame) {
        return of(DebugScene.of(frame, List.of()), id, Optional.of(this));
    }

    /**
     * Returns the points of a way along the ground, or nothing if there is none. It runs between the {@link #nearest} points to those given.
     * It is taut round the corners that it passes, but need not be the shortest of all.
     */
    public Optional<List<Vector3dc>> path(Vector3dc from, Vector3dc to) {
        return router.path(from, to);
    }

    /** Returns the nearest point where the agent can stand, within about its width to the side and its height up or down. */
    public Optional<Vector3dc> nearest(Vector3dc point) {
        return router.nearest(point);
    }

    /** Returns new triangles that cover it, in world space; nothing where there is nowhere to walk. */
    public Optional<TriangleMesh> surface() {
        List<Vector3dc> corners = new ArrayList<>();
        tiles.values().forEach(tile -> tile.addSurfaceTo(corners));
        float[] positions = new float[3 * corners.size()];
        for (int i = 0; i < positions.length; i++) {
            positions[i] = (float) corners.get(i / 3).get(i % 3);
        }
        return corners.isEmpty()
                ? Optional.empty()
                : Optional.of(TriangleMesh.of(
                        positions, IntStream.range(0, corners.size()).toArray()));
    }

    /** Visits the two ends of each edge that the agent cannot cross. */
    public void forEachBorder(BiConsumer<Vector3dc, Vector3dc> visitor) {
        tiles.values().forEach(tile -> tile.forEachBorder(visitor));
    }

    /** Returns how many of its tiles it did not take over from the mesh that it was updated from. */
    int tilesBaked() {
        return tilesBaked;
    }

    private Tile bake(Grid.Square square, List<Block> blocks) {
        tilesBaked++;
        return Tile.bake(grid, square, blocks, block -> triangles.computeIfAbsent(block, Block::triangles));
    }

    private static NavMesh of(DebugScene scene, String id, Optional<NavMesh> earlier) {
        Blueprint blueprint = scene.blueprint();
        Optional<NavMesh> unedited = earlier.filter(mesh -> mesh.blueprint == blueprint);
        Grid grid = unedited.map(mesh -> mesh.grid).orElseGet(() -> Grid.of(blueprint, id));
        List<Block> obstacles = Block.obstaclesOf(scene, grid);
        if (unedited.filter(mesh -> mesh.obstacles.equals(obstacles)).isPresent()) {
            return unedited.get();
        }
        boolean sound = Grid.fits(blueprint.scene().entity(id)) && blueprint.dimensionOf(id) == Dimension.THREE_D;
        List<Block> ground =
                unedited.map(mesh -> mesh.ground).orElseGet(() -> sound ? Block.groundOf(blueprint, grid) : List.of());
        return new NavMesh(id, blueprint, grid, ground, sound ? obstacles : List.of(), earlier);
    }
}
