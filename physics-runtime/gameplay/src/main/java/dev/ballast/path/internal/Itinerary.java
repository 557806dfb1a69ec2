package dev.ballast.path.internal;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.geometry.Dimension;
import dev.ballast.geometry.Pose;
import dev.ballast.path.MovingPath;
import dev.ballast.scene.Entity;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix3d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A path's stops in the world, in the order in which one round visits them. A leg leads from each to the next. */
record Itinerary(Pose start, List<Vector3dc> stops) {
    static Itinerary of(Blueprint blueprint, String id) {
        Entity entity = blueprint.scene().entity(id);
        Pose start = blueprint.worldPose(id);
        Vector3dc kept = new Vector3d(1, 1, blueprint.dimensionOf(id) == Dimension.TWO_D ? 0 : 1);
        // Going by the matrix makes a mirrored platform take the mirrored path.
        Matrix3d axes = blueprint.scene().worldMatrix(id).normalize3x3(new Matrix3d());
        List<Vector3dc> stops = new ArrayList<>(List.of(start.position()));
        entity.get(MovingPath.POINTS).stream()
                .map(point -> axes.transform(point.mul(kept, new Vector3d()))
                        .mul(kept)
                        .add(start.position()))
                .filter(Vector3d::isFinite)
                .forEach(stops::add);
        if (entity.get(MovingPath.REPEAT) == MovingPath.Repeat.BACK_AND_FORTH) {
            IntStream.iterate(stops.size() - 2, stop -> stop >= 0, stop -> stop - 1)
                    .forEach(stop -> stops.add(stops.get(stop)));
        } else if (entity.get(MovingPath.REPEAT) == MovingPath.Repeat.LOOP) {
            stops.add(start.position());
        }
        return new Itinerary(start, List.copyOf(stops));
    }

    int legs() {
        return stops.size() - 1;
    }

    double lengthOf(int leg) {
        return stops.get(leg).distance(stops.get(leg + 1));
    }

    Pose at(int leg, double share) {
        return Pose.of(stops.get(leg).lerp(stops.get(leg + 1), share, new Vector3d()), start.rotation());
    }
}
