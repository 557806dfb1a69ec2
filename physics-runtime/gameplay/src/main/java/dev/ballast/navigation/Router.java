package dev.ballast.navigation;

import java.util.List;
import java.util.Optional;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.recast4j.detour.DefaultQueryFilter;
import org.recast4j.detour.FindNearestPolyResult;
import org.recast4j.detour.MeshData;
import org.recast4j.detour.NavMeshParams;
import org.recast4j.detour.NavMeshQuery;

/** Finds ways across baked tiles. */
final class Router {
    private static final org.recast4j.detour.QueryFilter ANYWHERE = new DefaultQueryFilter();

    private final org.recast4j.detour.NavMesh linked;
    private final float[] reach;

    Router(Grid grid, List<MeshData> tiles) {
        NavMeshParams layout = new NavMeshParams();
        System.arraycopy(Grid.floats(grid.box().min()), 0, layout.orig, 0, 3);
        layout.tileWidth = (float) grid.tileWidth();
        layout.tileHeight = layout.tileWidth;
        layout.maxTiles = Math.max(1, tiles.size());
        layout.maxPolys = Short.MAX_VALUE;
        linked = new org.recast4j.detour.NavMesh(layout, Grid.MOST_CORNERS);
        tiles.forEach(tile -> linked.addTile(tile, 0, 0));
        double aside = 2 * (grid.radius() + grid.cell());
        reach = Grid.floats(new Vector3d(aside, grid.height(), aside));
    }

    Optional<List<Vector3dc>> path(Vector3dc from, Vector3dc to) {
        NavMeshQuery query = new NavMeshQuery(linked);
        return nearest(query, from).flatMap(start -> nearest(query, to).flatMap(end -> between(query, start, end)));
    }

    Optional<Vector3dc> nearest(Vector3dc point) {
        return nearest(new NavMeshQuery(linked), point).map(found -> Grid.vectorAt(found.getNearestPos(), 0));
    }

    private Optional<FindNearestPolyResult> nearest(NavMeshQuery query, Vector3dc point) {
        return Optional.ofNullable(query.findNearestPoly(Grid.floats(point), reach, ANYWHERE).result)
                .filter(found -> found.getNearestRef() != 0);
    }

    /** Detour answers an end that it cannot reach with the way to the nearest place that it can. */
    private static Optional<List<Vector3dc>> between(
            NavMeshQuery query, FindNearestPolyResult start, FindNearestPolyResult end) {
        List<Long> corridor = query.findPath(
                        start.getNearestRef(),
                        end.getNearestRef(),
                        start.getNearestPos(),
                        end.getNearestPos(),
                        ANYWHERE)
                .result;
        if (corridor == null || corridor.get(corridor.size() - 1) != end.getNearestRef()) {
            return Optional.empty();
        }
        return Optional.ofNullable(query.findStraightPath(
                                start.getNearestPos(),
                                end.getNearestPos(),
                                corridor,
                                Integer.MAX_VALUE,
                                NavMeshQuery.DT_STRAIGHTPATH_ALL_CROSSINGS)
                        .result)
                .map(points -> points.stream()
                        .<Vector3dc>map(point -> Grid.vectorAt(point.getPos(), 0))
                        .toList());
    }
}
