package dev.ballast.blueprint;

import dev.ballast.backend.JointAxis;
import dev.ballast.backend.Limit;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Rotations;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Brings a pose of a joint's second frame within the joint's limits. */
final class JointRange {
    private JointRange() {}

    static Pose nearest(JointPlan joint, Pose relative) {
        return Pose.of(position(joint, relative.position()), rotation(joint, relative.rotation()));
    }

    private static Vector3d position(JointPlan joint, Vector3dc offset) {
        double length = offset.length();
        Vector3d allowed = new Vector3d(
                clamp(joint.limit(JointAxis.LINEAR_X), offset.x()),
                clamp(joint.limit(JointAxis.LINEAR_Y), offset.y()),
                clamp(joint.limit(JointAxis.LINEAR_Z), offset.z()));
        return length == 0 ? allowed : allowed.mul(clamp(joint.distance(), length) / length);
    }

    private static Quaterniond rotation(JointPlan joint, Quaterniondc rotation) {
        Limit x = joint.limit(JointAxis.ANGULAR_X);
        Limit y = joint.limit(JointAxis.ANGULAR_Y);
        Limit z = joint.limit(JointAxis.ANGULAR_Z);
        Quaterniond middle = Rotations.fromVector(new Vector3d(x.isLocked() ? x.min() : 0, middle(y), middle(z)));
        if (x.isLocked() && y.isLocked() != z.isLocked()) {
            Quaterniond off = middle.conjugate(new Quaterniond()).mul(rotation);
            double angle = Rotations.wrap(2 * Math.atan2(y.isLocked() ? off.z : off.y, off.w));
            return middle.mul(
                    Rotations.fromVector(new Vector3d(0, clamp(centred(y), angle), clamp(centred(z), angle))));
        }
        Quaterniond axis = Rotations.fromVector(new Vector3d(0, middle(y), middle(z)));
        Quaterniond off = axis.conjugate(new Quaterniond()).mul(rotation);
        double twist = Rotations.twistAboutX(off);
        return axis.mul(inCone(off.mul(Rotations.about(1, 0, 0, -twist)), halfSine(y), halfSine(z)))
                .mul(Rotations.about(1, 0, 0, clamp(x, middle(x) + Rotations.wrap(twist - middle(x)))));
    }

    /** Engines draw the oval of a cone in the sines of half its angles, which are a swing's Y and Z. */
    private static Quaterniond inCone(Quaterniond swing, double mostY, double mostZ) {
        double y = mostY == 0 ? 0 : swing.y / mostY;
        double z = mostZ == 0 ? 0 : swing.z / mostZ;
        double share = Math.copySign(1 / Math.max(1, Math.hypot(y, z)), swing.w);
        y *= share * mostY;
        z *= share * mostZ;
        return new Quaterniond(0, y, z, Math.sqrt(Math.max(0, 1 - y * y - z * z)));
    }

    private static double halfSine(Limit limit) {
        return Math.sin(Math.min(centred(limit).max(), Math.PI) / 2);
    }

    private static Limit centred(Limit limit) {
        return Limit.within((limit.max() - limit.min()) / 2);
    }

    private static double middle(Limit limit) {
        return limit.isFree() ? 0 : (limit.min() + limit.max()) / 2;
    }

    private static double clamp(Limit limit, double position) {
        return position - limit.excess(position);
    }
}
