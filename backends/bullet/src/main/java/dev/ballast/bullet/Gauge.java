package dev.ballast.bullet;

import dev.ballast.backend.JointAxis;
import dev.ballast.backend.JointDefinition;
import dev.ballast.backend.Limit;
import dev.ballast.geometry.Rotations;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;

/**
 * A number that follows from the rotation of a joint's second frame in its first, and the limit that it must keep to. Gauges
 * give a ball joint the true cone that Bullet's box of three angles cannot.
 */
record Gauge(ToDoubleFunction<Quaterniondc> reading, Limit limit) {
    /** A cone narrower than this, in radians, counts as flat. */
    private static final double NARROWEST = Math.toRadians(0.5);

    private static final double NUDGE = 1e-6;

    static List<Gauge> of(JointDefinition joint) {
        List<Gauge> gauges = new ArrayList<>();
        Limit twist = joint.limit(JointAxis.ANGULAR_X);
        if (!twist.isFree()) {
            gauges.add(new Gauge(Rotations::twistAboutX, twist));
        }
        double y = halfSine(joint.limit(JointAxis.ANGULAR_Y));
        double z = halfSine(joint.limit(JointAxis.ANGULAR_Z));
        if (y == 0 || z == 0) {
            if (y < 1) {
                gauges.add(new Gauge(rotation -> swing(rotation).y, Limit.within(y)));
            }
            if (z < 1) {
                gauges.add(new Gauge(rotation -> swing(rotation).z, Limit.within(z)));
            }
        } else if (y < 1 || z < 1) {
            gauges.add(new Gauge(
                    rotation -> swing(rotation).div(1, y, z).length(), new Limit(Double.NEGATIVE_INFINITY, 1)));
        }
        return gauges;
    }

    private static double halfSine(Limit limit) {
        return limit.max() < NARROWEST ? 0 : Math.sin(Math.min(limit.max(), Math.PI) / 2);
    }

    /** Returns the axis of the shortest turn that takes X where the rotation does, times the sine of half its angle. */
    private static Vector3d swing(Quaterniondc rotation) {
        Vector3d x = rotation.transform(new Vector3d(1, 0, 0));
        return new Vector3d(0, -x.z, x.y).div(Math.sqrt(Math.max(2 + 2 * x.x, 1e-12)));
    }

    /** Returns how fast the reading grows with a turn about each axis of the first frame. */
    Vector3d gradient(Quaterniondc rotation) {
        double now = reading.applyAsDouble(rotation);
        Vector3d gradient = new Vector3d();
        for (int i = 0; i < 3; i++) {
            Quaterniond nudged = Rotations.about(i == 0 ? 1 : 0, i == 1 ? 1 : 0, i == 2 ? 1 : 0, NUDGE)
                    .mul(rotation);
            gradient.setComponent(i, Rotations.wrap(reading.applyAsDouble(nudged) - now) / NUDGE);
        }
        return gradient;
    }
}
