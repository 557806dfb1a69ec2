package dev.ballast.formats.internal.model;

import java.util.Arrays;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector4d;

/** One property of one node through a clip. A cubic channel has a tangent before and after each value. */
final class Channel {
    enum Target {
        TRANSLATION,
        ROTATION,
        SCALE
    }

    enum Interpolation {
        STEP,
        LINEAR,
        CUBICSPLINE
    }

    private final int node;
    private final Target target;
    private final Interpolation interpolation;
    private final float[] times;
    private final float[] values;

    Channel(int node, Target target, Interpolation interpolation, float[] times, float[] values) {
        this.node = node;
        this.target = target;
        this.interpolation = interpolation;
        this.times = times;
        this.values = values;
    }

    int node() {
        return node;
    }

    double seconds() {
        return times[times.length - 1];
    }

    Transform applyTo(Transform old, double time) {
        Vector4d value = at(time);
        return switch (target) {
            case TRANSLATION -> new Transform(new Vector3d(value.x, value.y, value.z), old.rotation(), old.scale());
            case ROTATION -> new Transform(old.translation(), turn(value).normalize(), old.scale());
            case SCALE -> new Transform(old.translation(), old.rotation(), new Vector3d(value.x, value.y, value.z));
        };
    }

    private Vector4d at(double time) {
        int found = Arrays.binarySearch(times, (float) time);
        int key = found >= 0 ? found : -found - 2;
        if (key < 0 || key == times.length - 1 || interpolation == Interpolation.STEP) {
            return value(Math.max(0, key));
        }
        double span = times[key + 1] - times[key];
        double t = span > 0 ? Math.max(0, (time - times[key]) / span) : 0;
        if (interpolation == Interpolation.CUBICSPLINE) {
            return value(key)
                    .hermite(
                            element(3 * key + 2).mul(span),
                            value(key + 1),
                            element(3 * key + 3).mul(span),
                            t,
                            new Vector4d());
        }
        if (target != Target.ROTATION) {
            return value(key).lerp(value(key + 1), t);
        }
        Quaterniond between =
                turn(value(key)).normalize().slerp(turn(value(key + 1)).normalize(), t);
        return new Vector4d(between.x, between.y, between.z, between.w);
    }

    private Vector4d value(int key) {
        return element(interpolation == Interpolation.CUBICSPLINE ? 3 * key + 1 : key);
    }

    private Vector4d element(int index) {
        int width = target == Target.ROTATION ? 4 : 3;
        int at = index * width;
        return new Vector4d(values[at], values[at + 1], values[at + 2], width == 4 ? values[at + 3] : 0);
    }

    private static Quaterniond turn(Vector4d value) {
        return new Quaterniond(value.x, value.y, value.z, value.w);
    }
}
