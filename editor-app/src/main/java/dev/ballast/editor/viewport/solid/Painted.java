package dev.ballast.editor.viewport.solid;

import dev.ballast.editor.viewport.paint.Paintwork;
import dev.ballast.formats.internal.model.Model;
import dev.ballast.formats.internal.model.SurfaceMaterial;
import dev.ballast.geometry.Dimension;
import java.util.List;
import org.joml.Matrix3dc;
import org.joml.Matrix4d;

/**
 * A glTF model that shows its own colours, stretched by its entity's scale.
 *
 * @param isPicture whether it is unlit and in the 2D world, as a map's tiles are
 */
public record Painted(Model model, Paintwork paintwork, Matrix3dc stretch, boolean isPicture) {
    Painted on(Matrix3dc by, Dimension world) {
        return new Painted(
                model,
                paintwork,
                by,
                world == Dimension.TWO_D
                        && model.surfaces().stream()
                                .allMatch(surface -> surface.material()
                                        .filter(SurfaceMaterial::isUnlit)
                                        .isPresent()));
    }

    public List<Matrix4d> pose() {
        Matrix4d stretching = new Matrix4d(stretch).determineProperties();
        return model.restPose().stream()
                .map(node -> stretching.mul(node, new Matrix4d()))
                .toList();
    }
}
