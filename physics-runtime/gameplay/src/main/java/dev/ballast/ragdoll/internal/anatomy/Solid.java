package dev.ballast.ragdoll.internal.anatomy;

import dev.ballast.geometry.Pose;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** All within a radius of a box: a capsule where the box is a line along Y, and a plain box where the radius is 0. */
public record Solid(Pose pose, Vector3dc half, double radius) {
    private static final int CLOSING_STEPS = 60;

    static Solid capsule(Pose pose, double radius, double height) {
        return new Solid(pose, new Vector3d(0, Math.max(0, height / 2 - radius), 0), radius);
    }

    public boolean isBox() {
        return radius == 0;
    }

    Solid placedAt(Pose other) {
        return new Solid(other, half, radius);
    }

    Solid moved(Vector3dc by) {
        return placedAt(Pose.of(pose.position().add(by, new Vector3d()), pose.rotation()));
    }

    double volume() {
        return isBox()
                ? 8 * half.x() * half.y() * half.z()
                : Math.PI * radius * radius * (2 * half.y() + 4 * radius / 3);
    }

    /** Returns how low it reaches along a direction. */
    double lowestAlong(Vector3dc direction) {
        return pose.position().dot(direction)
                - pose.inverse().rotate(direction).absolute().dot(half)
                - radius;
    }

    boolean contains(Vector3dc point) {
        return nearestOfCore(point).distance(point) <= radius + 1e-12;
    }

    /** Returns the distance between the two, which is 0 or less where they overlap. */
    double gapTo(Solid other) {
        Vector3dc mine = pose.position();
        Vector3dc theirs = other.pose.position();
        for (int step = 0; step < CLOSING_STEPS; step++) {
            mine = nearestOfCore(theirs);
            theirs = other.nearestOfCore(mine);
        }
        return mine.distance(theirs) - radius - other.radius;
    }

    double outerRadius() {
        return half.length() + radius;
    }

    /** Returns points of an even grid inside it. */
    List<Vector3d> filling() {
        List<Vector3d> points = new ArrayList<>();
        for (int i = 0; i < 125; i++) {
            Vector3d cell = new Vector3d(i % 5, Math.floorDiv(i, 5) % 5, Math.floorDiv(i, 25))
                    .sub(2, 2, 2)
                    .mul(0.4);
            points.add(pose.transform(cell.mul(half.x() + radius, half.y() + radius, half.z() + radius)));
        }
        return points.stream().filter(this::contains).toList();
    }

    private Vector3d nearestOfCore(Vector3dc point) {
        return pose.transform(pose.transformInverse(point).min(half).max(half.negate(new Vector3d())));
    }
}
