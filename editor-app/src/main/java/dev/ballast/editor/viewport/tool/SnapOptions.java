package dev.ballast.editor.viewport.tool;

import dev.ballast.editor.action.Action;
import dev.ballast.editor.viewport.handle.Sketch;
import dev.ballast.editor.viewport.handle.Snapping;
import dev.ballast.scene.Data;
import java.util.List;
import java.util.stream.Stream;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;

/** The controls of snapping, which several tools share. */
final class SnapOptions {
    final Action steps;
    final Action vertices;
    final Action surfaces;
    final Toolbox.Option grid;
    final Toolbox.Option angle;

    SnapOptions(Snapping snapping) {
        steps = Action.toggle("snap-steps", "Snap in Steps", snapping.steps())
                .icon(MaterialDesignM.MAGNET)
                .shortcut("G");
        vertices = Action.toggle("snap-vertices", "Snap to Vertices", snapping.vertices())
                .icon(MaterialDesignV.VECTOR_TRIANGLE)
                .shortcut("V");
        surfaces = Action.toggle("snap-surfaces", "Snap to Surfaces", snapping.surfaces())
                .icon(MaterialDesignA.ARROW_COLLAPSE_DOWN)
                .shortcut("Shift+V");
        grid = Toolbox.menu(
                "snap-grid",
                "The length of a step",
                List.<Number>of(0.01, 0.05, 0.1, 0.25, 0.5, 1.0, 2.0),
                metres -> Sketch.metres(metres.doubleValue()),
                snapping.gridMetres());
        angle = Toolbox.menu(
                "snap-angle",
                "The angle of a step",
                List.<Number>of(1.0, 5.0, 10.0, 15.0, 30.0, 45.0, 90.0),
                degrees -> Data.format(degrees.doubleValue()) + "°",
                snapping.angleDegrees());
        // Whoever chooses a step means to use it.
        Stream.of(snapping.gridMetres(), snapping.angleDegrees())
                .forEach(step -> step.subscribe(() -> snapping.steps().set(true)));
    }
}
