package dev.ballast.editor.viewport.handle;

import dev.ballast.editor.viewport.camera.Axis;
import dev.ballast.editor.viewport.camera.View;
import dev.ballast.geometry.Pose;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Where a gizmo stands, and how its axes lie.
 *
 * @param inPlane whether what it holds is in the 2D world, and so keeps to its plane
 */
public record Gizmo(Pose pose, boolean inPlane) {
    /** An arm shorter than this on screen points at the eye, and is left out. */
    private static final double SHORTEST_PIXELS = 25;

    public Vector3dc origin() {
        return pose.position();
    }

    Vector3d direction(Axis axis) {
        return pose.rotate(axis.direction());
    }

    Stream<Axis> axes() {
        return Stream.of(Axis.values()).filter(axis -> !inPlane || axis != Axis.Z);
    }

    /** Returns the axes of which the plane across can be used. */
    Stream<Axis> normals() {
        return Stream.of(Axis.values()).filter(axis -> !inPlane || axis == Axis.Z);
    }

    /** Returns the two ends, on screen, of an arm that would be so many pixels long if seen from aside. */
    Optional<List<Vector2dc>> arm(Axis axis, double pixels, View view) {
        return view.projectAll(List.of(
                        origin(),
                        direction(axis)
                                .mul(pixels * view.metresPerPixel(origin()))
                                .add(origin())))
                .filter(ends -> ends.get(0).distance(ends.get(1)) > SHORTEST_PIXELS);
    }

    /** Returns an arm's outline, from pairs of pixels back from its tip and to one side of it. */
    static List<Vector2dc> outline(List<Vector2dc> arm, double... backAndAside) {
        Vector2d back = arm.get(0).sub(arm.get(1), new Vector2d()).normalize();
        Vector2d aside = new Vector2d(back.y, -back.x);
        List<Vector2dc> corners = new ArrayList<>();
        for (int i = 0; i < backAndAside.length; i += 2) {
            corners.add(
                    i / 2, new Vector2d(arm.get(1)).fma(backAndAside[i], back).fma(backAndAside[i + 1], aside));
            corners.add(
                    i / 2 + 1,
                    new Vector2d(arm.get(1)).fma(backAndAside[i], back).fma(-backAndAside[i + 1], aside));
        }
        return corners;
    }

    static String idOf(String prefix, Axis axis) {
        return prefix + "-" + axis.name().toLowerCase(Locale.ROOT);
    }
}
