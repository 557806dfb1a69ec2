package dev.ballast.jolt;

import com.github.stephengold.joltjni.MotorSettings;
import com.github.stephengold.joltjni.SixDofConstraint;
import com.github.stephengold.joltjni.SpringSettings;
import com.github.stephengold.joltjni.Vec3;
import com.github.stephengold.joltjni.enumerate.EAxis;
import com.github.stephengold.joltjni.enumerate.EMotorState;
import com.github.stephengold.joltjni.enumerate.ESpringMode;
import dev.ballast.backend.Drive;
import dev.ballast.backend.JointAxis;
import dev.ballast.geometry.Pose;
import java.nio.ByteBuffer;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * A constraint with six free axes, which only pushes. It stands beside the joint's own, because Jolt clamps a motor's
 * target to the limits of its constraint, so that a spring could not press against them.
 */
final class Motors {
    private static final EAxis[] AXES = {
        EAxis.TranslationX, EAxis.TranslationY, EAxis.TranslationZ, EAxis.RotationX, EAxis.RotationY, EAxis.RotationZ
    };
    private static final int FIRST_ANGULAR = 3;
    private static final int MODES_IN_RECORD = 73;
    private static final double WEAKEST = 1e-12;
    private static final double STRONGEST = 1e24;
    private static final double FASTEST = 1e6;
    private static final double MOST_SHORTENING = 1e3;

    private record Handle(MotorSettings motor, SpringSettings spring) {}

    final ConstraintTable.Entry entry;
    private final SixDofConstraint constraint;
    private final double seconds;
    private final @Nullable Handle[] handles = new Handle[AXES.length];

    Motors(ConstraintTable.Entry entry, double seconds) {
        this.entry = entry;
        this.seconds = seconds;
        constraint = (SixDofConstraint) entry.constraint;
    }

    static EAxis engineAxis(JointAxis axis) {
        return AXES[indexOf(axis)];
    }

    static int indexOf(JointAxis axis) {
        return axis.component() + (axis.isAngular() ? FIRST_ANGULAR : 0);
    }

    /**
     * Sets the motors for one step, in which the second frame starts at {@code now} in the first. Jolt's springs have no
     * target speed, so a drive becomes an undamped spring whose target lies one step ahead at the drive's rest speed.
     * Solved implicitly, that is the same force.
     */
    void aim(Drive[] drives, Pose now) {
        Vector3d travel = leads(drives, 0);
        Vector3d turn = leads(drives, FIRST_ANGULAR);
        // A rotation can hold only a short lead. A stiffer spring with negative damping makes up for the rest.
        double shortening = Math.max(1, turn.length());
        for (int i = 0; i < AXES.length; i++) {
            configure(i, drives[i], i < FIRST_ANGULAR ? 1 : Math.min(shortening, MOST_SHORTENING));
        }
        constraint.setTargetVelocityCs(speeds(drives, 0));
        constraint.setTargetAngularVelocityCs(speeds(drives, FIRST_ANGULAR));
        constraint.setTargetPositionCs(JoltMath.vector(travel.add(now.position())));
        // Jolt takes twice a rotation's imaginary part for its angles.
        turn.div(2 * shortening);
        Quaterniond lead = new Quaterniond(turn.x, turn.y, turn.z, Math.sqrt(1 - turn.lengthSquared()));
        constraint.setTargetOrientationCs(JoltMath.rotation(lead.premul(now.rotation())));
    }

    /** Takes the motors' modes from a record that is about to be restored, since Jolt derives other state from them. */
    @SuppressWarnings("EnumOrdinal") // The binding's enum mirrors the native one.
    void adoptModes(ByteBuffer record) {
        for (int i = 0; i < AXES.length; i++) {
            constraint.setMotorState(AXES[i], EMotorState.values()[record.getInt(MODES_IN_RECORD + Integer.BYTES * i)]);
        }
    }

    private void configure(int index, Drive drive, double shortening) {
        EMotorState mode = modeOf(drive);
        Handle handle = handles[index];
        if (mode != EMotorState.Off) {
            if (handle == null) {
                MotorSettings motor = constraint.getMotorSettings(AXES[index]);
                handle = new Handle(motor, HiddenReferences.release(motor.getSpringSettings()));
                HiddenReferences.release(motor);
                handle.spring().setMode(ESpringMode.StiffnessAndDamping);
                handles[index] = handle;
            }
            float most = (float) Math.min(drive.maxForce(), STRONGEST);
            handle.motor().setForceLimit(most);
            handle.motor().setTorqueLimit(most);
            if (mode == EMotorState.Position) {
                double resistance = Math.min(drive.resistance(seconds), STRONGEST);
                handle.spring().setStiffness((float) (shortening * resistance / seconds));
                handle.spring().setDamping((float) ((1 - shortening) * resistance));
            }
        }
        constraint.setMotorState(AXES[index], mode);
    }

    private EMotorState modeOf(Drive drive) {
        if (drive.isOff() || drive.resistance(seconds) < WEAKEST) {
            return EMotorState.Off;
        }
        return drive.isRigid() ? EMotorState.Velocity : EMotorState.Position;
    }

    private Vector3d leads(Drive[] drives, int first) {
        return restSpeeds(drives, first, EMotorState.Position).mul(seconds);
    }

    private Vec3 speeds(Drive[] drives, int first) {
        return JoltMath.vector(restSpeeds(drives, first, EMotorState.Velocity));
    }

    private Vector3d restSpeeds(Drive[] drives, int first, EMotorState mode) {
        Vector3d speeds = new Vector3d();
        for (int i = 0; i < 3; i++) {
            if (modeOf(drives[first + i]) == mode) {
                speeds.setComponent(i, Math.max(-FASTEST, Math.min(FASTEST, drives[first + i].restSpeed(seconds))));
            }
        }
        return speeds;
    }
}
