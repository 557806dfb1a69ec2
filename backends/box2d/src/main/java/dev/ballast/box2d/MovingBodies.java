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
    private double topSpeedSquared;
    private double topSpin;
    private double dampedForSeconds;
    private boolean anyRemoved;
    private boolean anyFellAsleep;

    /** Notes a body that has been given a velocity. */
    void launch(Box2dBody body) {
        add(body);
        noteSpeed(body);
        if (dampedForSeconds > 0) {
            body.dampFor(dampedForSeconds);
        }
    }

    private void noteSpeed(Box2dBody body) {
        // Written so that a body that has gone non-finite does not count.
        if (body.velocity.lengthSquared() > topSpeedSquared) {
            topSpeedSquared = body.velocity.lengthSquared();
        }
        if (Math.abs(body.spin) > topSpin) {
            topSpin = Math.abs(body.spin);
        }
    }

    /** Tells whether a body has left the list since this was last asked. */
    boolean takeAnyFellAsleep() {
        boolean any = anyFellAsleep;
        anyFellAsleep = false;
        return any;
    }

    void remove(Box2dBody body) {
        body.removed = true;
        anyRemoved = true;
    }

    /** Notes that Box2D may have woken a body. */
    void add(Box2dBody body) {
        if (!body.listed && !body.isStatic()) {
            body.listed = true;
            bodies.add(body);
        }
    }

    void dropRemoved() {
        if (anyRemoved) {
            bodies.removeIf(body -> body.removed);
            anyRemoved = false;
        }
    }

    /** Puts back to sleep those that Box2D has woken since the last solve. */
    void restoreSleep() {
        bodies.stream().filter(body -> body.sleeping).forEach(body -> body.engineBody.setAwake(false));
    }

    /** Returns into how many solves a step must be split for no body to be slowed. */
    double solvesNeeded(double seconds, double gravity) {
        double speed = Math.sqrt(topSpeedSquared) + gravity * seconds;
        return Math.ceil(Math.max(speed / MOST_TRAVEL, topSpin / MOST_TURN) * seconds * HEADROOM);
    }

    void dampFor(double seconds) {
        if (seconds != dampedForSeconds) {
            dampedForSeconds = seconds;
            bodies.forEach(body -> body.dampFor(seconds));
        }
    }

    /** Hands over the joints of those that are awake, most of them twice. */
    void forEachJoint(Consumer<Box2dJoint> action) {
        for (Box2dBody body : bodies) {
            if (!body.sleeping) {
                body.joints.forEach(action);
            }
        }
    }

    void read(double seconds) {
        topSpeedSquared = 0;
        topSpin = 0;
        for (int i = 0; i < bodies.size(); i++) {
            Box2dBody body = bodies.get(i);
            body.read(seconds);
            body.dampFor(seconds);
            noteSpeed(body);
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
        anyFellAsleep |= kept < bodies.size();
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
