package dev.ballast.editor.viewport.camera;

import dev.ballast.debug.Viewer;
import dev.ballast.geometry.Pose;
import java.util.List;
import java.util.Optional;
import org.joml.Matrix4dc;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A camera on a screen of a given size: the one mapping that solids, lines, handles and picking share. Screen
 * coordinates are pixels from the top left. In eye space the view is along -Z, so a point's depth is its -z.
 */
public final class View implements Viewer {
    private final Camera camera;
    private final double width;
    private final double height;
    private final Pose eye;
    private final Matrix4dc toEye;
    private final double focalLength;

    public View(Camera camera, double width, double height) {
        this(camera, width, height, camera.fieldOfView());
    }

    /** Makes a view with another vertical field, in radians. From far off, a narrow one is as good as orthographic. */
    public View(Camera camera, double width, double height, double fieldOfView) {
        this.camera = camera;
        this.width = Math.max(1, width);
        this.height = Math.max(1, height);
        eye = camera.pose();
        toEye = eye.inverse().toMatrix();
        focalLength = this.height / 2 / Math.tan(fieldOfView / 2);
    }

    public Camera camera() {
        return camera;
    }

    public double width() {
        return width;
    }

    public double height() {
        return height;
    }

    public double aspect() {
        return width / height;
    }

    @Override
    public Pose eye() {
        return eye;
    }

    /** Returns the transform from the world to eye space. */
    public Matrix4dc toEye() {
        return toEye;
    }

    /** Returns how many pixels a metre covers at a depth of one metre. */
    public double focalLength() {
        return focalLength;
    }

    /** Returns the depth nearer than which nothing is drawn. It follows the zoom, which keeps depth tests precise. */
    public double near() {
        return camera.distance() / (camera.isParallel() ? 2 : 200);
    }

    /** Returns the depth beyond which no solid is drawn. */
    public double far() {
        return camera.isParallel() ? 1.5 * camera.distance() : Math.max(1e4, 1e3 * camera.distance());
    }

    public double depthOf(Vector3dc point) {
        return -toEye.transformPosition(point, new Vector3d()).z;
    }

    /** Returns the screen x for an eye-space x at a depth. */
    public double screenX(double x, double depth) {
        return width / 2 + x * focalLength / depth;
    }

    /** Returns the screen y for an eye-space y at a depth. */
    public double screenY(double y, double depth) {
        return height / 2 - y * focalLength / depth;
    }

    /** Returns where a point shows, unless it is behind the near plane. */
    public Optional<Vector2d> project(Vector3dc point) {
        Vector3d local = toEye.transformPosition(point, new Vector3d());
        return -local.z < near()
                ? Optional.empty()
                : Optional.of(new Vector2d(screenX(local.x, -local.z), screenY(local.y, -local.z)));
    }

    /** Returns where points show, unless one of them does not. */
    public Optional<List<Vector2dc>> projectAll(List<? extends Vector3dc> points) {
        List<Vector2dc> shown = points.stream()
                .<Vector2dc>flatMap(point -> project(point).stream())
                .toList();
        return Optional.of(shown).filter(all -> all.size() == points.size());
    }

    /** Returns the point of eye space that shows here and is one metre deep. */
    public Vector3d sightLine(double x, double y) {
        return new Vector3d(x - width / 2, height / 2 - y, -focalLength).div(focalLength);
    }

    /** Returns the ray from the eye through a point of the screen. */
    public Ray ray(double x, double y) {
        return new Ray(eye.position(), eye.rotate(sightLine(x, y).normalize()));
    }

    /** Returns the unit direction from a point to the eye. */
    public Vector3d towardEye(Vector3dc point) {
        return camera.isParallel()
                ? eye.rotate(Axis.Z.direction())
                : eye.position().sub(point, new Vector3d()).normalize();
    }

    /** Returns how many pixels lie between where a point shows and a place on screen; infinity if it does not show. */
    public double pixelsBetween(Vector3dc point, double x, double y) {
        return project(point).map(at -> at.distance(x, y)).orElse(Double.POSITIVE_INFINITY);
    }

    /** Returns the point that shows here and is as deep as the pivot. */
    public Vector3d atPivotDepth(double x, double y) {
        return eye.transform(sightLine(x, y).mul(camera.distance()));
    }

    @Override
    public boolean isFlat() {
        return camera.flat();
    }

    @Override
    public double metresPerPixel(Vector3dc point) {
        return Math.max(near(), depthOf(point)) / focalLength;
    }

    @Override
    public boolean sees(Vector3dc center, double radius) {
        Vector3d local = toEye.transformPosition(center, new Vector3d());
        return radius - local.z > near()
                && isWithin(local.x, -local.z, width / 2 / focalLength, radius)
                && isWithin(local.y, -local.z, height / 2 / focalLength, radius);
    }

    private static boolean isWithin(double aside, double depth, double slope, double radius) {
        return Math.abs(aside) - depth * slope < radius * Math.sqrt(1 + slope * slope);
    }
}
