package dev.ballast.editor.viewport.solid;

import dev.ballast.editor.viewport.paint.Paintwork;
import dev.ballast.formats.model.Model;
import java.util.List;
import org.joml.Matrix3dc;
import org.joml.Matrix4d;

/** A glTF model that shows its own colours, stretched by its entity's scale. */
public record Painted(Model model, Paintwork paintwork, Matrix3dc stretch) {
    public List<Matrix4d> pose() {
        Matrix4d stretching = new Matrix4d(stretch).determineProperties();
        return model.restPose().stream()
                .map(node -> stretching.mul(node, new Matrix4d()))
                .toList();
    }
}
