package dev.ballast.jolt;

import com.github.stephengold.joltjni.DistanceConstraint;
import com.github.stephengold.joltjni.SixDofConstraintSettings;
import dev.ballast.backend.Drive;
import dev.ballast.backend.JointAxis;
import dev.ballast.backend.JointKind;
import dev.ballast.backend.World;
import dev.ballast.geometry.Pose;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.joml.Matrix3d;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** One joint: the constraint that holds it, and the motors that drive it. */
final class JoltJoint {
    final JointEnds ends;
    private final int id;
    private final ConstraintTable table;
    private final double seconds;
    private final int motorSteps;
    private final ConstraintTable.Entry holder;
    private final Optional<ConstraintTable.Entry> secondPin;
    private final List<JointAxis> heldByLocks;
    private final Drive[] drives = new Drive[JointAxis.values().length];
    private @Nullable Motors motors;
    private boolean drivesChanged;
    private boolean followsBodies;
    private long aimedAtMove;

    JoltJoint(int id, JointEnds ends, ConstraintTable table, double seconds, int motorSteps) {
        this.id = id;
        this.ends = ends;
        this.table = table;
        this.seconds = seconds;
        this.motorSteps = motorSteps;
        Arrays.fill(drives, Drive.OFF);
        // The holder is solved after the motors, so that limits have the last word.
        holder = table.add(JointSettings.of(ends), ends.first(), ends.second(), 3 * id + 1);
        Optional<LockedTurns> locked =
                Optional.of(ends).filter(JointEnds::hasLockedRotation).map(LockedTurns::new);
        secondPin = locked.flatMap(LockedTurns::secondPin)
                .map(cone -> table.add(cone, ends.first(), ends.second(), 3 * id + 2));
        heldByLocks = locked.map(LockedTurns::heldByLocks).orElse(List.of());
        if (holder.constraint instanceof DistanceConstraint rope
                && ends.definition().distance().min() <= 0) {
            // With a least distance of 0, ends that coincide are held together. Settings cannot give a lower one.
            rope.setDistance(-1, rope.getMaxDistance());
        }
        if (isDriven() && !isDistance()) {
            motors = addMotors(ends.local1());
        }
    }

    boolean isDriven() {
        return Stream.of(JointAxis.values()).anyMatch(ends.definition()::isDriven);
    }

    /** Returns a text that two joints share if one's saved state fits the other. */
    String layout() {
        return holder.constraint.getSubType() + (isDriven() ? " driven" : "") + heldByLocks;
    }

    void setDrive(JointAxis axis, Drive drive) {
        drives[Motors.indexOf(axis)] = drive;
        drivesChanged = true;
    }

    void copyDrivesTo(JoltJoint other) {
        System.arraycopy(drives, 0, other.drives, 0, drives.length);
        other.drivesChanged = true;
    }

    /** Brings the motors up to date before a step. */
    void steer() {
        if (!drivesChanged && (!followsBodies || aimedAtMove == ends.moves())) {
            return;
        }
        drivesChanged = false;
        aimedAtMove = ends.moves();
        followsBodies = isDistance() && !drives[0].isOff();
        for (Drive drive : drives) {
            followsBodies |= !drive.isRigid();
        }
        if (isDistance()) {
            steerAlongLine();
        } else if (motors != null) {
            motors.aim(drives, followsBodies ? ends.relative() : Pose.IDENTITY);
        }
    }

    void readLoad(World.LoadSink sink) {
        JointLoad load = new JointLoad(
                ends.definition(), ends.world1().rotation(), ends.relative().rotation());
        load.addHolder(holder.constraint, table.record(holder));
        secondPin.ifPresent(cone -> load.addCone(table.record(cone), new LockedTurns(ends).toSecondPin()));
        if (motors != null) {
            load.addMotors(table.record(motors.entry));
        }
        load.report(seconds, sink);
    }

    void save(DataOutput out) throws IOException {
        table.save(holder, out);
        if (secondPin.isPresent()) {
            table.save(secondPin.get(), out);
        }
        if (motors != null && !isDistance()) {
            table.save(motors.entry, out);
        }
    }

    void restore(DataInput in) throws IOException {
        table.restore(holder, in, record -> {});
        if (secondPin.isPresent()) {
            table.restore(secondPin.get(), in, record -> {});
        }
        if (motors != null && !isDistance()) {
            table.restore(motors.entry, in, motors::adoptModes);
        }
    }

    void remove() {
        removeMotors();
        secondPin.ifPresent(table::remove);
        table.remove(holder);
    }

    /** Jolt's distance constraint has no motor, and no constraint's axes can be turned, so each step has its own. */
    private void steerAlongLine() {
        removeMotors();
        if (!drives[0].isOff()) {
            Vector3dc line = ends.relative().position();
            Quaterniond turn = new Quaterniond();
            if (line.length() > 1e-9) {
                Vector3d along = line.normalize(new Vector3d());
                Vector3d across = new Vector3d()
                        .setComponent(along.minComponent(), 1)
                        .cross(along)
                        .normalize();
                turn.setFromNormalized(new Matrix3d(along, across, along.cross(across, new Vector3d())));
            }
            motors = addMotors(ends.local1().mul(Pose.of(new Vector3d(), turn)));
            motors.aim(drives, Pose.at(line.length(), 0, 0));
        }
    }

    private Motors addMotors(Pose frame1) {
        SixDofConstraintSettings settings = JointSettings.free(frame1, ends.local2());
        settings.setNumVelocityStepsOverride(motorSteps);
        settings.setNumPositionStepsOverride(motorSteps / 4);
        return new Motors(table.add(settings, ends.first(), ends.second(), 3 * id), seconds);
    }

    private void removeMotors() {
        if (motors != null) {
            table.remove(motors.entry);
            motors = null;
        }
    }

    private boolean isDistance() {
        return ends.definition().kind() == JointKind.DISTANCE;
    }
}
