package dev.ballast.editor.viewport.handle;

import dev.ballast.editor.viewport.camera.View;
import dev.ballast.editor.viewport.solid.Ground;
import dev.ballast.editor.viewport.solid.Solid;
import dev.ballast.editor.viewport.solid.Solids;
import dev.ballast.editor.viewport.solid.Spot;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The move tool's handles: the gizmo, and the ways to carry the selection to a vertex or on to a surface. */
public final class MoveHandles {
    private final Transforms transforms;
    private final Snapping snapping;
    private final Gizmo gizmo;
    private final Predicate<Solid> carried;
    private final MoveGizmo move;

    public MoveHandles(Transforms transforms, Solids solids, boolean local, Snapping snapping) {
        this.transforms = transforms;
        this.snapping = snapping;
        gizmo = transforms.gizmo(local);
        Set<String> own = solids.below(transforms.entities()).stream()
                .map(solid -> solid.look().entity())
                .collect(Collectors.toSet());
        boolean flat = transforms.anyFlat();
        carried = solid -> own.contains(solid.look().entity());
        move = new MoveGizmo(
                "move",
                "Move",
                gizmo,
                transforms::move,
                carried.negate().and(solid -> solid.look().flat() == flat),
                snapping);
    }

    public List<Handle> all(Pointing pointer) {
        View view = pointer.view();
        Stream<Handle> vertex = snapping.vertex(pointer, carried).stream()
                .flatMap(point -> view.project(point).stream()
                        .map(at -> carrying("move-vertex", Figure.square(at, Sketch.GREEN, 4.5), point)));
        Stream<Handle> center = view.project(gizmo.origin()).stream()
                .map(at -> carrying("move-free", Figure.dot(at, Sketch.WHITE, 4.5, false), gizmo.origin()));
        // The arrows and squares know nothing of surfaces, and would cover a small prop.
        Stream<Handle> straight = snapping.surfaces().get()
                ? Stream.empty()
                : Stream.concat(move.arrows(MoveGizmo.ARROW_PIXELS, view), move.squares(view));
        return Stream.of(vertex, center, straight)
                .flatMap(Function.identity())
                .map(this::returningInPlay)
                .toList();
    }

    /** Returns a handle for the selection itself, where the pointer is on it and a drag there can only mean a move. */
    public Optional<Handle> body(Pointing pointer) {
        boolean direct =
                pointer.view().camera().isParallel() || snapping.surfaces().get();
        return pointer.picture().solidsAt(pointer.x(), pointer.y()).stream()
                .findFirst()
                .filter(solid -> direct && carried.test(solid) && !isBackdrop(solid, pointer.view()))
                .map(solid ->
                        returningInPlay(carrying("move-free", Figure.dot(new Vector2d(), 0, 0, true), gizmo.origin())));
    }

    /** A drag that starts on a floor which fills the view is meant as a selection box. */
    private static boolean isBackdrop(Solid solid, View view) {
        Vector3d across = view.eye().inverse().rotate(solid.bounds().size()).absolute();
        return view.camera().isParallel()
                && Math.min(across.x, across.y)
                        > view.height() / 2 * view.metresPerPixel(solid.bounds().center());
    }

    private Handle returningInPlay(Handle handle) {
        return handle.onAbandon(transforms::backToWhereShown);
    }

    private Handle carrying(String id, Figure figure, Vector3dc grip) {
        return new Handle(
                id,
                move.label(),
                figure,
                grabbed -> move.slideFreely(grabbed).map(free -> {
                    List<Vector3dc> hull = grabbed.picture().solids().below(transforms.entities()).stream()
                            .filter(solid -> snapping.surfaces().get())
                            .flatMap(Solid::extremes)
                            .toList();
                    return pointer -> snapping.vertex(pointer, move.targets())
                            .map(vertex -> move.by(inPlane(vertex.sub(grip, new Vector3d())), Optional.of(vertex)))
                            .or(() -> surface(pointer).map(spot -> restOn(spot, hull, pointer)))
                            .or(() -> free.to(pointer));
                }));
    }

    private Optional<Spot> surface(Pointing pointer) {
        Ground ground = pointer.picture().ground();
        if (!snapping.surfaces().get()) {
            return Optional.empty();
        }
        return gizmo.inPlane()
                ? ground.spotBelowInPlane(
                        ground.onPlane(pointer.x(), pointer.y(), gizmo.origin().z()), move.targets())
                : ground.spotAt(pointer.x(), pointer.y(), move.targets());
    }

    private Drag.Step restOn(Spot spot, List<Vector3dc> hull, Pointing pointer) {
        double clearance = gizmo.origin().dot(spot.normal())
                - hull.stream()
                        .mapToDouble(spot.normal()::dot)
                        .min()
                        .orElse(gizmo.origin().dot(spot.normal()));
        Vector3d foot = snapping.inPlane(spot.point(), spot.normal(), pointer);
        return move.by(
                inPlane(new Vector3d(foot).fma(clearance, spot.normal()).sub(gizmo.origin())), Optional.of(foot));
    }

    private Vector3d inPlane(Vector3d offset) {
        return offset.mul(1, 1, gizmo.inPlane() ? 0 : 1);
    }
}
