package dev.ballast.box2d;

import dev.ballast.backend.JointAxis;
import dev.ballast.backend.Limit;

/** Limits or locks an angle where there is no hinge to do it, by a motor that runs only while it has to push. */
final class AngularStop implements JointPart {
    /** The share of a breach that one solve undoes. */
    private static final double RECOVERY = 0.2;
    /** A body keeps the speed, in rad/s, at which it leaves a breach. */
    private static final double FASTEST_RECOVERY = 1;

    private static final double LEAVING_SPEED = 0.5;

    private final Ends ends;
    private final Limit limit;
    private final AngularMotor motor;

    AngularStop(Ends ends, Limit limit) {
        this.ends = ends;
        this.limit = limit;
        motor = new AngularMotor(ends);
    }

    @Override
    public void prepare(double seconds, double stepSeconds) {
        Row row = ends.row(JointAxis.ANGULAR_Z);
        if (limit.isLocked()) {
            motor.run(-RECOVERY * row.position() / seconds, Double.POSITIVE_INFINITY, seconds);
            return;
        }
        double side = Math.copySign(1, row.position() + row.velocity() * seconds);
        double gap = limit.max() - side * row.position();
        double allowed = gap > 0 ? gap / seconds : Math.max(RECOVERY * gap / seconds, -FASTEST_RECOVERY);
        double push = -side * motor.impulse();
        if (push >= 0 && side * row.velocity() > allowed - (push > 0 ? LEAVING_SPEED : 0)) {
            motor.run(side * allowed, Double.POSITIVE_INFINITY, seconds);
        } else {
            motor.stop();
        }
    }

    @Override
    public void read(double seconds, Load load) {
        motor.addTo(load);
    }

    @Override
    public void destroy() {
        motor.stop();
    }
}
