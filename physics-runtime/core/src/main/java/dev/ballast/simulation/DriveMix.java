package dev.ballast.simulation;

import dev.ballast.backend.Drive;
import dev.ballast.blueprint.Motor;

/** Folds what acts on one axis of a joint, its motor, its friction and its soft limit, into the one drive that engines take. */
final class DriveMix {
    /** The share of a servo's error that one step takes away. */
    private static final double SERVO_GAIN = 0.4;

    private static final double SOFT_LIMIT_DAMPING_RATIO = 0.4;
    /** Beside a spring, friction is a damper that is stiff enough to creep no faster than this. */
    private static final double CREEP = 2e-3;

    private static final double STRONGEST = 1e15;

    private final double velocity;
    private final double inertia;
    private final double seconds;
    private Drive drive = Drive.OFF;

    /** {@code inertia} is the mass, or the moment, that the two bodies alone set against the axis. */
    DriveMix(double velocity, double inertia, double seconds) {
        this.velocity = velocity;
        this.inertia = inertia;
        this.seconds = seconds;
    }

    Drive drive() {
        return drive;
    }

    /** Starts the mix with a motor that aims at this speed, and is this far from its target. */
    DriveMix motor(Motor motor, double aim, double offset) {
        double most = Math.min(motor.maxForce(), STRONGEST);
        if (most == 0) {
            return this;
        }
        if (motor.target().isEmpty()) {
            drive = motor.damping() == 0 ? Drive.rigid(aim, most) : Drive.of(0, aim, 0, motor.damping(), most);
        } else if (motor.stiffness() == 0) {
            // A servo goes no faster than half its force could brake in the way that is left.
            double stoppable = Math.sqrt(most / inertia * Math.abs(offset));
            double speed = Math.min(motor.topSpeed(), Math.min(stoppable, SERVO_GAIN * Math.abs(offset) / seconds));
            drive = Drive.rigid(Math.copySign(speed, offset), most);
        } else {
            drive = Drive.of(offset, aim, motor.stiffness(), motor.damping(), most);
            if (Math.abs(drive.restSpeed(seconds)) > motor.topSpeed()) {
                drive = Drive.rigid(
                        Math.copySign(motor.topSpeed(), offset), Math.min(most, motor.stiffness() * Math.abs(offset)));
            }
        }
        return this;
    }

    DriveMix friction(double friction) {
        double grip = Math.min(friction, STRONGEST);
        if (grip == 0) {
            return this;
        }
        if (!drive.isRigid()) {
            return add(Drive.rigid(0, grip));
        }
        boolean braking = drive.speed() == 0
                || velocity * drive.speed() < -CREEP * CREEP
                || Math.abs(velocity) > Math.abs(drive.speed()) + CREEP;
        double left = drive.maxForce() + (braking ? grip : -grip);
        drive = left > 0 ? Drive.rigid(drive.speed(), left) : Drive.rigid(0, -left);
        return this;
    }

    /** Adds the spring of a soft limit whose edge is this far away. */
    DriveMix softLimit(double offset, double compliance) {
        double stiffness = Math.min(1 / compliance, STRONGEST);
        return add(Drive.of(
                offset, 0, stiffness, 2 * SOFT_LIMIT_DAMPING_RATIO * Math.sqrt(stiffness * inertia), STRONGEST));
    }

    private DriveMix add(Drive other) {
        Drive a = unbounded(drive);
        Drive b = unbounded(other);
        double stiffness = a.stiffness() + b.stiffness();
        double damping = a.damping() + b.damping();
        drive = Drive.of(
                stiffness == 0 ? 0 : (a.stiffness() * a.offset() + b.stiffness() * b.offset()) / stiffness,
                damping == 0 ? 0 : (a.damping() * a.speed() + b.damping() * b.speed()) / damping,
                stiffness,
                damping,
                Math.min(STRONGEST, a.maxForce() + b.maxForce()));
        return this;
    }

    /** Returns a spring and a damper that give the same force at the present velocity. Those add up; bounds do not. */
    private Drive unbounded(Drive bounded) {
        if (bounded.isRigid()) {
            return Drive.of(
                    0,
                    bounded.speed(),
                    0,
                    bounded.maxForce() / Math.max(CREEP, Math.abs(bounded.speed() - velocity)),
                    bounded.maxForce());
        }
        double force = Math.abs(bounded.resistance(seconds) * (bounded.restSpeed(seconds) - velocity));
        double share = force > bounded.maxForce() ? bounded.maxForce() / force : 1;
        return Drive.of(
                bounded.offset(),
                bounded.speed(),
                share * bounded.stiffness(),
                share * bounded.damping(),
                bounded.maxForce());
    }
}
