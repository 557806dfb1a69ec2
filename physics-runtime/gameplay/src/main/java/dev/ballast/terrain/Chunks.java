package dev.ballast.terrain;

import dev.ballast.asset.Assets;
import dev.ballast.component.Collider;
import dev.ballast.component.ShapeKind;
import dev.ballast.formats.internal.model.HeightMap;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.io.IOException;
import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Cuts a terrain's grid into heightfields. Neighbours share the points of their common edge, so they leave no gap. */
record Chunks(Entity terrain, DoubleBinaryOperator height, int cellsAcross, int cellsDown) {
    static Scene of(Entity terrain, Assets assets) throws IOException {
        int count = terrain.get(Terrain.CHUNKS);
        if (terrain.get(Terrain.IMAGE).isEmpty()) {
            return new Chunks(terrain, (across, down) -> 0, count, count).cut(count);
        }
        HeightMap map = HeightMap.read(terrain.get(Terrain.IMAGE), assets);
        int most = terrain.get(Terrain.RESOLUTION);
        return new Chunks(terrain, map::at, Math.min(most, map.columns()) - 1, Math.min(most, map.rows()) - 1)
                .cut(count);
    }

    private Scene cut(int count) {
        int rows = Math.min(count, cellsDown);
        int columns = Math.min(count, cellsAcross);
        Scene chunks = Scene.empty();
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                Entity named =
                        Entity.of("chunk-" + row + "-" + column).with(Entity.NAME, "Chunk " + row + ", " + column);
                chunks = chunks.add(shaped(
                        named,
                        column * cellsAcross / columns,
                        (column + 1) * cellsAcross / columns,
                        row * cellsDown / rows,
                        (row + 1) * cellsDown / rows));
            }
        }
        return chunks;
    }

    private Entity shaped(Entity chunk, int left, int right, int top, int bottom) {
        Vector3dc size = terrain.get(Terrain.SIZE);
        List<List<Double>> heights = IntStream.rangeClosed(top, bottom)
                .mapToObj(z -> IntStream.rangeClosed(left, right)
                        .mapToObj(x -> height.applyAsDouble((double) x / cellsAcross, (double) z / cellsDown))
                        .toList())
                .toList();
        return chunk.with(
                        Entity.POSITION,
                        new Vector3d(
                                        (left + right) / (2.0 * cellsAcross) - 0.5,
                                        0,
                                        (top + bottom) / (2.0 * cellsDown) - 0.5)
                                .mul(size))
                .with(Collider.SHAPE, ShapeKind.HEIGHTFIELD)
                .with(
                        Collider.SIZE,
                        new Vector3d((double) (right - left) / cellsAcross, 1, (double) (bottom - top) / cellsDown)
                                .mul(size))
                .with(Collider.HEIGHTS, heights)
                .with(Collider.FRICTION, terrain.get(Terrain.FRICTION))
                .with(Collider.LAYERS, terrain.get(Terrain.LAYERS));
    }
}
