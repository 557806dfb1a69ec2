package dev.ballast.jolt;

import com.github.stephengold.joltjni.PhysicsSystem;
import dev.ballast.backend.JointDefinition;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;

/** The joints of a world. */
final class JoltJoints implements AutoCloseable {
    private final ConstraintTable table;
    private final JoltBodies bodies;
    private final IgnoredPairs ignored;
    private final double seconds;
    private final int motorSteps;
    private final Map<Integer, JoltJoint> joints = new TreeMap<>();
    private final Set<JoltJoint> driven = new LinkedHashSet<>();

    JoltJoints(PhysicsSystem system, JoltBodies bodies, IgnoredPairs ignored, double seconds, int motorSteps) {
        table = new ConstraintTable(system);
        this.bodies = bodies;
        this.ignored = ignored;
        this.seconds = seconds;
        this.motorSteps = motorSteps;
    }

    JoltJoint get(int id) {
        return Objects.requireNonNull(joints.get(id));
    }

    JoltJoint add(int id, JointDefinition definition) {
        JoltJoint joint = new JoltJoint(id, JointEnds.of(definition, bodies), table, seconds, motorSteps);
        joints.put(id, joint);
        if (joint.isDriven()) {
            driven.add(joint);
        }
        ifKeptApart(joint.ends, ignored::add);
        return joint;
    }

    void remove(int id) {
        JoltJoint joint = Objects.requireNonNull(joints.remove(id));
        driven.remove(joint);
        joint.remove();
        ifKeptApart(joint.ends, ignored::remove);
    }

    void beforeStep() {
        driven.forEach(JoltJoint::steer);
        table.stepped();
    }

    /** Returns a hash of which joints there are, and of what decides the layout of their saved state. */
    int fingerprint() {
        int hash = 0;
        for (Map.Entry<Integer, JoltJoint> each : joints.entrySet()) {
            JointDefinition joint = each.getValue().ends.definition();
            hash = Objects.hash(
                    hash,
                    each.getKey(),
                    joint.body1(),
                    joint.body2(),
                    each.getValue().layout());
        }
        return hash;
    }

    void save(DataOutput out) throws IOException {
        for (JoltJoint joint : joints.values()) {
            joint.save(out);
        }
    }

    /** Adds another world's joints with their drives, and gives them a saved state. */
    void restore(JoltJoints model, DataInput in) throws IOException {
        for (Map.Entry<Integer, JoltJoint> each : model.joints.entrySet()) {
            JoltJoint joint = add(each.getKey(), each.getValue().ends.definition());
            each.getValue().copyDrivesTo(joint);
            joint.restore(in);
        }
    }

    private static void ifKeptApart(JointEnds ends, BiConsumer<JoltBody, JoltBody> action) {
        JoltBody first = ends.first();
        if (first != null && !ends.definition().collideConnected()) {
            action.accept(first, ends.second());
        }
    }

    @Override
    public void close() {
        joints.values().forEach(JoltJoint::remove);
    }
}
