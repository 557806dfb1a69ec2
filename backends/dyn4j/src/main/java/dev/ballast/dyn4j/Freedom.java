package dev.ballast.dyn4j;

import dev.ballast.backend.Drive;
import dev.ballast.backend.Limit;
import java.util.List;
import org.dyn4j.dynamics.Settings;
import org.dyn4j.geometry.Interval;

/** One way in which a joint's frames can move against each other, with what locks, limits and drives it. */
final class Freedom {
    /** What is measured. */
    enum Kind {
        X,
        Y,
        ANGLE,
        DISTANCE
    }

    private final Kind kind;
    private final Limit limit;
    private final Row lock;
    private final Row lower;
    private final Row upper;
    private final Row motor;
    private final Row correction;
    private Drive drive = Drive.OFF;

    Freedom(Kind kind, Limit limit, BodyPair pair) {
        this.kind = kind;
        this.limit = limit;
        lock = new Row(pair);
        lower = new Row(pair);
        upper = new Row(pair);
        motor = new Row(pair);
        correction = new Row(pair);
        lower.bound(0, Double.POSITIVE_INFINITY);
        upper.bound(Double.NEGATIVE_INFINITY, 0);
    }

    boolean isLocked() {
        return limit.isLocked();
    }

    void setDrive(Drive drive) {
        this.drive = drive;
    }

    /** Returns the row that holds it still, made independent of the earlier locks. */
    Row lock(Frames frames, List<Row> locks) {
        return aim(lock, frames, 0, locks);
    }

    /** Adds the rows of its drive and then those of its limits, which so have the last word. */
    void addRows(Frames frames, List<Row> locks, double seconds, List<Row> rows) {
        double softness = 1 / (seconds * drive.resistance(seconds));
        if (!drive.isOff() && Double.isFinite(softness)) {
            motor.seek(drive.restSpeed(seconds), softness);
            motor.bound(-drive.maxForce() * seconds, drive.maxForce() * seconds);
            rows.add(aim(motor, frames, 0, locks));
        } else {
            motor.bound(0, 0);
            motor.warmStart();
        }
        double position = frames.position(kind);
        if (limit.min() > (kind == Kind.DISTANCE ? 0 : Double.NEGATIVE_INFINITY)) {
            lower.seek(Math.min(0, limit.min() - position) / seconds, 0);
            rows.add(aim(lower, frames, 0, locks));
        }
        if (limit.max() < Double.POSITIVE_INFINITY) {
            upper.seek(Math.max(0, limit.max() - position) / seconds, 0);
            rows.add(aim(upper, frames, 0, locks));
        }
    }

    /** Adds a row that takes it back towards its limit if need be, and tells whether it is as good as within that. */
    boolean addCorrection(Frames frames, Settings settings, List<Row> rows) {
        double excess = limit.excess(frames.position(kind));
        if (excess == 0 && !isLocked()) {
            return true;
        }
        double most =
                kind == Kind.ANGLE ? settings.getMaximumAngularCorrection() : settings.getMaximumLinearCorrection();
        rows.add(aim(correction, frames, Interval.clamp(excess, -most, most), rows));
        return correction.isStuck() || Math.abs(excess) <= settings.getLinearTolerance();
    }

    private Row aim(Row row, Frames frames, double error, List<Row> others) {
        if (kind == Kind.ANGLE) {
            row.aimAround(error);
        } else {
            row.aimAlong(frames.axis(kind), frames.origin2(), error);
        }
        row.makeIndependentOf(others);
        return row;
    }
}
