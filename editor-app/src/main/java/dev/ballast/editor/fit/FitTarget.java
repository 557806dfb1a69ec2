package dev.ballast.editor.fit;

import dev.ballast.component.Collider;
import dev.ballast.component.ShapeKind;
import dev.ballast.component.Space2d;
import dev.ballast.component.Visual;
import dev.ballast.editor.document.Selection;
import dev.ballast.geometry.Dimension;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.joml.Matrix3d;
import org.joml.Matrix3dc;
import org.joml.Vector3d;

/**
 * An entity that has a model, as it stood when a fit began.
 *
 * @param model the asset path
 * @param toWorld the turn and the scale that the model has in the scene
 * @param form all that a fit replaces, to tell whether the user has changed it meanwhile
 */
record FitTarget(String id, String name, String model, Dimension dimension, Matrix3dc toWorld, List<Object> form) {
    /** Returns the selected entities that have a model. A group stands for the models in it, and a convex piece for its model. */
    static List<FitTarget> among(Scene scene, Selection selection) {
        return selection.ids().stream()
                .map(id -> PieceGroup.ownerOf(scene, id).orElse(id))
                .flatMap(id -> modelOf(scene.entity(id)).isPresent()
                        ? Stream.of(scene.entity(id))
                        : scene.subtree(id).stream())
                .map(Entity::id)
                .distinct()
                .flatMap(id -> of(scene, id).stream())
                .toList();
    }

    static Optional<FitTarget> of(Scene scene, String id) {
        return scene.find(id)
                .flatMap(entity -> modelOf(entity).map(model -> {
                    boolean flat = scene.path(id).stream()
                            .anyMatch(step -> scene.entity(step).has(Space2d.COMPONENT));
                    Matrix3d toWorld = scene.worldMatrix(id).get3x3(new Matrix3d());
                    if (flat) {
                        toWorld.scaling(toWorld.getScale(new Vector3d()).setComponent(2, 1));
                    } else if (!showsModel(entity)) {
                        toWorld.rotate(entity.get(Collider.ROTATION));
                    }
                    List<Object> form = Stream.<Object>concat(
                                    Stream.of(model, flat),
                                    Stream.concat(Stream.of(entity), PieceGroup.piecesOf(scene, id).stream())
                                            .map(ColliderForm::of))
                            .toList();
                    return new FitTarget(
                            id, entity.displayName(), model, flat ? Dimension.TWO_D : Dimension.THREE_D, toWorld, form);
                }));
    }

    static boolean showsModel(Entity entity) {
        return !entity.get(Visual.MESH).isEmpty();
    }

    boolean isUnchangedIn(Scene scene) {
        return of(scene, id).filter(now -> now.form.equals(form)).isPresent();
    }

    private static Optional<String> modelOf(Entity entity) {
        boolean collidesAsModel = List.of(ShapeKind.MESH, ShapeKind.HULL).contains(entity.get(Collider.SHAPE));
        return Optional.of(entity.get(showsModel(entity) || !collidesAsModel ? Visual.MESH : Collider.MESH))
                .filter(path -> !path.isEmpty());
    }
}
