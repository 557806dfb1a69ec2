package dev.ballast.editor.viewport.raster;

import dev.ballast.debug.LineStyle;
import dev.ballast.editor.viewport.camera.Axis;
import dev.ballast.editor.viewport.camera.View;
import java.util.List;
import org.joml.Vector2d;
import org.joml.Vector3d;

/** The 2D view's grid on the XY plane, behind every solid. Each power of ten fades as its cells get small on screen. */
public final class PlaneGrid {
    private static final int LEVELS = 3;
    private static final double UNSEEN_CELL_PIXELS = 7;
    private static final double CLEAR_CELL_PIXELS = 110;
    /** How deep the grid lies, as a multiple of the pivot's depth. */
    private static final double BACKDROP = 1.5;

    private PlaneGrid() {}

    public static void draw(View view, LineRaster raster, LineStyle style) {
        double pixel = view.metresPerPixel(view.camera().pivot());
        double spacing = Math.pow(10, Math.ceil(Math.log10(UNSEEN_CELL_PIXELS * pixel)));
        Vector3d low = view.atPivotDepth(0, view.height());
        Vector3d high = view.atPivotDepth(view.width(), 0);
        for (int along = 0; along < 2; along++) {
            int across = 1 - along;
            for (int level = 0; level < LEVELS; level++) {
                double cell = spacing * Math.pow(10, level);
                LineStyle faded = style.faded(
                        0.7 * Math.min(1, Math.sqrt((cell / pixel - UNSEEN_CELL_PIXELS) / CLEAR_CELL_PIXELS)));
                for (long i = (long) Math.ceil(low.get(across) / cell); i * cell <= high.get(across); i++) {
                    line(view, raster, along, i * cell, faded);
                }
            }
        }
        for (Axis axis : List.of(Axis.X, Axis.Y)) {
            line(
                    view,
                    raster,
                    axis.component(),
                    0,
                    LineStyle.of(axis.name(), axis.rgb()).faded(0.55));
        }
    }

    /** Draws a line along X (0) or Y (1) through the whole view, on the nearest whole pixels so that it is sharp. */
    private static void line(View view, LineRaster raster, int along, double offset, LineStyle style) {
        Vector3d point = new Vector3d(view.camera().pivot()).setComponent(1 - along, offset);
        Vector2d at = view.project(point).orElseThrow().floor().add(0.5, 0.5);
        raster.draw(
                behind(view, along == 0 ? 0 : at.x, along == 0 ? at.y : 0),
                behind(view, along == 0 ? view.width() : at.x, along == 0 ? at.y : view.height()),
                style);
    }

    private static Vector3d behind(View view, double x, double y) {
        return view.eye()
                .transform(view.sightLine(x, y).mul(BACKDROP * view.camera().distance()));
    }
}
