package dev.ballast.editor.viewport.solid;

import dev.ballast.geometry.Bounds;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.TriangleMesh;
import dev.ballast.scene.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Chooses the boxes that the camera should show. */
public final class Framing {
    private static final double MARKER_REACH = 0.6;
    private static final double GROUND_REACH = 3;

    private Framing() {}

    /** Returns the box round these entities and all below them. One with no solid counts as a small box. */
    public static Optional<Bounds> of(List<String> entities, Solids solids) {
        List<Bounds> boxes = new ArrayList<>(
                solids.standingFor(entities).stream().map(Solid::bounds).toList());
        solids.skins().stream()
                .filter(skin -> entities.contains(skin.id()))
                .forEach(skin -> skin.shape().mesh().ifPresent(mesh -> boxes.add(mesh.bounds())));
        Scene scene = solids.shown().blueprint().scene();
        for (String id : entities) {
            if (scene.contains(id)
                    && scene.subtree(id).stream()
                            .noneMatch(entity ->
                                    Marker.hasSolid(entity.id(), solids.shown().blueprint()))) {
                boxes.add(around(new Marker(id, false).poseIn(solids.shown()).position(), MARKER_REACH));
            }
        }
        return boxes.stream().reduce(Bounds::union);
    }

    /** Returns the mean of the centres of these entities' solids, which moves more calmly than the box round them does. */
    public static Optional<Vector3d> middleOf(List<String> entities, Solids solids) {
        List<Solid> parts = solids.standingFor(entities);
        Vector3d sum = new Vector3d();
        parts.forEach(solid -> sum.add(solid.bounds().center()));
        return parts.isEmpty() ? of(entities, solids).map(Bounds::center) : Optional.of(sum.div(parts.size()));
    }

    /** Returns the boxes of the 2D world, or those of the whole scene if it has none. */
    public static List<Bounds> ofFlatWorld(Solids solids) {
        List<Bounds> flat = solids.all()
                .filter(solid -> solid.look().flat()
                        || solid.look().painted().filter(Painted::isPicture).isPresent())
                .map(Solid::bounds)
                .toList();
        return flat.isEmpty() ? ofAll(solids) : flat;
    }

    /** Returns the boxes of a whole scene. Of a wide floor, which would dwarf what stands on it, only a patch counts. */
    public static List<Bounds> ofAll(Solids solids) {
        List<Bounds> all = Stream.concat(
                        solids.all().map(Solid::bounds),
                        solids.skins().stream()
                                .flatMap(skin -> skin.shape().mesh().stream())
                                .map(TriangleMesh::bounds))
                .toList();
        List<Bounds> content =
                new ArrayList<>(all.stream().filter(box -> !isFloor(box)).toList());
        if (content.isEmpty() || content.size() == all.size()) {
            return all;
        }
        Vector3d middle = content.stream().reduce(Bounds::union).orElseThrow().center();
        all.stream().filter(Framing::isFloor).forEach(floor -> {
            Vector3d nearest = new Vector3d(middle).max(floor.min()).min(floor.max());
            Bounds patch = around(nearest, GROUND_REACH);
            content.add(new Bounds(
                    patch.min().max(floor.min(), new Vector3d()), patch.max().min(floor.max(), new Vector3d())));
        });
        return content;
    }

    private static boolean isFloor(Bounds box) {
        Vector3d size = box.size();
        return Math.min(size.x, size.z) > Math.max(2 * GROUND_REACH, 8 * size.y);
    }

    private static Bounds around(Vector3dc center, double reach) {
        return Bounds.around(new Vector3d(reach)).at(Pose.at(center.x(), center.y(), center.z()));
    }
}
