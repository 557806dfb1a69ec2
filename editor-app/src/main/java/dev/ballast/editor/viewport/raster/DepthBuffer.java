package dev.ballast.editor.viewport.raster;

import dev.ballast.editor.viewport.camera.View;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.TriangleMesh;
import java.util.Arrays;
import org.joml.Matrix4d;
import org.joml.Vector3d;

/**
 * How near the nearest solid is at each pixel, so that lines can hide behind solids. Nearness is one over depth: it
 * varies linearly across a triangle on screen, and is zero where there is nothing.
 */
public final class DepthBuffer {
    private final int width;
    private final int height;
    private final float[] nearness;

    // Scratch space: the mesh's vertices in eye space, and one clipped triangle on screen.
    private double[] vertices = new double[0];
    private final double[] xs = new double[4];
    private final double[] ys = new double[4];
    private final double[] ns = new double[4];

    public DepthBuffer(int width, int height) {
        this.width = width;
        this.height = height;
        nearness = new float[width * height];
    }

    public void clear() {
        Arrays.fill(nearness, 0);
    }

    /** Adds a surface. Of a closed one only the triangles that face the eye count. */
    public void add(View view, TriangleMesh surface, Pose pose, boolean closed) {
        if (vertices.length < 3 * surface.vertexCount()) {
            vertices = new double[3 * surface.vertexCount()];
        }
        Matrix4d toEye = view.toEye().mulAffine(pose.toMatrix(), new Matrix4d());
        Vector3d point = new Vector3d();
        for (int i = 0; i < surface.vertexCount(); i++) {
            toEye.transformPosition(surface.vertex(i, point));
            vertices[3 * i] = point.x;
            vertices[3 * i + 1] = point.y;
            vertices[3 * i + 2] = -point.z;
        }
        for (int triangle = 0; triangle < surface.triangleCount(); triangle++) {
            int corners = clip(view, surface, triangle);
            for (int last = 2; last < corners; last++) {
                fill(0, last - 1, last, closed);
            }
        }
    }

    /**
     * Returns the least nearness among the four pixels round a point. Taking the farthest lets a line that lies on a
     * surface pass the test however steeply that surface recedes.
     */
    float farthestAround(double x, double y) {
        int column = Math.max(0, Math.min(width - 2, (int) (x - 0.5)));
        int at = Math.max(0, Math.min(height - 2, (int) (y - 0.5))) * width + column;
        float upper = nearness[at] < nearness[at + 1] ? nearness[at] : nearness[at + 1];
        at += width;
        float lower = nearness[at] < nearness[at + 1] ? nearness[at] : nearness[at + 1];
        return upper < lower ? upper : lower;
    }

    /** Projects what lies beyond the near plane of a triangle, and returns how many corners that has. */
    private int clip(View view, TriangleMesh surface, int triangle) {
        double near = view.near();
        int count = 0;
        for (int corner = 0; corner < 3; corner++) {
            int a = 3 * surface.index(triangle, corner);
            int b = 3 * surface.index(triangle, corner == 2 ? 0 : corner + 1);
            if (vertices[a + 2] >= near) {
                project(view, count++, vertices[a], vertices[a + 1], vertices[a + 2]);
            }
            if ((vertices[a + 2] >= near) != (vertices[b + 2] >= near)) {
                double t = (near - vertices[a + 2]) / (vertices[b + 2] - vertices[a + 2]);
                double x = vertices[a] + t * (vertices[b] - vertices[a]);
                project(view, count++, x, vertices[a + 1] + t * (vertices[b + 1] - vertices[a + 1]), near);
            }
        }
        return count;
    }

    private void project(View view, int corner, double x, double y, double depth) {
        xs[corner] = view.screenX(x, depth);
        ys[corner] = view.screenY(y, depth);
        ns[corner] = 1 / depth;
    }

    private void fill(int a, int b, int c, boolean frontOnly) {
        double area = (xs[b] - xs[a]) * (ys[c] - ys[a]) - (xs[c] - xs[a]) * (ys[b] - ys[a]);
        // The screen's Y points down, so a triangle that faces the eye has a negative area.
        if (area == 0 || (frontOnly && area > 0)) {
            return;
        }
        double perX = ((ns[b] - ns[a]) * (ys[c] - ys[a]) - (ns[c] - ns[a]) * (ys[b] - ys[a])) / area;
        double perY = ((ns[c] - ns[a]) * (xs[b] - xs[a]) - (ns[b] - ns[a]) * (xs[c] - xs[a])) / area;
        int top = higher(a, higher(b, c));
        int middle = top == a ? higher(b, c) : top == b ? higher(a, c) : higher(a, b);
        int bottom = a + b + c - top - middle;
        int endRow = pixelFrom(ys[bottom], height);
        for (int row = pixelFrom(ys[top], height); row < endRow; row++) {
            double y = row + 0.5;
            double one = crossing(top, bottom, y);
            double other = y < ys[middle] ? crossing(top, middle, y) : crossing(middle, bottom, y);
            int first = pixelFrom(one < other ? one : other, width);
            int end = row * width + pixelFrom(one < other ? other : one, width);
            double value = ns[a] + perX * (first + 0.5 - xs[a]) + perY * (y - ys[a]);
            for (int at = row * width + first; at < end; at++, value += perX) {
                if (value > nearness[at]) {
                    nearness[at] = (float) value;
                }
            }
        }
    }

    private int higher(int a, int b) {
        return ys[a] <= ys[b] ? a : b;
    }

    private double crossing(int from, int to, double y) {
        return xs[from] + (xs[to] - xs[from]) * (y - ys[from]) / (ys[to] - ys[from]);
    }

    /** Returns the first pixel whose centre is at or past a coordinate. */
    private static int pixelFrom(double coordinate, int limit) {
        return Math.max(0, Math.min(limit, (int) Math.ceil(coordinate - 0.5)));
    }
}
