package dev.ballast.editor.viewport.handle;

import dev.ballast.editor.viewport.camera.Axis;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Rotations;
import java.util.List;
import java.util.Optional;
import org.joml.Vector2d;
import org.joml.Vector3d;

/** Follows the pointer round a frame's Z axis, through any number of turns. */
public final class Turning {
    /** Below this cosine a dial is seen too nearly edge on to point at an angle. */
    private static final double FACING = 0.25;

    private final Pose frame;
    private final double radius;
    private final Pointing grabbed;
    private final boolean facing;
    private final double start;
    private double turned;

    public Turning(Pose frame, double radius, Pointing grabbed) {
        this.frame = frame;
        this.radius = radius;
        this.grabbed = grabbed;
        Vector3d toEye = frame.inverse().rotate(grabbed.view().towardEye(frame.position()));
        facing = Math.abs(toEye.z) > FACING;
        start = angleOf(grabbed).filter(angle -> facing).orElse(Math.atan2(toEye.y, toEye.x));
    }

    /** Returns the point at an angle about a frame's Z, from its X. */
    public static Vector3d pointAt(Pose frame, double angle, double radius) {
        return frame.transform(new Vector3d(Math.cos(angle), Math.sin(angle), 0).mul(radius));
    }

    /** Returns the angle at which the pointer took hold. */
    double start() {
        return start;
    }

    /** Returns how far the pointer has turned since. */
    public double to(Pointing pointer) {
        if (facing) {
            angleOf(pointer).ifPresent(angle -> turned += Rotations.wrap(angle - start - turned));
        } else {
            // The near side of the dial rolls under the pointer.
            pointer.view()
                    .projectAll(List.of(pointAt(frame, start - 0.01, radius), pointAt(frame, start + 0.01, radius)))
                    .ifPresent(ends -> {
                        Vector2d perRadian =
                                ends.get(1).sub(ends.get(0), new Vector2d()).div(0.02);
                        turned = new Vector2d(pointer.x() - grabbed.x(), pointer.y() - grabbed.y()).dot(perRadian)
                                / perRadian.lengthSquared();
                    });
        }
        return turned;
    }

    private Optional<Double> angleOf(Pointing pointer) {
        return pointer.ray()
                .onPlane(frame.position(), frame.rotate(Axis.Z.direction()))
                .map(frame::transformInverse)
                .map(point -> Math.atan2(point.y, point.x));
    }
}
