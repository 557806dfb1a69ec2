package dev.ballast.simulation;

import dev.ballast.backend.Capability;
import dev.ballast.backend.World;
import dev.ballast.blueprint.internal.BackendFit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** The joints in one engine's world, and the work that some need around each solve: steering drives, and reading loads. */
final class EngineJoints {
    private final World world;
    private final BackendFit fit;
    private final Population population;
    private final Map<LiveJoint, JointDrives> driven = new LinkedHashMap<>();
    private final Set<LiveJoint> breakable = new LinkedHashSet<>();
    /** The joints that the engine has, each with the number of solves that it missed. */
    private final Map<LiveJoint, Long> present = new HashMap<>();

    private long solves;

    EngineJoints(World world, BackendFit fit, Population population) {
        this.world = world;
        this.fit = fit;
        this.population = population;
    }

    /** Adds a joint if the engine has both its bodies, and it has something to move. */
    void addIfReady(LiveJoint joint, Predicate<LiveBody> inEngine) {
        boolean ready = joint.bodies().stream().allMatch(inEngine) && joint.hasDynamicBody();
        if (!ready || !population.holds(joint) || !fit.accepts(joint.plan) || present.containsKey(joint)) {
            return;
        }
        present.put(joint, solves);
        CentredJoint definition = new CentredJoint(joint, fit);
        world.addJoint(joint.slot, definition);
        JointDrives drives = new JointDrives(joint, definition);
        if (!drives.isEmpty()) {
            driven.put(joint, drives);
        }
        if (definition.isBreakable()) {
            breakable.add(joint);
        }
    }

    void remove(LiveJoint joint) {
        if (present.remove(joint) != null) {
            driven.remove(joint);
            breakable.remove(joint);
            world.removeJoint(joint.slot);
        }
    }

    void steer(double seconds) {
        driven.values().forEach(drives -> drives.steer(world, seconds));
    }

    void solved() {
        solves++;
    }

    Optional<JointLoad> loadOf(LiveJoint joint) {
        return joint.isAwake() || !present.containsKey(joint) ? read(joint) : Optional.ofNullable(joint.lastLoad);
    }

    /** Notes the loads on a body that falls asleep, since its engine may be gone by the time that someone asks. */
    void keepLoadsOn(LiveBody body) {
        body.joints.forEach(joint -> joint.lastLoad = read(joint).orElse(null));
    }

    boolean keepsAwake(LiveBody body) {
        return !driven.isEmpty()
                && body.joints.stream().map(driven::get).anyMatch(drives -> drives != null && drives.isRunning());
    }

    /** Returns the joints that the last solve loaded past their strength. */
    List<LiveJoint> overloaded() {
        if (breakable.isEmpty()) {
            return List.of();
        }
        List<LiveJoint> overloaded = new ArrayList<>();
        for (LiveJoint joint : breakable) {
            if (joint.isAwake()) {
                world.readLoad(joint.slot, (force, torque) -> {
                    if (force > joint.plan.breakForce() || torque > joint.plan.breakTorque()) {
                        joint.lastLoad = new JointLoad(force, torque);
                        overloaded.add(joint);
                    }
                });
            }
        }
        return overloaded;
    }

    private Optional<JointLoad> read(LiveJoint joint) {
        if (!fit.can(Capability.JOINT_LOADS) || present.getOrDefault(joint, solves) == solves) {
            return Optional.empty();
        }
        List<JointLoad> reported = new ArrayList<>(1);
        world.readLoad(joint.slot, (force, torque) -> reported.add(new JointLoad(force, torque)));
        return reported.stream().findFirst();
    }
}
