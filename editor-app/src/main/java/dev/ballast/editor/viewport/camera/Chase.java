package dev.ballast.editor.viewport.camera;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/** How far a camera has yet to move to keep up with a point. It passes on the point's moves, so whatever the user does to the view is kept. */
public final class Chase {
    /** The time in which the camera makes up about two thirds of what it is behind. */
    private static final double LAG_SECONDS = 0.15;

    /** The most that it falls behind, as a share of the view's height. */
    private static final double LEASH = 0.2;

    private static final double CAUGHT_UP = 1e-4;

    private final Vector3d behind = new Vector3d();
    private final Vector3d target;

    public Chase(Vector3dc start) {
        target = new Vector3d(start);
    }

    /** Notes where the point is now, and returns the move that the camera has to make at once, lest it leave the view. */
    public Vector3d aimAt(Vector3dc point, Camera camera) {
        behind.add(point).sub(target);
        target.set(point);
        double leash = LEASH * heightOf(camera);
        return take(behind.length() > leash ? 1 - leash / behind.length() : 0);
    }

    /** Returns the move that the camera makes in some time. */
    public Vector3d advance(double seconds) {
        return take(1 - Math.exp(-seconds / LAG_SECONDS));
    }

    public boolean hasCaughtUp(Camera camera) {
        return behind.length() < CAUGHT_UP * heightOf(camera);
    }

    private Vector3d take(double share) {
        Vector3d move = behind.mul(share, new Vector3d());
        behind.sub(move);
        return move;
    }

    private static double heightOf(Camera camera) {
        return 2 * camera.distance() * Math.tan(camera.fieldOfView() / 2);
    }
}
