package dev.ballast.simulation;

import dev.ballast.backend.JointAxis;
import dev.ballast.blueprint.Motor;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;

/** Gives joints the motors that a step's commands name, takes back those of the last step, and takes up {@link Slack}. */
final class JointCommands {
    private final Population population;
    private final Realms realms;
    private final Waker waker;
    private final Map<LiveJoint, Map<JointAxis, Motor>> wanted = new HashMap<>();

    JointCommands(Population population, Realms realms, Waker waker) {
        this.population = population;
        this.realms = realms;
        this.waker = waker;
    }

    void add(LiveJoint joint, JointAxis axis, Motor motor) {
        wanted.computeIfAbsent(joint, unused -> new EnumMap<>(JointAxis.class)).put(axis, motor);
        population.steered.add(joint);
    }

    void settle(double seconds) {
        if (!population.steered.isEmpty()) {
            population.steered.forEach(joint -> settle(joint, wanted.getOrDefault(joint, Map.of()), seconds));
            population.steered.removeIf(joint -> joint.commanded.isEmpty() && joint.slack.isEmpty());
            wanted.clear();
        }
    }

    private void settle(LiveJoint joint, Map<JointAxis, Motor> motors, double seconds) {
        boolean reshaped = joint.slack.isPresent() || !motors.keySet().equals(joint.commanded.keySet());
        boolean changed = reshaped || !motors.equals(joint.commanded);
        joint.commanded = motors;
        joint.slack = joint.slack.flatMap(slack -> slack.after(seconds));
        if (reshaped) {
            realms.engineOf(joint.second).ifPresent(engine -> engine.remove(joint));
            realms.admit(joint);
        }
        if (changed && population.holds(joint) && joint.bodies().stream().anyMatch(body -> body.sleeping)) {
            waker.wakeBodiesOf(joint);
        }
    }
}
