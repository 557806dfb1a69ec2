package dev.ballast.editor.viewport.joint;

import dev.ballast.backend.BodyType;
import dev.ballast.backend.JointKind;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.blueprint.BodyPlan;
import dev.ballast.debug.DebugScene;
import dev.ballast.editor.document.Selection;
import dev.ballast.editor.viewport.camera.Axis;
import dev.ballast.geometry.Bounds;
import dev.ballast.geometry.Dimension;
import dev.ballast.geometry.Pose;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Joins bodies in a row, each to the next, in the order in which they lie. */
public final class Chain {
    private final DebugScene shown;
    private final JointPreset preset;
    private final JointKind kind;

    private Chain(DebugScene shown, JointPreset preset) {
        this.shown = shown;
        this.preset = preset;
        kind = preset.kind();
    }

    /** Returns the bodies that are selected or lie below something selected, if they are all in one world. */
    public static List<BodyPlan> bodiesIn(Selection selection, Blueprint blueprint) {
        List<BodyPlan> bodies = selection.topmostIn(blueprint.scene()).stream()
                .flatMap(id -> blueprint.scene().subtree(id).stream())
                .flatMap(entity -> blueprint.bodyOf(entity.id()).stream())
                .distinct()
                .filter(body -> !body.colliders().isEmpty())
                .toList();
        return bodies.stream().map(BodyPlan::dimension).distinct().count() == 1 ? bodies : List.of();
    }

    /** Returns the joints. Neighbours that are joined already, or of which neither can move, get none. */
    public static List<JointPlacement> through(List<BodyPlan> bodies, JointPreset preset, DebugScene shown) {
        Chain chain = new Chain(shown, preset);
        Set<Set<String>> joined = shown.blueprint().joints().stream()
                .map(joint -> Set.of(joint.body1().orElse(""), joint.body2()))
                .collect(Collectors.toSet());
        List<BodyPlan> row = chain.inOrder(bodies);
        return IntStream.range(1, row.size())
                .filter(i ->
                        !joined.contains(Set.of(row.get(i - 1).id(), row.get(i).id())))
                .filter(i ->
                        row.get(i - 1).type() == BodyType.DYNAMIC || row.get(i).type() == BodyType.DYNAMIC)
                .mapToObj(i -> row.get(i).type() == BodyType.DYNAMIC
                        ? chain.link(row.get(i - 1), row.get(i))
                        : chain.link(row.get(i), row.get(i - 1)))
                .toList();
    }

    /** Starts from one end, which is the body farthest from any other, and goes on to the nearest each time. */
    private List<BodyPlan> inOrder(List<BodyPlan> bodies) {
        Map<BodyPlan, Bounds> left = new LinkedHashMap<>();
        bodies.forEach(body -> left.put(body, boundsOf(body).at(shown.poseOf(body))));
        Vector3d middle = left.values().stream()
                .map(Bounds::center)
                .reduce(new Vector3d(), Vector3d::add)
                .div(bodies.size());
        List<BodyPlan> row = new ArrayList<>();
        Comparator<Bounds> order =
                Comparator.comparingDouble(box -> -box.center().distance(middle));
        while (!left.isEmpty()) {
            Map.Entry<BodyPlan, Bounds> next = left.entrySet().stream()
                    .min(Map.Entry.comparingByValue(order))
                    .orElseThrow();
            Bounds last = next.getValue();
            row.add(next.getKey());
            left.remove(next.getKey());
            order = Comparator.comparingDouble(box -> clamp(box.center(), last).distance(clamp(last.center(), box))
                    + 1e-3 * box.center().distance(last.center()));
        }
        return row;
    }

    /** Puts the joint in the gap, in line with the smaller body. */
    private JointPlacement link(BodyPlan holder, BodyPlan hanging) {
        boolean holderIsSmaller =
                boundsOf(holder).size().length() < boundsOf(hanging).size().length();
        BodyPlan small = holderIsSmaller ? holder : hanging;
        Vector3d center = shown.poseOf(small).transform(boundsOf(small).center());
        Vector3d onLarge = nearestOn(holderIsSmaller ? hanging : holder, center);
        Vector3d onSmall = nearestOn(small, onLarge);
        Vector3d way = onLarge.sub(center, new Vector3d()).mul(holderIsSmaller ? 1 : -1);
        Vector3dc onHolder = holderIsSmaller ? onSmall : onLarge;
        Vector3dc onHanging = holderIsSmaller ? onLarge : onSmall;
        return new JointPlacement(
                preset,
                Optional.of(holder.id()),
                hanging.id(),
                kind == JointKind.DISTANCE ? onHolder : onHolder.lerp(onHanging, 0.5, new Vector3d()),
                onHanging,
                axis(way.length() > 1e-9 ? way.normalize() : Axis.X.direction(), hanging.dimension()));
    }

    /** A hinge lies level and across the row, as a bridge's do. The other joints point along it. */
    private Vector3dc axis(Vector3dc way, Dimension world) {
        if (kind != JointKind.REVOLUTE) {
            return world == Dimension.TWO_D && kind == JointKind.SPHERICAL ? Axis.Z.direction() : way;
        }
        Vector3d across = way.cross(Axis.Y.direction(), new Vector3d());
        return across.length() < 0.05 ? Axis.Z.direction() : AxisGuess.positive(across.normalize());
    }

    private Vector3d nearestOn(BodyPlan body, Vector3dc point) {
        Pose pose = shown.poseOf(body);
        return pose.transform(clamp(pose.transformInverse(point), boundsOf(body)));
    }

    private static Vector3d clamp(Vector3dc point, Bounds box) {
        return point.max(box.min(), new Vector3d()).min(box.max());
    }

    private static Bounds boundsOf(BodyPlan body) {
        return body.colliders().stream()
                .map(collider -> collider.shape().bounds().at(collider.pose()))
                .reduce(Bounds::union)
                .orElseThrow();
    }
}
