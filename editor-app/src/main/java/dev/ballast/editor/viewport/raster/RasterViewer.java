package dev.ballast.editor.viewport.raster;

import dev.ballast.debug.Viewer;
import dev.ballast.editor.viewport.camera.View;
import dev.ballast.geometry.Pose;
import java.util.function.Predicate;
import org.joml.Vector3dc;

/** A view that also knows, from a raster that has its solids, what is behind them. */
public record RasterViewer(View view, LineRaster raster, Predicate<String> hidden) implements Viewer {
    @Override
    public boolean hides(String entity) {
        return hidden.test(entity);
    }

    @Override
    public Pose eye() {
        return view.eye();
    }

    @Override
    public boolean isFlat() {
        return view.isFlat();
    }

    @Override
    public double metresPerPixel(Vector3dc point) {
        return view.metresPerPixel(point);
    }

    @Override
    public boolean sees(Vector3dc center, double radius) {
        return view.sees(center, radius);
    }

    @Override
    public double coverOver(Vector3dc point) {
        return raster.view()
                .project(point)
                .map(at ->
                        Math.max(0, view.depthOf(point) - 1.0 / raster.depth().farthestAround(at.x, at.y)))
                .orElse(0.0);
    }
}
