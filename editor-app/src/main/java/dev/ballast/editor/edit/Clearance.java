package dev.ballast.editor.edit;

import dev.ballast.advice.internal.Footing;
import dev.ballast.backend.BodyType;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.geometry.Bounds;
import dev.ballast.geometry.Dimension;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Keeps the gap between a new prefab and the floor, such as a door's, by putting the prefab's origin on the floor. */
final class Clearance {
    /** What is higher up than this, in metres, has nothing to do with the floor. */
    private static final double LARGEST = 0.25;

    private static final double SMALLEST = 0.001;

    private Clearance() {}

    /** Lowers an unturned group to the scenery just below its members, which stay where they are. */
    static Scene keep(Scene grouped, String group, Blueprint blueprint) {
        Set<String> members = grouped.subtree(group).stream().map(Entity::id).collect(Collectors.toSet());
        Optional<Bounds> box = blueprint.bodies().stream()
                .flatMap(body -> body.colliders().stream()
                        .filter(collider -> members.contains(collider.id()))
                        .map(body::boundsOf))
                .reduce(Bounds::union);
        if (box.isEmpty()) {
            return grouped;
        }
        Vector3dc bottom = box.get().center().setComponent(1, box.get().min().y());
        Dimension world = Spaces.isFlat(grouped, group) ? Dimension.TWO_D : Dimension.THREE_D;
        double gap = Footing.heightOf(
                        bottom,
                        world,
                        LARGEST,
                        blueprint,
                        body -> body.type() == BodyType.STATIC && !members.contains(body.id()))
                .orElse(0);
        if (gap < SMALLEST) {
            return grouped;
        }
        double drop = Math.round((grouped.worldPose(group).position().y() - bottom.y() + gap) * 1000) / 1000.0;
        Vector3dc up =
                grouped.worldMatrix(group).invertAffine(new Matrix4d()).transformDirection(new Vector3d(0, drop, 0));
        Scene scene = grouped.update(group, entity -> shifted(entity, up.negate(new Vector3d())));
        for (String member : grouped.children(group)) {
            scene = scene.update(member, entity -> shifted(entity, up));
        }
        return scene;
    }

    private static Entity shifted(Entity entity, Vector3dc way) {
        return entity.with(
                Entity.POSITION, Reparenting.tidy(entity.get(Entity.POSITION).add(way, new Vector3d())));
    }
}
