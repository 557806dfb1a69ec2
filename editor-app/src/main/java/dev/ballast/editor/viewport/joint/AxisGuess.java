package dev.ballast.editor.viewport.joint;

import dev.ballast.backend.JointKind;
import dev.ballast.editor.viewport.camera.Axis;
import dev.ballast.editor.viewport.solid.Solid;
import dev.ballast.editor.viewport.solid.Spot;
import dev.ballast.geometry.Shape;
import java.util.Comparator;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Guesses a new joint's axis from the place on a body where it was put. */
public final class AxisGuess {
    private AxisGuess() {}

    /** Returns a unit direction in the world. */
    public static Vector3dc at(Spot spot, JointKind kind) {
        Solid solid = spot.solid();
        Shape shape = solid.look().shape();
        Vector3d local = solid.pose().transformInverse(spot.point());
        Vector3d half = shape.bounds().size().mul(0.5, 0.5, solid.look().flat() ? 0 : 0.5);
        if (kind == JointKind.PRISMATIC || (solid.look().flat() && kind == JointKind.SIX_DOF)) {
            return solid.pose()
                    .rotate(Axis.of(half.x >= half.get(half.maxComponent()) ? 0 : half.maxComponent())
                            .direction());
        }
        if (solid.look().flat()) {
            return Axis.Z.direction();
        }
        if (kind == JointKind.SPHERICAL) {
            // A limb's cone stands round the limb.
            Vector3d inward = solid.pose().rotate(shape.bounds().center().sub(local));
            return inward.length() > 1e-6
                    ? inward.normalize()
                    : Axis.Y.direction().negate();
        }
        if (shape instanceof Shape.Box || shape instanceof Shape.Hull) {
            return positive(solid.pose()
                    .rotate(nearestEdge(local.sub(shape.bounds().center()), half)
                            .direction()));
        }
        return positive(
                shape instanceof Shape.Cylinder || shape instanceof Shape.Capsule
                        ? solid.pose().rotate(Axis.Y.direction())
                        : spot.normal());
    }

    /** Returns the direction of a box's edge that is nearest to a point: a door's or a lid's. The middle of a broad face gives its normal: a propeller's. */
    private static Axis nearestEdge(Vector3d point, Vector3dc half) {
        Axis thinnest = Axis.of(half.minComponent());
        if (new Vector3d(point).setComponent(thinnest.component(), 0).length() < 1e-6) {
            return thinnest;
        }
        Vector3d gap = half.sub(point.absolute(), new Vector3d());
        return Stream.of(Axis.values())
                .min(Comparator.comparingDouble((Axis axis) -> Math.rint(1e6
                                * new Vector3d(gap)
                                        .setComponent(axis.component(), 0)
                                        .length()))
                        .thenComparingDouble(axis -> -half.get(axis.component())))
                .orElseThrow();
    }

    static Vector3dc positive(Vector3dc direction) {
        return direction.mul(Math.signum(direction.get(direction.maxComponent())), new Vector3d());
    }
}
