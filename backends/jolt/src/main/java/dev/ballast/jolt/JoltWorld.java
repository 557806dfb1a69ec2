package dev.ballast.jolt;

import dev.ballast.backend.BodyDefinition;
import dev.ballast.backend.BodyState;
import dev.ballast.backend.JointDefinition;
import dev.ballast.backend.World;
import dev.ballast.backend.WorldSettings;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** A world that runs on Jolt. */
final class JoltWorld implements World {
    private final float stepSeconds;
    private final Solver solver;
    private final JoltBodies bodies;
    private final IgnoredPairs ignored = new IgnoredPairs();
    private final JoltJoints joints;
    private @Nullable JoltContacts contacts;
    private boolean closed;

    JoltWorld(WorldSettings settings, Tuning tuning) {
        stepSeconds = (float) settings.stepSeconds();
        solver = new Solver(settings.capacity(), tuning);
        bodies = new JoltBodies(solver.system(), settings.stepSeconds());
        joints = new JoltJoints(solver.system(), bodies, ignored);
    }

    @Override
    public void setGravity(Vector3dc gravity) {
        solver.system().setGravity(JoltMath.vector(gravity));
    }

    @Override
    public void addBody(int id, BodyDefinition definition, BodyState state) {
        bodies.add(id, definition, state);
        solver.bodyAdded();
        if (MaterialListener.isNeededBy(definition)) {
            solver.listen(() -> new MaterialListener(bodies));
        }
    }

    @Override
    public void removeBody(int id) {
        ignored.forget(bodies.get(id));
        bodies.remove(id);
    }

    @Override
    public void setState(int id, BodyState state) {
        bodies.setState(id, state);
    }

    @Override
    public void step() {
        contacts = null;
        solver.step(stepSeconds);
        bodies.afterStep();
    }

    @Override
    public void readMotion(MotionSink sink) {
        bodies.readMotion(sink);
    }

    @Override
    public void readTouching(PairSink sink) {
        contacts().readTouching(sink);
    }

    @Override
    public void readContact(int colliderA, int colliderB, ContactSink sink) {
        contacts().readContact(colliderA, colliderB, sink);
    }

    private JoltContacts contacts() {
        if (contacts == null) {
            contacts = new JoltContacts(solver.system(), bodies);
        }
        return contacts;
    }

    @Override
    public void addJoint(int id, JointDefinition definition) {
        joints.add(id, definition);
    }

    @Override
    public void removeJoint(int id) {
        joints.remove(id);
    }

    @Override
    public void close() {
        if (!closed) {
            closed = true;
            joints.close();
            solver.close();
            bodies.close();
            ignored.close();
        }
    }
}
