package dev.ballast.terrain.internal;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.geometry.Bounds;
import dev.ballast.geometry.Pose;
import dev.ballast.scene.Entity;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.ObjDoubleConsumer;
import org.joml.Vector3dc;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.index.strtree.STRtree;

/** Where a terrain's chunks lie, seen from above in the terrain's own space. */
final class ChunkMap {
    private final Map<String, Envelope> areas = new LinkedHashMap<>();
    private final STRtree index = new STRtree();

    ChunkMap(Blueprint blueprint, String id) {
        Pose toTerrain = blueprint.worldPose(id).inverse();
        for (String chunk : blueprint.scene().children(id)) {
            Entity entity = blueprint.scene().entity(chunk);
            if (entity.isGenerated()) {
                blueprint
                        .bodyOf(chunk)
                        .ifPresent(body -> body.collider(chunk).ifPresent(collider -> {
                            Bounds box = collider.shape()
                                    .bounds()
                                    .at(toTerrain.mul(body.pose()).mul(collider.pose()));
                            Envelope area = new Envelope(
                                    box.min().x(),
                                    box.max().x(),
                                    box.min().z(),
                                    box.max().z());
                            areas.put(chunk, area);
                            index.insert(area, chunk);
                        }));
            }
        }
    }

    /** Returns the chunks' ids, in the order of the scene. */
    Set<String> chunks() {
        return areas.keySet();
    }

    /** Visits each chunk within some metres of a point, with how far it is. */
    void forEachNear(Vector3dc point, double reach, ObjDoubleConsumer<String> visitor) {
        Envelope spot = new Envelope(point.x(), point.x(), point.z(), point.z());
        Envelope around = spot.copy();
        around.expandBy(reach);
        index.query(around, chunk -> visitor.accept((String) chunk, spot.distance(areas.get(chunk))));
    }
}
