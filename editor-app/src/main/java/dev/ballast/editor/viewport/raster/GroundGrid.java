package dev.ballast.editor.viewport.raster;

import dev.ballast.debug.LineStyle;
import dev.ballast.editor.viewport.camera.Axis;
import dev.ballast.editor.viewport.camera.View;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * The grid on the plane y = 0. Three powers of ten are drawn over each other, and each fades where its cells get small
 * on screen, so that neither zooming nor distance makes lines pop or crowd.
 */
public final class GroundGrid {
    private static final int LEVELS = 3;
    private static final int CELLS_EACH_WAY = 90;
    private static final int CELLS_PER_PIECE = 9;
    private static final double UNSEEN_CELL_PIXELS = 11;
    private static final double CLEAR_CELL_PIXELS = 60;

    private GroundGrid() {}

    public static void draw(View view, LineRaster raster, LineStyle style) {
        Vector3dc eye = view.eye().position();
        double spacing = finestSpacing(view);
        for (int level = 0; level < LEVELS; level++, spacing *= 10) {
            for (int i = -CELLS_EACH_WAY; i <= CELLS_EACH_WAY; i++) {
                line(view, raster, style, spacing, 0, (Math.rint(eye.z() / spacing) + i) * spacing);
                line(view, raster, style, spacing, 2, (Math.rint(eye.x() / spacing) + i) * spacing);
            }
        }
        for (Axis axis : List.of(Axis.X, Axis.Z)) {
            line(view, raster, LineStyle.of(axis.name(), axis.rgb()).faded(0.6), spacing / 100, axis.component(), 0);
        }
    }

    /** Returns the smallest power of ten, in metres, whose cells can be made out below the eye. */
    static double finestSpacing(View view) {
        double height =
                Math.max(Math.abs(view.eye().position().y()), view.camera().distance() / 10);
        return Math.pow(10, Math.ceil(Math.log10(height * UNSEEN_CELL_PIXELS / view.focalLength())));
    }

    /** Draws a line along X (0) or Z (2) in pieces, each with the strength of its two ends. */
    private static void line(View view, LineRaster raster, LineStyle style, double spacing, int along, double offset) {
        Vector3d from = new Vector3d().setComponent(2 - along, offset);
        Vector3d to = new Vector3d(from);
        if (strength(view, to.setComponent(along, view.eye().position().get(along)), spacing) == 0) {
            // It is unseen even where it passes nearest to the eye.
            return;
        }
        double fromStrength = 0;
        for (int cell = -CELLS_EACH_WAY; cell <= CELLS_EACH_WAY; cell += CELLS_PER_PIECE) {
            to.setComponent(along, view.eye().position().get(along) + cell * spacing);
            double toStrength = strength(view, to, spacing);
            if (cell > -CELLS_EACH_WAY && fromStrength + toStrength > 0.06) {
                raster.draw(from, to, style, fromStrength, toStrength);
            }
            from.set(to);
            fromStrength = toStrength;
        }
    }

    private static double strength(View view, Vector3dc point, double spacing) {
        Vector3dc eye = view.eye().position();
        double distance = Math.max(view.near(), eye.distance(point));
        double height = Math.abs(eye.y());
        double cellPixels = spacing * view.focalLength() / distance * Math.sqrt(height / distance);
        double legible = (cellPixels - UNSEEN_CELL_PIXELS) / (CLEAR_CELL_PIXELS - UNSEEN_CELL_PIXELS);
        double haze = distance / (7 * Math.max(height, view.camera().distance()));
        double rim = Math.sqrt(Math.max(0, distance * distance - height * height)) / (CELLS_EACH_WAY * spacing);
        return Math.sqrt(unit(legible)) * unit(1 - haze) * unit(3 - 3 * rim);
    }

    private static double unit(double value) {
        return Math.max(0, Math.min(1, value));
    }
}
