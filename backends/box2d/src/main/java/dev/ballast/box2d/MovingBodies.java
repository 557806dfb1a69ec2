package dev.ballast.box2d;

import dev.ballast.backend.World;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/**
 * The bodies that may be awake. Box2D does not say which those are, but it wakes a body only through a joint or a
 * contact, and calls back about every contact. So no sleeper ever has to be asked.
 */
final class MovingBodies {
    /** Box2D slows a body that would go further, or turn more, in one solve. */
    private static final double MOST_TRAVEL = 2;

    private static final double MOST_TURN = Math.PI / 2;
    /** Leaves room for what a body gains within the step. */
    private static final double HEADROOM = 1.25;

    private final List<Box2dBody> bodies = new ArrayList<>();
    private final Vector3d position = new Vector3d();
    private final Quaterniond rotation = new Quaterniond();
    private final Vector3d linear = new Vector3d();
    private final Vector3d angular = new Vector3d();

    /** Notes that Box2D may have woken a body. */
    void add(Box2dBody body) {
        if (!body.listed && !body.isStatic()) {
            body.listed = true;
            bodies.add(body);
        }
    }

    void dropRemoved() {
        bodies.removeIf(body -> body.removed);
    }

    /** Puts back to sleep those that Box2D has woken since the last solve. */
    void restoreSleep() {
        bodies.stream().filter(body -> body.sleeping).forEach(body -> body.engineBody.setAwake(false));
    }

    /** Returns into how many solves a step must be split for no body to be slowed. */
    double solvesNeeded(double seconds, double gravity) {
        double most = 0;
        for (Box2dBody body : bodies) {
            double speed = body.velocity.length() + Math.abs(gravity * body.inertia.gravityScale()) * seconds;
            most = Math.max(most, Math.max(speed / MOST_TRAVEL, Math.abs(body.spin) / MOST_TURN));
        }
        return Math.ceil(most * seconds * HEADROOM);
    }

    /** Gets them ready for a solve, and hands over the joints of those that are awake, most of them twice. */
    void prepare(double seconds, Consumer<Box2dJoint> awakeJoints) {
        for (int i = 0; i < bodies.size(); i++) {
            Box2dBody body = bodies.get(i);
            body.dampFor(seconds);
            if (!body.sleeping) {
                body.joints.forEach(awakeJoints);
            }
        }
    }

    void read(double seconds) {
        for (int i = 0; i < bodies.size(); i++) {
            Box2dBody body = bodies.get(i);
            body.read(seconds);
            for (int j = 0; j < body.joints.size(); j++) {
                add(body.joints.get(j).first);
                add(body.joints.get(j).second);
            }
        }
    }

    void report(World.MotionSink sink) {
        int kept = 0;
        for (int i = 0; i < bodies.size(); i++) {
            Box2dBody body = bodies.get(i);
            if (!body.removed) {
                report(body, sink);
            }
            body.listed = !body.sleeping && !body.removed;
            if (body.listed) {
                bodies.set(kept++, body);
            }
        }
        bodies.subList(kept, bodies.size()).clear();
    }

    private void report(Box2dBody body, World.MotionSink sink) {
        rotation.set(0, 0, Math.sin(body.angle / 2), Math.cos(body.angle / 2));
        double cos = 1 - 2 * rotation.z * rotation.z;
        double sin = 2 * rotation.z * rotation.w;
        double x = body.inertia.centreX();
        double y = body.inertia.centreY();
        position.set(body.centre.x - cos * x + sin * y, body.centre.y - sin * x - cos * y, 0);
        sink.moved(
                body.id, position, rotation, linear.set(body.velocity, 0), angular.set(0, 0, body.spin), body.sleeping);
    }
}
