package dev.ballast.bullet;

import com.jme3.bullet.joints.New6Dof;
import com.jme3.bullet.joints.motors.MotorParam;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Rotations;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * A constraint that pushes along one {@link Line} only, which is the one kind whose impulse Bullet reveals. Bullet cannot
 * turn a constraint's frames, so it is replaced once the line has left it; it carries nothing from step to step. A row
 * serves either as a motor or as a stop, for good.
 */
final class Row {
    /** How far a line may move before its constraint is replaced, in metres and radians. */
    static final double EXACT = 1e-4;

    private static final double HUGE = 1e18;
    /** The most that an angle may measure, which keeps it clear of where Bullet's wrap. */
    private static final double FARTHEST = 1.5;
    /** The way from an angular stop to the unwanted one at its back: far, and half a turn round. */
    private static final double OTHER_END = 100_001 * Math.PI;

    /** A stop that is still some way off may point amiss by this share of that way. One that is reached would jitter so. */
    private static final double LEEWAY = 0.15;

    private final double tolerance;
    private @Nullable Built built;
    private boolean on;

    /** The impulse of the constraint that was just replaced. Bodies that then fall asleep never solve the new one. */
    private double inherited;

    /** A constraint, with the line that it was made for and its frame in each body's. */
    private record Built(New6Dof constraint, Line line, Pose frame1, Pose frame2) {
        static Built on(Line line) {
            // Bullet measures angles the other way round.
            Vector3dc axis = (line.angular() ? line.reversed() : line).direction();
            Quaterniondc aim =
                    new Quaterniond().rotationTo(new Vector3d(1, 0, 0), axis).normalize();
            Pose frame1 = Pose.of(line.anchor1(), within(line.link().first(), aim));
            Pose frame2 = Pose.of(line.anchor2(), within(line.link().second(), aim));
            New6Dof constraint = line.link().add(frame1, frame2);
            constraint.setFeedback(true);
            return new Built(constraint, line, frame1, frame2);
        }

        private static Quaterniondc within(BulletBody body, Quaterniondc rotation) {
            return body.frame().rotation().conjugate(new Quaterniond()).mul(rotation);
        }

        int index() {
            return line.angular() ? 3 : 0;
        }

        /** Returns the line's direction as one of the bodies has carried it along. */
        Vector3d direction(BulletBody body, Pose frame) {
            return body.frame().rotate(frame.rotate(new Vector3d(line.angular() ? -1 : 1, 0, 0)));
        }

        /** Returns the angle as Bullet measures it. */
        double angle() {
            Link link = line.link();
            return -Rotations.twistAboutX(link.first()
                    .frame()
                    .mul(frame1)
                    .inverse()
                    .mul(link.second().frame().mul(frame2))
                    .rotation());
        }

        boolean fits(Line wanted, double tolerance) {
            Link link = line.link();
            return direction(link.first(), frame1).distance(wanted.direction()) < tolerance
                    && (line.angular()
                            ? direction(link.second(), frame2).distance(wanted.direction()) < tolerance
                                    && Math.abs(angle()) < FARTHEST
                            : line.anchor1().distance(wanted.anchor1()) < tolerance);
        }

        void set(MotorParam parameter, double value) {
            constraint.set(parameter, index(), (float) Math.max(-HUGE, Math.min(HUGE, value)));
        }
    }

    Row(double tolerance) {
        this.tolerance = tolerance;
    }

    /** Holds a line's velocity at a speed, with no more than a force. */
    void hold(Line line, double speed, double maxForce) {
        if (maxForce == 0) {
            release();
            return;
        }
        Built motor = fitTo(line, tolerance);
        if (line.angular()) {
            motor.constraint.getRotationMotor(0).setMotorEnabled(true);
        } else {
            motor.constraint.getTranslationMotor().setMotorEnabled(0, true);
        }
        motor.set(MotorParam.TargetVelocity, line.angular() ? speed : -speed);
        motor.set(MotorParam.MaxMotorForce, maxForce);
    }

    /** Lets the bodies go no farther along a line than a way, which is negative if they must come back. */
    void stop(Line line, double way) {
        Built stop = fitTo(line, line.angular() ? Math.max(tolerance, LEEWAY * way) : tolerance);
        // Bullet corrects a share of the way in a step, even of one that is still open.
        double reach = way > 0 ? way / Link.CORRECTION : way;
        double upper = line.angular() ? stop.angle() + Math.max(-FARTHEST, reach) : line.separation() + reach;
        stop.set(MotorParam.LowerLimit, line.angular() ? upper - OTHER_END : -HUGE);
        stop.set(MotorParam.UpperLimit, upper);
    }

    /** Stops pushing, until the next call that says otherwise. */
    void release() {
        if (built != null && on) {
            built.constraint.setEnabled(false);
        }
        on = false;
    }

    /** Returns the impulse that the last solve gave the second body along the line. */
    double impulse() {
        if (built == null || !on) {
            return 0;
        }
        double applied = built.constraint.getAppliedImpulse() * (built.line.angular() ? 1 : -1);
        return applied == 0 && !built.line.link().isAwake() ? inherited : applied;
    }

    void addImpulseTo(Vector3d linear, Vector3d angular) {
        if (built != null) {
            (built.line.angular() ? angular : linear)
                    .fma(impulse(), built.direction(built.line.link().first(), built.frame1));
        }
    }

    void remove() {
        if (built != null) {
            built.line.link().remove(built.constraint);
            built = null;
        }
    }

    private Built fitTo(Line line, double within) {
        Built fitting = built;
        if (line.link().isAwake()) {
            inherited = 0;
        }
        if (fitting == null || !fitting.fits(line, within)) {
            inherited = impulse();
            remove();
            fitting = Built.on(line);
            built = fitting;
        } else if (!on) {
            fitting.constraint.setEnabled(true);
        }
        on = true;
        return fitting;
    }
}
