package dev.ballast.navigation;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.feature.internal.Surroundings;
import dev.ballast.geometry.Bounds;
import dev.ballast.scene.Entity;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.recast4j.recast.AreaModification;
import org.recast4j.recast.RecastBuilderConfig;
import org.recast4j.recast.RecastConfig;
import org.recast4j.recast.RecastConstants;

/** The agent, and the cells and tiles that a mesh is baked in. Two meshes with equal grids can share tiles. */
record Grid(Bounds box, double cell, double radius, double height, double step, double slope, int layers) {
    static final int MOST_CORNERS = 6;
    static final int WALKABLE = 1;

    private static final int TILE_CELLS = 48;
    private static final double MOST_CELLS = 16e6;
    /** Recast counts heights in 16 bits. */
    private static final double MOST_LEVELS = 65_000;

    private static final double LEVELS_PER_CELL = 3;

    /** A tile's place. */
    record Square(int x, int z) implements Comparable<Square> {
        @Override
        public int compareTo(Square other) {
            return z == other.z ? Integer.compare(x, other.x) : Integer.compare(z, other.z);
        }
    }

    static Grid of(Blueprint blueprint, String id) {
        Entity entity = blueprint.scene().entity(id);
        Vector3dc center = blueprint.worldPose(id).position();
        Vector3dc size = entity.get(Navigation.SIZE);
        return new Grid(
                new Bounds(center.fma(-0.5, size, new Vector3d()), center.fma(0.5, size, new Vector3d())),
                cellOf(entity),
                entity.get(Navigation.AGENT_RADIUS),
                entity.get(Navigation.AGENT_HEIGHT),
                entity.get(Navigation.STEP_HEIGHT),
                entity.get(Navigation.SLOPE_LIMIT),
                Surroundings.layersIn(blueprint, entity, Navigation.LAYERS));
    }

    /** Tells whether a bake would end in reasonable time. Every tile is baked with a border as wide as the agent, which counts too. */
    static boolean fits(Entity navigation) {
        return fits(navigation, cellOf(navigation));
    }

    /** Returns about the finest cell, in whole centimetres, with which a box can be baked. */
    static double finestCellOf(Entity navigation) {
        return DoubleStream.iterate(1, centimetres -> Math.ceil(1.1 * centimetres))
                .map(centimetres -> centimetres / 100)
                .filter(cell -> fits(navigation, cell))
                .findFirst()
                .orElseThrow();
    }

    private static boolean fits(Entity navigation, double cell) {
        Vector3d cells = navigation.get(Navigation.SIZE).div(cell, new Vector3d());
        double side = TILE_CELLS + 2 * Math.ceil(navigation.get(Navigation.AGENT_RADIUS) / cell);
        return Math.ceil(cells.x / TILE_CELLS) * Math.ceil(cells.z / TILE_CELLS) * side * side <= MOST_CELLS
                && cells.y * LEVELS_PER_CELL <= MOST_LEVELS;
    }

    double tileWidth() {
        return TILE_CELLS * cell;
    }

    /** Returns the tiles that something within these bounds has a say in. */
    List<Square> squaresNear(Bounds bounds) {
        if (bounds.min().y() > box.max().y() || bounds.max().y() < box.min().y()) {
            return List.of();
        }
        return span(bounds, 2)
                .boxed()
                .flatMap(z -> span(bounds, 0).mapToObj(x -> new Square(x, z)))
                .toList();
    }

    RecastBuilderConfig configOf(Square square) {
        float level = (float) (cell / LEVELS_PER_CELL);
        // Recast takes a slope for steps from cell to cell, so a lower step would cut walkable slopes off.
        double climb = Math.max(step, 2 * cell * Math.tan(slope)) + level;
        float longestEdge = (float) tileWidth() / 2;
        RecastConfig config = new RecastConfig(
                true,
                TILE_CELLS,
                TILE_CELLS,
                borderCells(),
                RecastConstants.PartitionType.WATERSHED,
                (float) cell,
                level,
                (float) Math.toDegrees(slope) + 0.1f,
                true,
                true,
                true,
                (float) height,
                (float) (radius - cell / 100),
                (float) climb,
                (float) (4 * radius * radius),
                (float) (400 * cell * cell),
                longestEdge,
                1.1f,
                MOST_CORNERS,
                true,
                6,
                2,
                new AreaModification(WALKABLE));
        return new RecastBuilderConfig(config, floats(box.min()), floats(box.max()), square.x(), square.z());
    }

    static float[] floats(Vector3dc vector) {
        return new float[] {(float) vector.x(), (float) vector.y(), (float) vector.z()};
    }

    static Vector3d vectorAt(float[] values, int index) {
        return new Vector3d(values[3 * index], values[3 * index + 1], values[3 * index + 2]);
    }

    private IntStream span(Bounds bounds, int axis) {
        double border = borderCells() * cell;
        double last = Math.ceil(box.size().get(axis) / tileWidth()) - 1;
        return IntStream.rangeClosed(
                (int) Math.max(
                        0,
                        Math.floor((bounds.min().get(axis) - border - box.min().get(axis)) / tileWidth())),
                (int) Math.min(
                        last,
                        Math.floor((bounds.max().get(axis) + border - box.min().get(axis)) / tileWidth())));
    }

    private int borderCells() {
        return RecastConfig.calcBorder((float) radius, (float) cell);
    }

    private static double cellOf(Entity navigation) {
        return navigation.find(Navigation.CELL_SIZE).orElse(navigation.get(Navigation.AGENT_RADIUS) / 3);
    }
}
