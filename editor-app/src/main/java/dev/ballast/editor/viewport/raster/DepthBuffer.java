package dev.ballast.editor.viewport.raster;

import dev.ballast.editor.viewport.camera.View;
import dev.ballast.geometry.TriangleMesh;
import java.util.Arrays;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * How near the nearest solid is at each pixel, so that lines can hide behind solids. Nearness is one over depth: it
 * varies linearly across a triangle on screen, and is zero where there is nothing.
 */
final class DepthBuffer {
    private static final Vector3dc SUN = Sun.direction();

    private final int width;
    private final int height;
    private final float[] nearness;
    private final byte[] sunlight;

    // Scratch space: the mesh's vertices in eye space, and one clipped triangle on screen.
    private double[] vertices = new double[0];
    private final double[] xs = new double[4];
    private final double[] ys = new double[4];
    private final double[] ns = new double[4];

    DepthBuffer(int width, int height) {
        this.width = width;
        this.height = height;
        nearness = new float[width * height];
        sunlight = new byte[width * height];
    }

    void clear() {
        Arrays.fill(nearness, 0);
    }

    void copyFrom(DepthBuffer other) {
        System.arraycopy(other.nearness, 0, nearness, 0, nearness.length);
    }

    void add(View view, Occluder occluder) {
        TriangleMesh surface = occluder.surface();
        if (vertices.length < 3 * surface.vertexCount()) {
            vertices = new double[3 * surface.vertexCount()];
        }
        Matrix4d toEye = view.toEye().mulAffine(occluder.pose().toMatrix(), new Matrix4d());
        Vector3d point = new Vector3d();
        for (int i = 0; i < surface.vertexCount(); i++) {
            toEye.transformPosition(surface.vertex(i, point));
            vertices[3 * i] = point.x;
            vertices[3 * i + 1] = point.y;
            vertices[3 * i + 2] = -point.z;
        }
        Vector3d toSun = view.toEye().transformDirection(SUN, new Vector3d()).mul(1, 1, -1);
        Vector3d normal = new Vector3d();
        Vector3d side = new Vector3d();
        for (int triangle = 0; triangle < surface.triangleCount(); triangle++) {
            load(surface.index(triangle, 0), point);
            // With depth in place of z the space is mirrored, so the cross product goes the other way round.
            load(surface.index(triangle, 2), normal)
                    .sub(point)
                    .cross(load(surface.index(triangle, 1), side).sub(point));
            boolean facesEye = normal.dot(point) < 0;
            if (facesEye || !occluder.closed()) {
                double light = (facesEye ? 1 : -1) * normal.dot(toSun) / normal.length();
                int corners = clip(view, surface, triangle);
                for (int last = 2; last < corners; last++) {
                    fill(0, last - 1, last, (byte) (light > 0 ? light * Byte.MAX_VALUE : 0));
                }
            }
        }
    }

    float nearness(int pixel) {
        return nearness[pixel];
    }

    /** Returns how squarely, from 0 to 1, the surface at a pixel faces the sun. */
    double sunlight(int pixel) {
        return sunlight[pixel] * (1.0 / Byte.MAX_VALUE);
    }

    /** Returns how much of a square two pixels wide, centred on a point, is nearer than a limit. */
    double shareNearerThan(double x, double y, double limit) {
        if (!(x >= 1 && y >= 1 && x < width - 1 && y < height - 1)) {
            return 0;
        }
        int column = (int) x;
        int row = (int) y;
        int at = row * width + column;
        double right = x - column;
        double down = y - row;
        return ((1 - down) * rowShare(at - width, right, limit)
                        + rowShare(at, right, limit)
                        + down * rowShare(at + width, right, limit))
                / 4;
    }

    private double rowShare(int middle, double right, double limit) {
        return (nearness[middle - 1] > limit ? 1 - right : 0)
                + (nearness[middle] > limit ? 1 : 0)
                + (nearness[middle + 1] > limit ? right : 0);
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

    private Vector3d load(int vertex, Vector3d dest) {
        return dest.set(vertices[3 * vertex], vertices[3 * vertex + 1], vertices[3 * vertex + 2]);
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

    private void fill(int a, int b, int c, byte light) {
        double area = (xs[b] - xs[a]) * (ys[c] - ys[a]) - (xs[c] - xs[a]) * (ys[b] - ys[a]);
        if (area == 0) {
            return;
        }
        double perX = ((ns[b] - ns[a]) * (ys[c] - ys[a]) - (ns[c] - ns[a]) * (ys[b] - ys[a])) / area;
        double perY = ((ns[c] - ns[a]) * (xs[b] - xs[a]) - (ns[b] - ns[a]) * (xs[c] - xs[a])) / area;
        int top = higher(a, higher(b, c));
        int middle = top == a ? higher(b, c) : top == b ? higher(a, c) : higher(a, b);
        int bottom = a + b + c - top - middle;
        double longSlope = slope(top, bottom);
        double upperSlope = slope(top, middle);
        double lowerSlope = slope(middle, bottom);
        int endRow = pixelFrom(ys[bottom], height);
        for (int row = pixelFrom(ys[top], height); row < endRow; row++) {
            double y = row + 0.5;
            double one = xs[top] + longSlope * (y - ys[top]);
            double other = xs[middle] + (y <= ys[middle] ? upperSlope : lowerSlope) * (y - ys[middle]);
            int first = pixelFrom(one < other ? one : other, width);
            int end = row * width + pixelFrom(one < other ? other : one, width);
            double value = ns[a] + perX * (first + 0.5 - xs[a]) + perY * (y - ys[a]);
            for (int at = row * width + first; at < end; at++, value += perX) {
                if (value > nearness[at]) {
                    nearness[at] = (float) value;
                    sunlight[at] = light;
                }
            }
        }
    }

    private int higher(int a, int b) {
        return ys[a] <= ys[b] ? a : b;
    }

    private double slope(int from, int to) {
        return (xs[to] - xs[from]) / (ys[to] - ys[from]);
    }

    /** Returns the first pixel whose centre is past a coordinate. */
    private static int pixelFrom(double coordinate, int limit) {
        return coordinate <= 0 ? 0 : coordinate >= limit ? limit : (int) (coordinate + 0.5);
    }
}
