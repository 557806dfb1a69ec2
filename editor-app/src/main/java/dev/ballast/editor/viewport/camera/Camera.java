package dev.ballast.editor.viewport.camera;

import dev.ballast.geometry.Bounds;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Rotations;
import java.util.List;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * An eye that looks at a pivot, never rolled. Every move returns a new camera.
 *
 * @param yaw the turn about Y in radians; at zero the camera looks along -Z
 * @param pitch how far the camera looks down, in radians
 * @param distance from the eye to the pivot, in metres
 */
public record Camera(Vector3dc pivot, double yaw, double pitch, double distance, Projection projection) {
    /** How the world is put on screen. The parallel ones look from so far off that they are as good as orthographic. */
    public enum Projection {
        PERSPECTIVE,
        ORTHOGRAPHIC,
        /** The 2D view, which always looks along -Z. */
        FLAT;

        private double remoteness() {
            return this == PERSPECTIVE ? 1 : FLAT_REMOTENESS;
        }
    }

    private static final double FIELD_OF_VIEW = Math.toRadians(45);
    private static final double FLAT_FIELD_OF_VIEW = Math.toRadians(0.2);
    /** How many times farther off the 2D view has to be to show things at the same size. */
    private static final double FLAT_REMOTENESS = Math.tan(FIELD_OF_VIEW / 2) / Math.tan(FLAT_FIELD_OF_VIEW / 2);

    public static final Camera HOME = new Camera(new Vector3d(), Math.toRadians(30), Math.toRadians(30), 12);

    private static final double NEAREST = 0.02;
    private static final double FARTHEST = 1e6;
    private static final double FRAME_MARGIN = 1.08;
    /** A 2D scene fills its box to the corners, where the viewport's controls are. */
    private static final double FLAT_HEADROOM = 1.18;

    /** About the share of a framed picture that the bars at its top cover. */
    private static final double UNDER_BARS = 0.15;

    private static final double FOCUS_MARGIN = 1.7;
    private static final int CENTRING_ROUNDS = 4;

    public Camera {
        pivot = new Vector3d(pivot);
        boolean flat = projection == Projection.FLAT;
        yaw = flat ? 0 : yaw;
        pitch = flat ? 0 : Math.max(-Math.PI / 2, Math.min(Math.PI / 2, pitch));
        double remoteness = projection.remoteness();
        distance = Math.max(NEAREST * remoteness, Math.min(FARTHEST * remoteness, distance));
    }

    public Camera(Vector3dc pivot, double yaw, double pitch, double distance) {
        this(pivot, yaw, pitch, distance, Projection.PERSPECTIVE);
    }

    public boolean flat() {
        return projection == Projection.FLAT;
    }

    public boolean isParallel() {
        return projection != Projection.PERSPECTIVE;
    }

    /** Returns the camera of another projection that shows what is round the pivot at the same size. */
    public Camera projected(Projection other) {
        return new Camera(pivot, yaw, pitch, distance * (other.remoteness() / projection.remoteness()), other);
    }

    public Camera flattened() {
        return projected(Projection.FLAT);
    }

    /** Returns the vertical field of view, in radians. */
    public double fieldOfView() {
        return isParallel() ? FLAT_FIELD_OF_VIEW : FIELD_OF_VIEW;
    }

    /** Returns the eye's pose: X is to the right, Y is up, and the view is along -Z. */
    public Pose pose() {
        Quaterniond rotation = Rotations.fromAngles(-pitch, yaw, 0);
        return Pose.of(rotation.transform(new Vector3d(0, 0, distance)).add(pivot), rotation);
    }

    /** Returns the camera that looks the same way, from as far, at another point. */
    public Camera lookingAt(Vector3dc point) {
        return new Camera(point, yaw, pitch, distance, projection);
    }

    /** Swings the eye round the pivot. */
    public Camera orbit(double yawBy, double pitchBy) {
        return new Camera(pivot, yaw + yawBy, pitch + pitchBy, distance, projection);
    }

