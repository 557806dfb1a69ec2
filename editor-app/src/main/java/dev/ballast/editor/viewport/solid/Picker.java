package dev.ballast.editor.viewport.solid;

import dev.ballast.backend.BodyType;
import dev.ballast.component.internal.EditorFlags;
import dev.ballast.editor.document.Selection;
import dev.ballast.editor.edit.Flags;
import dev.ballast.editor.viewport.camera.Ray;
import dev.ballast.editor.viewport.camera.View;
import dev.ballast.ragdoll.Bone;
import dev.ballast.ragdoll.internal.BoundRig;
import dev.ballast.scene.Overrides;
import dev.ballast.scene.Scene;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.joml.Vector3dc;

/** Finds the entities that show at a point of the screen, or in a box on it. Locked ones are passed over. */
public record Picker(View view, Solids solids, List<Marker> markers) {
    private static final double MARKER_SLACK_PIXELS = 2;

    private record Hit(Solid solid, double distance) {}

    /** Returns the surfaces of the same picture. */
    public Ground ground() {
        return new Ground(view, solids);
    }

    /**
     * Returns the entity that a click here means. Markers show through solids, so they come first. A part of a compound
     * or of a prefab stands for the whole, until that or something in it is selected.
     */
    public Optional<String> entityAt(double x, double y, Selection selection) {
        return layersAt(x, y)
                .findFirst()
                .map(layers -> layers.stream()
                        .filter(whole ->
                                scene().subtree(whole).stream().noneMatch(part -> selection.contains(part.id())))
                        .findFirst()
                        .orElse(layers.get(layers.size() - 1)));
    }

    /** Returns the whole body or the marker that shows here. */
    public Optional<String> bodyAt(double x, double y) {
        return entityAt(x, y, Selection.NONE);
    }

    /** Returns the entity that comes after another among all that lie here, from front to back and round again. */
    public Optional<String> entityBehind(double x, double y, String front) {
        List<String> all = layersAt(x, y).flatMap(List::stream).distinct().toList();
        return all.isEmpty() ? Optional.empty() : Optional.of(all.get((all.indexOf(front) + 1) % all.size()));
    }

    /** Returns the bodies and markers that lie wholly within a box, also behind others. */
    public List<String> entitiesIn(Vector2dc corner, Vector2dc opposite) {
        Vector2d min = corner.min(opposite, new Vector2d());
        Vector2d max = corner.max(opposite, new Vector2d());
        Predicate<Vector3dc> inside = point -> view.project(point)
                .filter(at -> at.x >= min.x && at.x <= max.x && at.y >= min.y && at.y <= max.y)
                .isPresent();
        Map<String, Boolean> enclosed = new LinkedHashMap<>();
        solids.all()
                .filter(solid -> !view.isFlat() || solid.look().presence() != Solid.Presence.GHOST)
                .forEach(solid -> enclosed.merge(
                        wholeOf(solid.look().body()), solid.outline().allMatch(inside), Boolean::logicalAnd));
        markers.forEach(marker -> enclosed.putIfAbsent(
                wholeOf(marker.entity()),
                inside.test(marker.poseIn(solids.shown()).position())));
        return enclosed.entrySet().stream()
                .filter(Map.Entry::getValue)
                .map(Map.Entry::getKey)
                .filter(this::isFree)
                .toList();
    }

    /**
     * Returns the solids here, locked ones too, with the one that a click means first. That is the nearest opaque one or a see-through one
     * before it: a sensor gives way to any body that moves and to anything smaller than itself, but not to the floor that it stands on.
     * A ghost gives way to all.
     */
    public List<Solid> solidsAt(double x, double y) {
        Ray ray = view.ray(x, y);
        List<Hit> hits = solids.all()
                .map(solid -> new Hit(solid, solid.distanceAlongPointer(ray, view)))
                .filter(hit -> Double.isFinite(hit.distance()))
                .sorted(Comparator.comparingDouble(Hit::distance))
                .toList();
        Optional<Hit> opaque =
                hits.stream().filter(hit -> !hit.solid().look().isSeeThrough()).findFirst();
        double reach = opaque.filter(hit -> !view.isFlat()).map(Hit::distance).orElse(Double.POSITIVE_INFINITY);
        Stream<Hit> before = hits.stream().filter(hit -> hit.solid().look().isSeeThrough() && hit.distance() < reach);
        Optional<Solid> meant = Stream.concat(opaque.stream(), before)
                .map(Hit::solid)
                .min(Comparator.comparingInt(this::rank).thenComparingDouble(Solid::radius));
        return Stream.concat(meant.stream(), hits.stream().map(Hit::solid))
                .distinct()
                .toList();
    }

    /** Returns, for each marker and solid here, the entities that it stands for, from the whole to the part. */
    private Stream<List<String>> layersAt(double x, double y) {
        return Stream.concat(
                markersAt(x, y).flatMap(id -> layersOf(id, id)),
                solidsAt(x, y).stream()
                        .map(Solid::look)
                        .filter(look -> isFree(look.entity()))
                        .flatMap(look -> layersOf(look.body(), look.entity())));
    }

    /** A ragdoll is tuned bone by bone, so a bone comes first and its ragdoll lies behind it. */
    private Stream<List<String>> layersOf(String body, String entity) {
        return BoundRig.ownerOf(scene(), body)
                .filter(owner -> scene().entity(body).has(Bone.COMPONENT))
                .map(owner -> Stream.of(List.of(body, entity), List.of(wholeOf(owner), owner)))
                .orElseGet(() -> Stream.of(List.of(wholeOf(body), body, entity)));
    }

    private String wholeOf(String id) {
        return Overrides.ownerOf(scene(), id).orElse(id);
    }

    private int rank(Solid solid) {
        boolean moves = solids.shown()
                .blueprint()
                .body(solid.look().body())
                .filter(body -> body.type() != BodyType.STATIC)
                .isPresent();
        return switch (solid.look().presence()) {
            case OPAQUE, SKINNED -> moves ? 0 : 1;
            case SENSOR, TRANSLUCENT -> 1;
            case GHOST, REPLACED -> 2;
        };
    }

    private Stream<String> markersAt(double x, double y) {
        ToDoubleFunction<Marker> away = marker -> {
            Vector3dc point = marker.poseIn(solids.shown()).position();
            return view.pixelsBetween(point, x, y) - Marker.radiusAt(point, view);
        };
        return markers.stream()
                .filter(marker -> away.applyAsDouble(marker) < MARKER_SLACK_PIXELS)
                .sorted(Comparator.comparingDouble(away))
                .map(Marker::entity)
                .filter(this::isFree);
    }

    private boolean isFree(String id) {
        return !Flags.holds(scene(), id, EditorFlags.LOCKED);
    }

    private Scene scene() {
        return solids.shown().blueprint().scene();
    }
}
