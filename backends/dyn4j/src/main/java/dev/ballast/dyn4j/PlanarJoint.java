package dev.ballast.dyn4j;

import dev.ballast.backend.Drive;
import dev.ballast.backend.JointAxis;
import dev.ballast.backend.JointDefinition;
import dev.ballast.backend.JointKind;
import dev.ballast.backend.Limit;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.dyn4j.dynamics.Settings;
import org.dyn4j.dynamics.TimeStep;
import org.dyn4j.dynamics.joint.AbstractPairedBodyJoint;
import org.dyn4j.geometry.Transform;
import org.dyn4j.geometry.Vector2;

/**
 * Every kind of joint, as X, Y, angle and distance that are each locked, limited or free, and may be driven. dyn4j's own
 * joints cover few of these mixes, take their zero from where the bodies stand, and know nothing of axis locks.
 */
final class PlanarJoint extends AbstractPairedBodyJoint<Dyn4jBody> {
    private final BodyPair pair;
    private final Transform frame1;
    private final Transform frame2;
    private final Map<JointAxis, Freedom> freedoms = new EnumMap<>(JointAxis.class);
    private final List<Freedom> locked;
    private final List<Freedom> moving;
    private final List<Row> locks = new ArrayList<>();
    private final List<Row> rows = new ArrayList<>();
    private final List<Row> corrections = new ArrayList<>();
    private Vector2 lever2 = new Vector2();

    PlanarJoint(Dyn4jBody first, Dyn4jBody second, JointDefinition definition) {
        super(first, second);
        pair = new BodyPair(first, second);
        frame1 = Plane.transform(definition.frame1());
        frame2 = Plane.transform(definition.frame2());
        collisionAllowed = definition.collideConnected();
        if (definition.kind() != JointKind.DISTANCE) {
            add(JointAxis.LINEAR_X, Freedom.Kind.X, definition.limit(JointAxis.LINEAR_X));
            add(JointAxis.LINEAR_Y, Freedom.Kind.Y, definition.limit(JointAxis.LINEAR_Y));
        } else if (definition.distance().max() > 0) {
            add(JointAxis.LINEAR_X, Freedom.Kind.DISTANCE, definition.distance());
        } else {
            add(JointAxis.LINEAR_X, Freedom.Kind.X, Limit.LOCKED);
            add(JointAxis.LINEAR_Y, Freedom.Kind.Y, Limit.LOCKED);
        }
        add(JointAxis.ANGULAR_Z, Freedom.Kind.ANGLE, definition.limit(JointAxis.ANGULAR_Z));
        locked = freedoms.values().stream().filter(Freedom::isLocked).toList();
        moving = freedoms.values().stream()
                .filter(freedom -> !freedom.isLocked())
                .toList();
    }

    private void add(JointAxis axis, Freedom.Kind kind, Limit limit) {
        freedoms.put(axis, new Freedom(kind, limit, pair));
    }

    void setDrive(JointAxis axis, Drive drive) {
        Objects.requireNonNull(freedoms.get(axis)).setDrive(drive);
    }

    @Override
    public void initializeConstraints(TimeStep step, Settings settings) {
        Frames frames = Frames.of(pair, frame1, frame2);
        lever2 = body2.getWorldCenter().to(frames.origin2());
        pair.readVelocities();
        locks.clear();
        rows.clear();
        locked.forEach(freedom -> locks.add(freedom.lock(frames, locks)));
        moving.forEach(freedom -> freedom.addRows(frames, locks, step.getDeltaTime(), rows));
        rows.addAll(locks);
        rows.forEach(Row::warmStart);
        pair.writeVelocities();
    }

    @Override
    public void solveVelocityConstraints(TimeStep step, Settings settings) {
        pair.readVelocities();
        rows.forEach(Row::solve);
        pair.writeVelocities();
    }

    @Override
    public boolean solvePositionConstraints(TimeStep step, Settings settings) {
        Frames frames = Frames.of(pair, frame1, frame2);
        corrections.clear();
        boolean settled = true;
        for (Freedom freedom : locked) {
            settled &= freedom.addCorrection(frames, settings, corrections);
        }
        for (Freedom freedom : moving) {
            settled &= freedom.addCorrection(frames, settings, corrections);
        }
        pair.correct(corrections);
        return settled;
    }

    @Override
    public Vector2 getReactionForce(double stepsPerSecond) {
        Vector2 impulse = new Vector2();
        rows.forEach(row -> impulse.add(row.linearImpulse()));
        return impulse.multiply(stepsPerSecond);
    }

    /** Returns the torque on the second body, about its anchor. */
    @Override
    public double getReactionTorque(double stepsPerSecond) {
        return stepsPerSecond * rows.stream().mapToDouble(Row::angularImpulse).sum()
                - lever2.cross(getReactionForce(stepsPerSecond));
    }

    /** Does nothing, as the frames are in the spaces of bodies, which are shifted themselves. */
    @Override
    public void shift(Vector2 shift) {}

    @Override
    public PlanarJoint copy() {
        return copy(body1, body2);
    }

    @Override
    public PlanarJoint copy(Dyn4jBody first, Dyn4jBody second) {
        throw new UnsupportedOperationException("A joint belongs to one world.");
    }
}
