package dev.ballast.editor.viewport.raster;

import dev.ballast.editor.viewport.camera.View;
import org.joml.Matrix4d;
import org.joml.Vector3d;

/** Darkens the pixels of one picture that the sun does not reach. */
final class ShadowPainter {

    private static final double DARKNESS = 0.33;

    /** Most of a picture is evenly lit, so it is tested at the corners of tiles, and within those whose corners differ. */
    private static final int TILE = 3;

    private final LineRaster raster;
    private final View view;
    private final View sun;
    private final DepthBuffer seen;
    private final DepthBuffer map;
    private final int width;
    private final int height;
    private final double reach;

    // In the sun's eye space: our eye, the sight line of the first pixel, and its change from pixel to pixel.
    private final Vector3d eye;
    private final Vector3d first;
    private final Vector3d perColumn;
    private final Vector3d perRow;

    ShadowPainter(LineRaster raster, View sun, DepthBuffer map) {
        this.raster = raster;
        this.sun = sun;
        this.map = map;
        view = raster.view();
        seen = raster.depth();
        width = (int) view.width();
        height = (int) view.height();
        reach = reachIn(view);
        Matrix4d toSun = sun.toEye().mulAffine(view.eye().toMatrix(), new Matrix4d());
        eye = toSun.getTranslation(new Vector3d());
        first = toSun.transformDirection(view.sightLine(0.5, 0.5));
        perColumn = toSun.transformDirection(view.sightLine(1.5, 0.5)).sub(first);
        perRow = toSun.transformDirection(view.sightLine(0.5, 1.5)).sub(first);
    }

    /** Returns the depth at which shadows end. They fade over its last third. */
    static double reachIn(View view) {
        return Math.max(12, 3 * view.camera().distance());
    }

    void paint() {
        int tile = (int) Math.round(TILE * raster.pixelScale());
        int[] pixels = raster.pixels();
        int[] upper = corners(0, tile);
        for (int top = 0; top < height; top += tile) {
            int[] lower = corners(top + tile, tile);
            for (int i = 0; i * tile < width; i++) {
                int shadow = upper[i];
                boolean even = shadow == upper[i + 1] && shadow == lower[i] && shadow == lower[i + 1];
                if (even && shadow == 0) {
                    continue;
                }
                for (int row = top; row < Math.min(height, top + tile); row++) {
                    for (int column = i * tile; column < Math.min(width, (i + 1) * tile); column++) {
                        pixels[row * width + column] = even ? shadow : shadowAt(column, row);
                    }
                }
            }
            upper = lower;
        }
    }

    private int[] corners(int row, int tile) {
        int[] shadows = new int[width / tile + 2];
        for (int i = 0; i < shadows.length; i++) {
            shadows[i] = shadowAt(Math.min(width - 1, i * tile), Math.min(height - 1, row));
        }
        return shadows;
    }

    /** Returns black, as opaque as the shadow at a pixel is deep. */
    private int shadowAt(int column, int row) {
        double facing = seen.sunlight(row * width + column);
        double depth = 1.0 / seen.nearness(row * width + column);
        double fade = 3 * (1 - depth / reach);
        if (fade <= 0 || facing == 0) {
            return 0;
        }
        double x = eye.x + depth * (first.x + column * perColumn.x + row * perRow.x);
        double y = eye.y + depth * (first.y + column * perColumn.y + row * perRow.y);
        double sunDepth = -(eye.z + depth * (first.z + column * perColumn.z + row * perRow.z));
        // The more glancing the light, the more a surface's own depth changes within the pixels that are looked at.
        double slack = 1 + 2.2 / (sun.focalLength() * facing);
        double covered = map.shareNearerThan(sun.screenX(x, sunDepth), sun.screenY(y, sunDepth), slack / sunDepth);
        return covered == 0 ? 0 : (int) (255 * DARKNESS * covered * Math.min(1, 2 * facing) * Math.min(1, fade)) << 24;
    }
}
