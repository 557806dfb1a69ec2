package dev.ballast.box2d;

import com.badlogic.gdx.utils.IntMap;
import java.util.ArrayList;
import java.util.List;

/** A world's joints, and those of them that are awake in the present solve. */
final class Box2dJoints {
    private final MovingBodies moving;
    private final IntMap<Box2dJoint> joints = new IntMap<>();
    private final List<Box2dJoint> awake = new ArrayList<>();
    private long step;

    Box2dJoints(MovingBodies moving) {
        this.moving = moving;
    }

    Box2dJoint get(int id) {
        return joints.get(id);
    }

    void add(int id, Box2dJoint joint) {
        joints.put(id, joint);
        joint.first.joints.add(joint);
        joint.second.joints.add(joint);
    }

    void remove(int id) {
        Box2dJoint joint = joints.remove(id);
        joint.destroy();
        for (Box2dBody body : List.of(joint.first, joint.second)) {
            body.joints.remove(joint);
            moving.add(body);
        }
        // The pairs that it kept apart would otherwise be found only after one side had moved some way.
        (joint.second.isStatic() ? joint.first : joint.second).refilter();
    }

    void beginStep() {
        step++;
    }

    private void include(Box2dJoint joint) {
        if (!joint.included) {
            joint.included = true;
            awake.add(joint);
        }
    }

    void prepare(double seconds, double stepSeconds) {
        if (joints.notEmpty()) {
            moving.forEachJoint(this::include);
        }
        for (Box2dJoint joint : awake) {
            joint.prepare(seconds, stepSeconds);
        }
    }

    void read(double seconds) {
        for (Box2dJoint joint : awake) {
            joint.included = false;
            joint.read(seconds, step);
        }
        awake.clear();
    }
}
