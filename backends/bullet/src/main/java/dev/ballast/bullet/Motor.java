package dev.ballast.bullet;

import dev.ballast.backend.Drive;
import dev.ballast.backend.JointAxis;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Carries out a {@link Drive}. Bullet's springs are explicit, and the binding cannot soften a row, so a spring is made of
 * two rigid, bounded motors, which cannot blow up. One gives the force that an implicit step would, if all else pushes as
 * it did in the last step. The other, on a spring that is stiff for its bodies, holds the speed that goes with that force.
 */
final class Motor {
    /** A drive may push this far off its axis, in radians, so that a swinging joint need not be rebuilt in each step. */
    private static final double ROUGHLY = 0.01;
    /** A stiff spring meets at once any new load that would change its speed by this much. */
    private static final double SPEED_MARGIN = 0.01;
    /** What hangs on the bodies is unknown. Taking it as this share of the spring's own impedance suits light and heavy loads. */
    private static final double ASSUMED_LOAD = 0.25;

    private final Row force;
    private final Row speed;
    private Drive drive = Drive.OFF;
    private @Nullable Line springLine;
    private double velocityBefore;
    private double lastForce;
    private double lastAcceleration;

    Motor(JointAxis axis) {
        force = new Row(axis.isAngular() ? ROUGHLY : Row.EXACT);
        speed = new Row(axis.isAngular() ? ROUGHLY : Row.EXACT);
    }

    List<Row> rows() {
        return List.of(force, speed);
    }

    void set(Drive newDrive) {
        drive = newDrive;
    }

    /** Prepares a solve of some seconds, which is a whole step or a part of one. */
    void aim(Line line, double seconds, double stepSeconds) {
        double resistance = drive.resistance(stepSeconds);
        if (drive.isRigid() || resistance == 0) {
            force.release();
            speed.hold(line, drive.speed(), resistance == 0 ? 0 : drive.maxForce());
            springLine = null;
            lastForce = 0;
            lastAcceleration = 0;
            return;
        }
        springLine = line;
        velocityBefore = line.velocity();
        double rest = drive.restSpeed(stepSeconds);
        double own = line.inertia() / seconds;
        double load = Math.max(own, ASSUMED_LOAD * resistance);
        double shortfall = rest - velocityBefore - lastAcceleration * seconds;
        double expected = resistance / (resistance + load) * (load * shortfall + lastForce);
        double doubt =
                Math.max(0, 1 - own / resistance) * (2 * Math.abs(expected - lastForce) + resistance * SPEED_MARGIN);
        double least = bounded(expected - doubt);
        double most = bounded(expected + doubt);
        force.hold(line, rest, Math.abs(least + most) / 2);
        speed.hold(line, rest - bounded(expected) / resistance, (most - least) / 2);
    }

    /** Learns from the solve that it was aimed for. */
    void observe(double seconds) {
        if (springLine != null) {
            double pushed = (force.impulse() + speed.impulse()) / seconds;
            double acceleration = (springLine.velocity() - velocityBefore) / seconds;
            if (Double.isFinite(pushed + acceleration)) {
                lastForce = pushed;
                lastAcceleration = acceleration;
            }
            springLine = null;
        }
    }

    private double bounded(double wanted) {
        return Math.max(-drive.maxForce(), Math.min(drive.maxForce(), wanted));
    }
}
