package dev.ballast.editor.viewport.solid;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.component.Joint;
import dev.ballast.component.Visual;
import dev.ballast.debug.DebugScene;
import dev.ballast.debug.Viewer;
import dev.ballast.editor.document.Selection;
import dev.ballast.geometry.Pose;
import dev.ballast.scene.Scene;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.joml.Vector3dc;

/** A sign that stands for an entity with no solid, so that it can be seen and picked. */
public record Marker(String entity, boolean isJoint) {
    /** More would be too many to read, and too slow to draw. */
    private static final int MOST_SHOWN = 2000;

    /** Turns the markers of one blueprint into those of another, looking only at the entities that may have changed. */
    public static List<Marker> update(List<Marker> markers, Blueprint before, Blueprint after) {
        Set<String> touched = new TreeSet<>(after.scene().entitiesDifferingFrom(before.scene()));
        Set<String> bodies = after.bodiesDifferingFrom(before);
        for (Blueprint blueprint : List.of(before, after)) {
            Scene scene = blueprint.scene();
            List.copyOf(touched).stream()
                    .filter(scene::contains)
                    .forEach(id -> scene.parent(id).ifPresent(touched::add));
            bodies.stream()
                    .flatMap(id -> blueprint.body(id).stream())
                    .flatMap(body -> body.colliders().stream())
                    .forEach(collider -> touched.add(collider.id()));
        }
        return Stream.concat(
                        markers.stream().filter(marker -> !touched.contains(marker.entity())),
                        touched.stream().flatMap(id -> of(id, after).stream()))
                .toList();
    }

    /** Returns the markers to show. Where there are too many, selected ones come first, then joints. */
    public static List<Marker> worthShowing(List<Marker> all, Selection selection) {
        if (all.size() <= MOST_SHOWN) {
            return all;
        }
        Stream<Marker> selected = all.stream()
                .filter(marker -> selection.contains(marker.entity()))
                .limit(MOST_SHOWN);
        Stream<Marker> joints = all.stream().filter(Marker::isJoint).limit(MOST_SHOWN);
        return Stream.concat(Stream.concat(selected, joints), all.stream().limit(MOST_SHOWN))
                .distinct()
                .limit(MOST_SHOWN)
                .toList();
    }

    /** Joints have markers, and so do childless entities that show nothing else. A group shows as its children. */
    private static Optional<Marker> of(String id, Blueprint blueprint) {
        Scene scene = blueprint.scene();
        return scene.find(id)
                .map(entity -> new Marker(id, entity.has(Joint.COMPONENT)))
                .filter(marker -> marker.isJoint() || (scene.children(id).isEmpty() && !hasSolid(id, blueprint)));
    }

    static boolean hasSolid(String id, Blueprint blueprint) {
        return !blueprint.scene().entity(id).get(Visual.MESH).isEmpty()
                || blueprint.bodyOf(id).stream()
                        .flatMap(body -> body.colliders().stream())
                        .anyMatch(collider -> collider.id().equals(id));
    }

    /** Returns where the marker is: a working joint's rides on its first anchor. */
    public Pose poseIn(DebugScene scene) {
        return scene.blueprint()
                .joint(entity)
                .map(joint -> scene.poseOfBody1(joint).mul(joint.frame1()))
                .orElseGet(() -> scene.worldPose(entity));
    }

    /** Returns the marker's radius on screen. It shrinks far away, where a chain would be all markers. */
    public static double radiusAt(Vector3dc point, Viewer viewer) {
        return Math.max(2.5, Math.min(7, 0.15 / viewer.metresPerPixel(point)));
    }
}
