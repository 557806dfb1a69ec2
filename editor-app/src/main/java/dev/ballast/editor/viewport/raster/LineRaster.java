package dev.ballast.editor.viewport.raster;

import dev.ballast.debug.LineStyle;
import dev.ballast.editor.viewport.camera.Camera;
import dev.ballast.editor.viewport.camera.View;
import java.util.Arrays;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Premultiplied ARGB pixels, on which lines of the world are clipped, depth-tested and antialiased. */
public final class LineRaster {
    /** How many pixels' worth of depth a line may lie behind a surface and still count as on it. */
    private static final double DEPTH_SLACK = 2.5;

    private final int width;
    private final int height;
    private final double pixelScale;
    private int[] pixels;
    private int[] spare;
    private final DepthBuffer depth;
    private final Vector3d start = new Vector3d();
    private final Vector3d end = new Vector3d();
    private View view;
    private @Nullable DepthBuffer kept;

    /** Makes a raster of at least 2 by 2 device pixels, of which {@code pixelScale} make one pixel of line width. */
    public LineRaster(int width, int height, double pixelScale) {
        this.width = width;
        this.height = height;
        this.pixelScale = pixelScale;
        pixels = new int[width * height];
        spare = new int[width * height];
        depth = new DepthBuffer(width, height);
        view = new View(Camera.HOME, width, height);
    }

    /** Returns the present picture's own pixels, row by row. */
    public int[] pixels() {
        return pixels;
    }

    /** Starts a blank picture. Two arrays take turns, so the last picture stays whole while another thread shows it. */
    public void begin(Camera camera) {
        int[] last = pixels;
        pixels = spare;
        spare = last;
        view = new View(camera, width, height);
        Arrays.fill(pixels, 0);
        depth.clear();
    }

    /** Adds a surface that hides the lines drawn after it. */
    public void occlude(Occluder occluder) {
        depth.add(view, occluder);
    }

    /** Forgets the surfaces, so that the lines drawn from now on lie over everything. */
    public void uncover() {
        depth.clear();
    }

    /** Notes the surfaces so far, and returns what forgets all that are added later. */
    public Runnable keepCover() {
        DepthBuffer copy = kept == null ? new DepthBuffer(width, height) : kept;
        kept = copy;
        copy.copyFrom(depth);
        return () -> depth.copyFrom(copy);
    }

    public void draw(Vector3dc from, Vector3dc to, LineStyle style) {
        draw(from, to, style, 1, 1);
    }

    /** Draws a line whose opacity is scaled by a share that runs from one end to the other. */
    void draw(Vector3dc from, Vector3dc to, LineStyle style, double fromShare, double toShare) {
        view.toEye().transformPosition(from, start);
        view.toEye().transformPosition(to, end);
        double nearZ = -view.near();
        if (start.z > nearZ && end.z > nearZ) {
            return;
        }
        if (start.z > nearZ) {
            start.lerp(end, (nearZ - start.z) / (end.z - start.z));
        } else if (end.z > nearZ) {
            end.lerp(start, (nearZ - end.z) / (start.z - end.z));
        }
        toScreen(start);
        toScreen(end);
        if (start.isFinite() && end.isFinite()) {
            stroke(style, fromShare, toShare);
        }
    }

    View view() {
        return view;
    }

    DepthBuffer depth() {
        return depth;
    }

    double pixelScale() {
        return pixelScale;
    }

    /** Turns a point of eye space into screen x, screen y and nearness. */
    private void toScreen(Vector3d point) {
        point.set(view.screenX(point.x, -point.z), view.screenY(point.y, -point.z), -1 / point.z);
    }

    /** Walks pixel by pixel along the line's longer direction, and covers its width across the other. */
    private void stroke(LineStyle style, double fromShare, double toShare) {
        boolean steep = Math.abs(end.y - start.y) > Math.abs(end.x - start.x);
        double along = steep ? start.y : start.x;
        double run = (steep ? end.y : end.x) - along;
        double across = steep ? start.x : start.y;
        double rise = (steep ? end.x : end.y) - across;
        int acrossLimit = steep ? width : height;
        if (run == 0 || Math.max(across, across + rise) < -2 || Math.min(across, across + rise) > acrossLimit + 2) {
            return;
        }
        double reach = style.width() * pixelScale / 2 * Math.sqrt(1 + rise * rise / (run * run));
        double slack = 1 + DEPTH_SLACK * pixelScale / view.focalLength();
        int stop = (int) Math.min(steep ? height : width, Math.ceil(Math.max(along, along + run) - 0.5));
        for (int step = (int) Math.max(0, Math.ceil(Math.min(along, along + run) - 0.5)); step < stop; step++) {
            double t = (step + 0.5 - along) / run;
            double middle = across + t * rise;
            if (middle + reach <= 0 || middle - reach >= acrossLimit) {
                continue;
            }
            float solid = steep ? depth.farthestAround(middle, step + 0.5) : depth.farthestAround(step + 0.5, middle);
            boolean hidden = (start.z + t * (end.z - start.z)) * slack < solid;
            double opacity =
                    (hidden ? style.hiddenOpacity() : style.opacity()) * (fromShare + t * (toShare - fromShare));
            if (opacity > 0) {
                cover(steep, step, middle - reach, middle + reach, style.rgb(), opacity);
            }
        }
    }

    private void cover(boolean steep, int step, double low, double high, int rgb, double opacity) {
        int last = Math.min((steep ? width : height) - 1, (int) high);
        for (int i = Math.max(0, (int) low); i <= last; i++) {
            double coverage = (high < i + 1 ? high : i + 1) - (low > i ? low : i);
            int at = steep ? step * width + i : i * width + step;
            int alpha = (int) (coverage * opacity * 256 + 0.5);
            pixels[at] = scale(0xff000000 | rgb, alpha) + scale(pixels[at], 256 - alpha);
        }
    }

    /** Multiplies all four channels by a number of 256ths, two channels at a time. */
    private static int scale(int argb, int share) {
        return ((((argb & 0xff00ff) * share) >>> 8) & 0xff00ff) | ((((argb >>> 8) & 0xff00ff) * share) & 0xff00ff00);
    }
}
