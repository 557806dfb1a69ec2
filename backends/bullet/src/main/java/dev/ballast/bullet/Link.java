package dev.ballast.bullet;

import com.jme3.bullet.RotationOrder;
import com.jme3.bullet.joints.New6Dof;
import com.jme3.bullet.joints.motors.MotorParam;
import dev.ballast.backend.JointAxis;
import dev.ballast.backend.Limit;
import dev.ballast.geometry.Pose;

/** Makes and drops Bullet's six-axis constraints between the two bodies of a joint. */
record Link(Space space, BulletBody first, BulletBody second, int iterations) {
    /** The share of a constraint's error that one step removes. Bullet's 0.2 lets a swinging joint gape. */
    static final float CORRECTION = 0.5f;

    /** Adds a constraint whose axes are all free, given a frame in each body's frame. */
    New6Dof add(Pose frame1, Pose frame2) {
        New6Dof constraint = new New6Dof(
                first.mainPiece(),
                second.mainPiece(),
                BulletMath.vector(frame1.position()),
                BulletMath.vector(frame2.position()),
                BulletMath.basis(frame1),
                BulletMath.basis(frame2),
                RotationOrder.XYZ);
        limit(constraint, JointAxis.LINEAR_X, Limit.FREE);
        limit(constraint, JointAxis.LINEAR_Y, Limit.FREE);
        limit(constraint, JointAxis.LINEAR_Z, Limit.FREE);
        constraint.overrideIterations(iterations);
        space.addJoint(constraint);
        return constraint;
    }

    boolean isAwake() {
        return first.isAwake() || second.isAwake();
    }

    void remove(New6Dof constraint) {
        space.removeJoint(constraint);
        constraint.destroy();
        NativeMemory.free(constraint);
    }

    static void limit(New6Dof constraint, JointAxis axis, Limit limit) {
        int index = switch (axis) {
            case LINEAR_X -> 0;
            case LINEAR_Y -> 1;
            case LINEAR_Z -> 2;
            case ANGULAR_X -> 3;
            case ANGULAR_Y -> 4;
            case ANGULAR_Z -> 5;
        };
        // Bullet measures angles the other way round, and frees an axis whose lower limit is above its upper.
        double lower = axis.isAngular() ? -limit.max() : limit.min();
        double upper = axis.isAngular() ? -limit.min() : limit.max();
        constraint.set(MotorParam.LowerLimit, index, limit.isFree() ? 1 : (float) Math.max(lower, -1e9));
        constraint.set(MotorParam.UpperLimit, index, limit.isFree() ? -1 : (float) Math.min(upper, 1e9));
    }
}
