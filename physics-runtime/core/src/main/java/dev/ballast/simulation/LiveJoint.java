package dev.ballast.simulation;

import dev.ballast.backend.JointAxis;
import dev.ballast.blueprint.JointPlan;
import dev.ballast.blueprint.Motor;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A joint in a running simulation. Both its bodies exist, though an engine may not have them. */
final class LiveJoint {
    final int slot;
    final JointPlan plan;
    final @Nullable LiveBody first;
    final LiveBody second;

    /** What it bore when it last fell asleep, or when it broke. */
    @Nullable
    JointLoad lastLoad;

    long brokeInStep = -1;

    /** The motors that commands gave it for the last step. The map is never changed. */
    Map<JointAxis, Motor> commanded = Map.of();

    Optional<Slack> slack = Optional.empty();

    LiveJoint(int slot, JointPlan plan, @Nullable LiveBody first, LiveBody second) {
        this.slot = slot;
        this.plan = plan;
        this.first = first;
        this.second = second;
    }

    List<LiveBody> bodies() {
        return first == null ? List.of(second) : List.of(first, second);
    }

    boolean isAwake() {
        return second.isMoving() || (first != null && first.isMoving());
    }

    Motor motor(JointAxis axis) {
        return commanded.getOrDefault(axis, plan.motor(axis));
    }

    boolean hasDynamicBody() {
        return second.isDynamic() || (first != null && first.isDynamic());
    }
}
