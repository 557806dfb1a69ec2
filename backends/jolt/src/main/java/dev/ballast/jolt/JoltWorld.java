package dev.ballast.jolt;

import dev.ballast.backend.BodyDefinition;
import dev.ballast.backend.BodyState;
import dev.ballast.backend.Drive;
import dev.ballast.backend.JointAxis;
import dev.ballast.backend.JointDefinition;
import dev.ballast.backend.World;
import dev.ballast.backend.WorldSettings;
import dev.ballast.geometry.Shape;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import org.joml.Vector3dc;

/** A world that runs on Jolt. */
final class JoltWorld implements World {
    private final WorldSettings settings;
    private final Tuning tuning;
    private final SharedShapes shapes = new SharedShapes();
    private Assembly assembly;

    private boolean closed;

    JoltWorld(WorldSettings settings, Tuning tuning) {
        this.settings = settings;
        this.tuning = tuning;
        assembly = new Assembly(settings, tuning, shapes);
    }

    @Override
    public void setGravity(Vector3dc gravity) {
        assembly.solver.system().setGravity(JoltMath.vector(gravity));
    }

    @Override
    public void addBody(int id, BodyDefinition definition, BodyState state) {
        assembly.addBody(id, definition, state);
    }

    @Override
    public void removeBody(int id) {
        assembly.removeBody(id);
    }

    @Override
    public void setState(int id, BodyState state) {
        assembly.bodies.setState(id, state);
    }

    @Override
    public void step() {
        if (assembly.solver.hasListener() && !assembly.needsListener()) {
            // The binding cannot remove a listener, so the way back to several threads is an exact copy without one.
            restoreState(saveState());
        }
        assembly.step();
        shapes.freeIdle();
    }

    @Override
    public void readMotion(MotionSink sink) {
        assembly.bodies.readMotion(sink);
    }

    @Override
    public void readTouching(PairSink sink) {
        assembly.contacts.readTouching(sink);
        assembly.swept.readTouching(sink);
    }

    @Override
    public void readContact(int colliderA, int colliderB, ContactSink sink) {
        if (!assembly.contacts.readContact(colliderA, colliderB, sink)) {
            assembly.swept.readContact(colliderA, colliderB, sink);
        }
    }

    @Override
    public void addJoint(int id, JointDefinition definition) {
        assembly.joints.add(id, definition);
    }

    @Override
    public void removeJoint(int id) {
        assembly.joints.remove(id);
    }

    @Override
    public void setDrive(int joint, JointAxis axis, Drive drive) {
        assembly.joints.get(joint).setDrive(axis, drive);
    }

    @Override
    public void readLoad(int joint, LoadSink sink) {
        assembly.joints.get(joint).readLoad(sink);
    }

    @Override
    public void ignore(int colliderA, int colliderB) {
        assembly.ignored.add(colliderA, colliderB);
    }

    @Override
    public void castRay(
            Vector3dc origin, Vector3dc unitDirection, double maxDistance, IntPredicate acceptsCollider, RaySink sink) {
        assembly.rays.cast(origin, unitDirection, maxDistance, acceptsCollider, sink);
    }

    @Override
    public void readWarnings(WarningSink sink) {
        Map<Shape, String> warnings = shapes.warnings();
        if (!warnings.isEmpty()) {
            assembly.bodies
                    .colliders()
                    .forEach(collider -> Optional.ofNullable(warnings.get(collider.shape()))
                            .ifPresent(message -> sink.warn(collider.id(), message)));
        }
    }

    @Override
    public byte[] saveState() {
        return SavedWorld.of(assembly);
    }

    @Override
    public boolean restoreState(byte[] state) {
        if (!SavedWorld.fits(state, assembly)) {
            return false;
        }
        Assembly spare = new Assembly(settings, tuning, shapes);
        try {
            spare.restore(assembly, SavedWorld.open(state));
            Assembly restored = spare;
            spare = assembly;
            assembly = restored;

            return true;
        } catch (IOException refused) {
            return false;
        } finally {
            spare.close();
        }
    }

    @Override
    public void close() {
        if (!closed) {
            closed = true;
            assembly.close();
            shapes.close();
        }
    }
}
