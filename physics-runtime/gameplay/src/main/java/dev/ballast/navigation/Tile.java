package dev.ballast.navigation;

import dev.ballast.geometry.Bounds;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.joml.Vector3dc;
import org.recast4j.detour.MeshData;
import org.recast4j.detour.NavMeshBuilder;
import org.recast4j.detour.NavMeshDataCreateParams;
import org.recast4j.detour.Poly;
import org.recast4j.detour.PolyDetail;
import org.recast4j.recast.Heightfield;
import org.recast4j.recast.PolyMesh;
import org.recast4j.recast.PolyMeshDetail;
import org.recast4j.recast.Recast;
import org.recast4j.recast.RecastBuilder;
import org.recast4j.recast.RecastBuilderConfig;
import org.recast4j.recast.RecastConfig;
import org.recast4j.recast.RecastFilledVolumeRasterization;
import org.recast4j.recast.RecastRasterization;
import org.recast4j.recast.Telemetry;
import org.recast4j.recast.geom.TriMesh;

/**
 * One square of a mesh, with what it was baked from.
 *
 * @param data nothing where there is nowhere to walk
 */
record Tile(List<Block> blocks, Optional<MeshData> data) {
    static Tile bake(Grid grid, Grid.Square square, List<Block> blocks, Function<Block, TriMesh> trianglesOf) {
        RecastBuilderConfig place = grid.configOf(square);
        RecastConfig config = place.cfg;
        Telemetry clock = new Telemetry();
        Heightfield field = new Heightfield(
                place.width, place.height, place.bmin, place.bmax, config.cs, config.ch, config.borderSize);
        for (Block block : blocks) {
            TriMesh mesh = trianglesOf.apply(block);
            float[] vertices = mesh.getVerts();
            if (block.isFilled()) {
                RecastFilledVolumeRasterization.rasterizeConvex(field, vertices, mesh.getTris(), 0, 1, clock);
            }
            for (var chunk : mesh.getChunksOverlappingRect(
                    new float[] {place.bmin[0], place.bmin[2]}, new float[] {place.bmax[0], place.bmax[2]})) {
                int count = chunk.tris.length / 3;
                int[] areas = block.isObstacle()
                        ? new int[count]
                        : Recast.markWalkableTriangles(
                                clock, config.walkableSlopeAngle, vertices, chunk.tris, count, config.walkableAreaMod);
                RecastRasterization.rasterizeTriangles(
                        field, vertices, chunk.tris, areas, count, config.walkableClimb, clock);
            }
        }
        trim(field, grid.box());
        var built = new RecastBuilder().build(square.x(), square.z(), null, config, field, clock);
        return new Tile(
                blocks,
                Optional.of(built.getMesh())
                        .filter(polygons -> polygons.npolys > 0)
                        .map(polygons -> pack(polygons, built.getMeshDetail(), place)));
    }

    /** Adds the corners of the triangles that follow the ground, three at a time. */
    void addSurfaceTo(List<Vector3dc> corners) {
        data.ifPresent(mesh -> {
            for (Poly polygon : mesh.polys) {
                PolyDetail detail = mesh.detailMeshes[polygon.index];
                for (int corner = 0; corner < 3 * detail.triCount; corner++) {
                    int index = mesh.detailTris[4 * (detail.triBase + corner / 3) + corner % 3];
                    corners.add(
                            index < polygon.vertCount
                                    ? Grid.vectorAt(mesh.verts, polygon.verts[index])
                                    : Grid.vectorAt(mesh.detailVerts, detail.vertBase + index - polygon.vertCount));
                }
            }
        });
    }

    void forEachBorder(BiConsumer<Vector3dc, Vector3dc> visitor) {
        data.ifPresent(mesh -> {
            for (Poly polygon : mesh.polys) {
                for (int edge = 0; edge < polygon.vertCount; edge++) {
                    if (polygon.neis[edge] == 0) {
                        visitor.accept(
                                Grid.vectorAt(mesh.verts, polygon.verts[edge]),
                                Grid.vectorAt(mesh.verts, polygon.verts[(edge + 1) % polygon.vertCount]));
                    }
                }
            }
        });
    }

    /** Tiles and their borders reach beyond the box. */
    private static void trim(Heightfield field, Bounds box) {
        for (int cell = 0; cell < field.spans.length; cell++) {
            int row = cell / field.width;
            double x = field.bmin[0] + (cell % field.width + 0.5) * field.cs;
            double z = field.bmin[2] + (row + 0.5) * field.cs;
            if (x < box.min().x()
                    || x > box.max().x()
                    || z < box.min().z()
                    || z > box.max().z()) {
                field.spans[cell] = null;
            }
        }
    }

    private static MeshData pack(PolyMesh polygons, PolyMeshDetail detail, RecastBuilderConfig place) {
        NavMeshDataCreateParams tile = new NavMeshDataCreateParams();
        tile.verts = polygons.verts;
        tile.vertCount = polygons.nverts;
        tile.polys = polygons.polys;
        tile.polyAreas = polygons.areas;
        tile.polyFlags = polygons.areas;
        tile.polyCount = polygons.npolys;
        tile.nvp = polygons.nvp;
        tile.detailMeshes = detail.meshes;
        tile.detailVerts = detail.verts;
        tile.detailVertsCount = detail.nverts;
        tile.detailTris = detail.tris;
        tile.detailTriCount = detail.ntris;
        tile.walkableHeight = place.cfg.walkableHeightWorld;
        tile.walkableRadius = place.cfg.walkableRadiusWorld;
        tile.walkableClimb = place.cfg.walkableClimbWorld;
        tile.bmin = polygons.bmin;
        tile.bmax = polygons.bmax;
        tile.cs = place.cfg.cs;
        tile.ch = place.cfg.ch;
        tile.tileX = place.tileX;
        tile.tileZ = place.tileZ;
        return NavMeshBuilder.createNavMeshData(tile);
    }
}