    /** Turns the view while the eye stays where it is. */
    public Camera look(double yawBy, double pitchBy) {
        Camera turned = orbit(yawBy, pitchBy);
        return turned.shifted(pose().position().sub(turned.pose().position(), new Vector3d()));
    }

    /** Moves eye and pivot by metres along the camera's own axes. */
    public Camera move(double right, double up, double forward) {
        return shifted(pose().rotate(new Vector3d(right, up, -forward)));
    }

    /** Scales the way to a point, which keeps its place on screen. The pivot comes to that point's depth. */
    public Camera zoom(Vector3dc toward, double factor) {
        Vector3d local = pose().transformInverse(toward);
        double depth = Math.max(NEAREST, -local.z);
        double newDepth = new Camera(pivot, yaw, pitch, depth * factor, projection).distance;
        double share = 1 - newDepth / depth;
        Vector3d newPivot = pose().transform(new Vector3d(local.x * share, local.y * share, -depth));
        return new Camera(newPivot, yaw, pitch, newDepth, projection);
    }

    /** Returns the camera that, looking the same way, shows all these boxes in a view of this width over height. */
    public Camera framing(List<Bounds> boxes, double aspect) {
        Vector3d center = boxes.stream().reduce(Bounds::union).orElseThrow().center();
        Quaterniondc rotation = pose().rotation();
        double slope = Math.tan(fieldOfView() / 2) / FRAME_MARGIN;
        // The free part of the view lies below its middle, and shearing the points makes that part symmetrical.
        double shear = isParallel() ? 0 : slope * UNDER_BARS;
        List<Vector3d> corners = boxes.stream()
                .flatMap(box -> box.corners().stream())
                .map(corner -> rotation.transformInverse(corner.sub(center, new Vector3d())))
                .map(corner -> corner.sub(0, shear * corner.z, 0))
                .toList();
        Vector2d across = span(corners, 0, slope * aspect);
        Vector2d upright = span(corners, 1, slope - shear);
        double height = (upright.y - upright.x) * (isParallel() ? FLAT_HEADROOM : 1);
        double needed = Math.max((across.y - across.x) / aspect / slope, height / (slope - shear)) / 2;
        // In the direction that has room to spare, the sides close in until they touch, which centres the picture.
        for (int i = 0; i < CENTRING_ROUNDS && needed > 0; i++) {
            across = span(corners, 0, (across.y - across.x) / 2 / needed);
            upright = span(corners, 1, (upright.y - upright.x) / 2 / needed);
        }
        return new Camera(center, yaw, pitch, needed, projection)
                .move((across.x + across.y) / 2, (upright.x + upright.y) / 2 + shear * needed, 0);
    }

    /** Returns where, at z = 0, two sides of a view with this slope have to be to hold all points between them. */
    private static Vector2d span(List<Vector3d> points, int axis, double slope) {
        Vector2d span = new Vector2d(Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY);
        for (Vector3d point : points) {
            span.set(
                    Math.min(span.x, point.get(axis) - point.z * slope),
                    Math.max(span.y, point.get(axis) + point.z * slope));
        }
        return span;
    }

    /** Returns the camera that orbits a box, from far enough to show it from any side with some room to move it in. */
    public Camera focusing(Bounds box, double aspect) {
        double slope = Math.tan(fieldOfView() / 2) * Math.min(1, aspect);
        return new Camera(box.center(), yaw, pitch, FOCUS_MARGIN * box.size().length() / 2 / slope, projection);
    }

    /** Returns the camera that is a share of the way to another, turning the short way round. */
    public Camera toward(Camera target, double share) {
        return new Camera(
                pivot.lerp(target.pivot, share, new Vector3d()),
                yaw + share * Rotations.wrap(target.yaw - yaw),
                pitch + share * (target.pitch - pitch),
                distance + share * (target.distance - distance),
                projection);
    }

    public Camera shifted(Vector3dc by) {
        return lookingAt(pivot.add(by, new Vector3d()));
    }
}
