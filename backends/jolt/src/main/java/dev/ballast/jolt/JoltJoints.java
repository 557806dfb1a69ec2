package dev.ballast.jolt;

import com.github.stephengold.joltjni.Body;
import com.github.stephengold.joltjni.DistanceConstraint;
import com.github.stephengold.joltjni.PhysicsSystem;
import com.github.stephengold.joltjni.TwoBodyConstraint;
import com.github.stephengold.joltjni.TwoBodyConstraintRef;
import com.github.stephengold.joltjni.TwoBodyConstraintSettings;
import com.github.stephengold.joltjni.TwoBodyConstraintSettingsRef;
import dev.ballast.backend.JointDefinition;
import dev.ballast.geometry.Pose;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;

/** The joints of a world. */
final class JoltJoints implements AutoCloseable {
    private record Added(JointDefinition definition, TwoBodyConstraint constraint, TwoBodyConstraintRef owner) {}

    private final PhysicsSystem system;
    private final JoltBodies bodies;
    private final IgnoredPairs ignored;
    private final Map<Integer, Added> joints = new LinkedHashMap<>();

    JoltJoints(PhysicsSystem system, JoltBodies bodies, IgnoredPairs ignored) {
        this.system = system;
        this.bodies = bodies;
        this.ignored = ignored;
    }

    void add(int id, JointDefinition definition) {
        JoltBody first = definition.body1() == JointDefinition.WORLD ? null : bodies.get(definition.body1());
        JoltBody second = bodies.get(definition.body2());
        Pose frame1 = first == null ? definition.frame1() : first.fromCenterOfMass(definition.frame1());
        TwoBodyConstraintSettings settings =
                JointSettings.of(definition, frame1, second.fromCenterOfMass(definition.frame2()));
        TwoBodyConstraintSettingsRef settingsOwner = settings.toRef();
        try (settingsOwner) {
            TwoBodyConstraint constraint =
                    settings.create(first == null ? Body.sFixedToWorld() : first.body(), second.body());
            if (constraint instanceof DistanceConstraint rope
                    && definition.distance().min() <= 0) {
                // With a least distance of 0, ends that coincide are held together. Settings cannot give a lower one.
                rope.setDistance(-1, rope.getMaxDistance());
            }
            joints.put(id, new Added(definition, constraint, constraint.toRef()));
            system.addConstraint(constraint);
        }
        ifKeptApart(definition, ignored::add);
    }

    void remove(int id) {
        Added joint = Objects.requireNonNull(joints.remove(id));
        system.removeConstraint(joint.constraint());
        joint.owner().close();
        ifKeptApart(joint.definition(), ignored::remove);
    }

    private void ifKeptApart(JointDefinition joint, BiConsumer<JoltBody, JoltBody> action) {
        if (!joint.collideConnected() && joint.body1() != JointDefinition.WORLD) {
            action.accept(bodies.get(joint.body1()), bodies.get(joint.body2()));
        }
    }

    @Override
    public void close() {
        List.copyOf(joints.keySet()).forEach(this::remove);
    }
}
