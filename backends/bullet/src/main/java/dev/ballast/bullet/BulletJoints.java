package dev.ballast.bullet;

import dev.ballast.backend.Drive;
import dev.ballast.backend.JointAxis;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** The joints of a world. Only those of awake bodies, and those that have changed, cost anything in a step. */
final class BulletJoints {
    private final double stepSeconds;
    private final BulletBodies bodies;
    private final Map<Integer, BulletJoint> byId = new HashMap<>();
    /** Those to aim before the next solve even if they sleep, since it may wake them. */
    private final Set<BulletJoint> due = new LinkedHashSet<>();

    private final Set<BulletJoint> loaded = new LinkedHashSet<>();

    BulletJoints(double stepSeconds, BulletBodies bodies) {
        this.stepSeconds = stepSeconds;
        this.bodies = bodies;
    }

    BulletJoint get(int id) {
        return Objects.requireNonNull(byId.get(id));
    }

    void add(int id, BulletJoint joint) {
        byId.put(id, joint);
        joint.forEachBody(body -> body.joints().add(joint));
        due.add(joint);
    }

    void remove(int id) {
        BulletJoint joint = Objects.requireNonNull(byId.remove(id));
        joint.remove();
        joint.forEachBody(body -> body.joints().remove(joint));
        due.remove(joint);
        loaded.remove(joint);
    }

    void setDrive(int id, JointAxis axis, Drive drive) {
        get(id).setDrive(axis, drive);
        due.add(get(id));
    }

    void bodyChanged(BulletBody body) {
        due.addAll(body.joints());
    }

    void beginStep() {
        loaded.forEach(BulletJoint::clearLoad);
        loaded.clear();
    }

    void beforeSolve(double seconds) {
        if (!byId.isEmpty()) {
            bodies.forEachAwake(this::bodyChanged);
            due.forEach(joint -> joint.aim(seconds, stepSeconds));
            due.clear();
        }
    }

    ContactPasses contactPasses() {
        ContactPasses passes = new ContactPasses();
        if (!byId.isEmpty()) {
            bodies.forEachAwake(passes::count);
        }
        return passes;
    }

    void afterSolve(double seconds) {
        if (!byId.isEmpty()) {
            Set<BulletJoint> solved = new LinkedHashSet<>();
            bodies.forEachStepped(body -> solved.addAll(body.joints()));
            solved.forEach(joint -> joint.observe(seconds));
            loaded.addAll(solved);
        }
    }
}
