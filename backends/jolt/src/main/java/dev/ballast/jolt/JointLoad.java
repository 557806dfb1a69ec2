package dev.ballast.jolt;

import com.github.stephengold.joltjni.DistanceConstraint;
import com.github.stephengold.joltjni.HingeConstraint;
import com.github.stephengold.joltjni.SliderConstraint;
import com.github.stephengold.joltjni.TwoBodyConstraint;
import dev.ballast.backend.JointAxis;
import dev.ballast.backend.JointDefinition;
import dev.ballast.backend.World;
import java.nio.ByteBuffer;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;

/** Sums, in a joint's first frame, the impulses that the records of its constraints hold. */
final class JointLoad {
    private final JointDefinition joint;
    private final Quaterniondc firstFrame;
    private final Quaterniondc secondInFirst;
    private final Vector3d linear = new Vector3d();
    private final Vector3d angular = new Vector3d();

    JointLoad(JointDefinition joint, Quaterniondc firstFrame, Quaterniondc secondInFirst) {
        this.joint = joint;
        this.firstFrame = firstFrame;
        this.secondInFirst = secondInFirst;
    }

    /** Jolt picks its own two axes across a hinge or a slider. No motor pushes along those, so any two will do. */
    void addHolder(TwoBodyConstraint holder, ByteBuffer record) {
        if (holder instanceof DistanceConstraint) {
            linear.x += impulse(record, 0);
        } else if (holder instanceof HingeConstraint) {
            angular.add(impulse(record, 6), impulse(record, 1), impulse(record, 2));
            linear.add(fromWorld(record, 3));
        } else if (holder instanceof SliderConstraint) {
            linear.add(impulse(record, 6), impulse(record, 1), impulse(record, 2));
            angular.add(fromWorld(record, 3));
        } else {
            linear.add(vector(record, 0)).add(fromWorld(record, 3));
            angular.add(fromWorld(record, 9));
            addAngularLimits(impulse(record, 6), impulse(record, 7), impulse(record, 8));
        }
    }

    /** A cone's record has the impulse on its point, that on its angle, and the axis of that angle. */
    void addCone(ByteBuffer record, Vector3d toItsPoint) {
        linear.add(fromWorld(record, 0));
        angular.add(toItsPoint.cross(fromWorld(record, 0))).fma(impulse(record, 3), fromWorld(record, 4));
    }

    void addMotors(ByteBuffer record) {
        linear.add(vector(record, 12));
        angular.add(secondInFirst.transform(vector(record, 15)));
    }

    void report(double seconds, World.LoadSink sink) {
        sink.load(linear.length() / seconds, angular.length() / seconds);
    }

    /** A limit's impulse is about an axis that points out of its range. A cone has only the first of the two swings. */
    private void addAngularLimits(double swingY, double swingZ, double twist) {
        double twistAngle = Math.IEEEremainder(2 * Math.atan2(secondInFirst.x(), secondInFirst.w()), 2 * Math.PI);
        Quaterniond swing = secondInFirst.rotateX(-twistAngle, new Quaterniond());
        double y = Math.copySign(1, swing.w) * swing.y;
        double z = Math.copySign(1, swing.w) * swing.z;
        Vector3d sum =
                new Vector3d(0, swingY * outward(JointAxis.ANGULAR_Y, y), swingZ * outward(JointAxis.ANGULAR_Z, z));
        if (!isLocked(JointAxis.ANGULAR_Y) && !isLocked(JointAxis.ANGULAR_Z) && Math.hypot(y, z) > 0) {
            sum.set(0, y / reachSquared(JointAxis.ANGULAR_Y), z / reachSquared(JointAxis.ANGULAR_Z))
                    .normalize(swingY);
        }
        sum.x = twist * outward(JointAxis.ANGULAR_X, twistAngle);
        angular.add(swing.transform(sum));
    }

    private double outward(JointAxis axis, double position) {
        return isLocked(axis) ? 1 : Math.copySign(1, position);
    }

    private boolean isLocked(JointAxis axis) {
        return joint.limit(axis).max() < JointSettings.NARROWEST_ANGLE;
    }

    private double reachSquared(JointAxis axis) {
        return Math.pow(Math.sin(Math.min(joint.limit(axis).max(), Math.PI) / 2), 2);
    }

    private Vector3d fromWorld(ByteBuffer record, int first) {
        return firstFrame.transformInverse(vector(record, first));
    }

    private static Vector3d vector(ByteBuffer record, int first) {
        return new Vector3d(impulse(record, first), impulse(record, first + 1), impulse(record, first + 2));
    }

    private static double impulse(ByteBuffer record, int index) {
        return record.getFloat(1 + Float.BYTES * index);
    }
}
