package dev.ballast.editor.viewport.handle;

import dev.ballast.editor.viewport.camera.Axis;
import java.util.Optional;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A plane over which the pointer is followed, from where it took hold. */
public record Track(Vector3dc normal, Vector3dc start, double farthest) {
    public static Optional<Track> across(Vector3dc origin, Vector3dc normal, Pointing pointer) {
        double farthest = 50 * pointer.view().depthOf(origin);
        return pointer.ray().onPlane(origin, normal).map(start -> new Track(normal, start, farthest));
    }

    /** Of the planes that hold a line, the one that faces the eye follows the pointer best. */
    public static Optional<Track> along(Vector3dc origin, Vector3dc unitDirection, Pointing pointer) {
        Vector3d toEye = pointer.view().towardEye(origin);
        return across(
                origin, toEye.fma(-toEye.dot(unitDirection), unitDirection).normalize(), pointer);
    }

    /** Returns the track on whichever of the world's three planes best faces the eye. */
    public static Optional<Track> facing(Vector3dc origin, Pointing pointer) {
        return across(origin, Axis.nearest(pointer.view().towardEye(origin)).direction(), pointer);
    }

    /** Returns how far the pointer has gone, unless it is beyond the horizon. */
    public Optional<Vector3d> offsetTo(Pointing pointer) {
        return pointer.ray()
                .onPlane(start, normal)
                .map(point -> point.sub(start))
                .filter(offset -> offset.length() < farthest);
    }
}
