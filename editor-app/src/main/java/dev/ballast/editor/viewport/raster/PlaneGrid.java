package dev.ballast.editor.viewport.raster;

import dev.ballast.debug.LineStyle;
import dev.ballast.editor.viewport.camera.Axis;
import dev.ballast.editor.viewport.camera.View;
import org.joml.Vector3d;

/** The grid of a view along an axis, behind every solid. Each power of ten fades as its cells get small on screen. */
public final class PlaneGrid {
    private static final int LEVELS = 3;
    private static final double UNSEEN_CELL_PIXELS = 7;
    private static final double CLEAR_CELL_PIXELS = 110;
    /** How deep the grid lies, as a multiple of the pivot's depth. */
    private static final double BACKDROP = 1.5;

    private PlaneGrid() {}

    public static void draw(View view, LineRaster raster, LineStyle style) {
        Vector3d right = view.eye().rotate(Axis.X.direction()).absolute();
        Vector3d up = view.eye().rotate(Axis.Y.direction()).absolute();
        Axis level = Axis.nearest(right);
        Axis upright = Axis.nearest(up);
        if (right.get(level.component()) * up.get(upright.component()) > 1 - 1e-9) {
            lines(view, raster, style, level, upright, true);
            lines(view, raster, style, upright, level, false);
        }
    }

    private static void lines(View view, LineRaster raster, LineStyle style, Axis along, Axis across, boolean level) {
        double pixel = view.metresPerPixel(view.camera().pivot());
        double cell = Math.pow(10, Math.ceil(Math.log10(UNSEEN_CELL_PIXELS * pixel)));
        double one = view.atPivotDepth(0, view.height()).get(across.component());
        double other = view.atPivotDepth(view.width(), 0).get(across.component());
        for (int power = 0; power < LEVELS; power++, cell *= 10) {
            LineStyle faded =
                    style.faded(0.7 * Math.min(1, Math.sqrt((cell / pixel - UNSEEN_CELL_PIXELS) / CLEAR_CELL_PIXELS)));
            for (long i = (long) Math.ceil(Math.min(one, other) / cell); i * cell <= Math.max(one, other); i++) {
                line(view, raster, across, i * cell, level, faded);
            }
        }
        line(
                view,
                raster,
                across,
                0,
                level,
                LineStyle.of(along.name(), along.rgb()).faded(0.55));
    }

    /** Draws a line through the whole view, on the nearest whole pixels so that it is sharp. */
    private static void line(View view, LineRaster raster, Axis across, double offset, boolean level, LineStyle style) {
        view.project(new Vector3d(view.camera().pivot()).setComponent(across.component(), offset))
                .map(at -> at.floor().add(0.5, 0.5))
                .ifPresent(at -> raster.draw(
                        behind(view, level ? 0 : at.x, level ? at.y : 0),
                        behind(view, level ? view.width() : at.x, level ? at.y : view.height()),
                        style));
    }

    private static Vector3d behind(View view, double x, double y) {
        return view.eye()
                .transform(view.sightLine(x, y).mul(BACKDROP * view.camera().distance()));
    }
}
