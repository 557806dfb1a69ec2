package dev.ballast.contract.engine;

import dev.ballast.backend.Backends;
import dev.ballast.backend.BodyState;
import dev.ballast.backend.JointAxis;
import dev.ballast.backend.JointDefinition;
import dev.ballast.backend.JointKind;
import dev.ballast.backend.Limit;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Rotations;
import dev.ballast.geometry.Shape;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.joml.Vector3d;

/** What the tests of Box2D's own weak spots share. */
final class Box2dRig {
    /** A joint whose every moving axis may be driven, and that reports its load. */
    record DrivenJoint(TestJoint joint) implements JointDefinition {
        @Override
        public JointKind kind() {
            return joint.kind();
        }

        @Override
        public int body1() {
            return joint.body1();
        }

        @Override
        public int body2() {
            return joint.body2();
        }

        @Override
        public Pose frame1() {
            return joint.frame1();
        }

        @Override
        public Pose frame2() {
            return joint.frame2();
        }

        @Override
        public Limit limit(JointAxis axis) {
            return joint.limit(axis);
        }

        @Override
        public Limit distance() {
            return joint.distance();
        }

        @Override
        public boolean collideConnected() {
            return joint.collideConnected();
        }

        @Override
        public boolean isDriven(JointAxis axis) {
            return kind() == JointKind.DISTANCE
                    ? axis == JointAxis.LINEAR_X && !distance().isLocked()
                    : !limit(axis).isLocked();
        }

        @Override
        public boolean isBreakable() {
            return true;
        }
    }

    private Box2dRig() {}

    static Rig open(Map<String, Object> tuning) {
        return new Rig(Backends.installed().find("box2d").orElseThrow(), 1024, tuning);
    }

    static Pose pose(double x, double y, double angle) {
        return Pose.of(new Vector3d(x, y, 0), Rotations.about(0, 0, 1, angle));
    }

    static BodyState moving(Pose pose, double x, double y, double spin) {
        return Rig.moving(pose, new Vector3d(x, y, 0), new Vector3d(0, 0, spin));
    }

    static double angle(BodyState state) {
        return Rotations.twistAboutZ(state.rotation());
    }

    static List<Vector2dc> points(double... xy) {
        return IntStream.range(0, xy.length / 2)
                .<Vector2dc>mapToObj(i -> new Vector2d(xy[2 * i], xy[2 * i + 1]))
                .toList();
    }

    static Shape polygon(List<List<Vector2dc>> pieces) {
        return new Shape.Polygon(pieces, pieces);
    }

    static TestJoint sixDof(int body1, int body2, Pose frame1, Pose frame2, Limit x, Limit y, Limit angle) {
        return TestJoint.of(
                JointKind.SIX_DOF,
                body1,
                body2,
                frame1,
                frame2,
                Map.of(JointAxis.LINEAR_X, x, JointAxis.LINEAR_Y, y, JointAxis.ANGULAR_Z, angle));
    }
}
