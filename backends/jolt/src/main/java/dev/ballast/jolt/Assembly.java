package dev.ballast.jolt;

import com.github.stephengold.joltjni.enumerate.EStateRecorderState;
import dev.ballast.backend.BodyDefinition;
import dev.ballast.backend.BodyState;
import dev.ballast.backend.WorldSettings;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Objects;

/** One native system and all that is in it. A world replaces its assembly to restore a snapshot. */
final class Assembly implements AutoCloseable {
    private static final int ALL_BUT_JOINTS = EStateRecorderState.All & ~EStateRecorderState.Constraints;

    final Solver solver;
    final JoltBodies bodies;
    final IgnoredColliders ignored;
    final JoltJoints joints;
    final JoltRays rays;
    final JoltContacts contacts;
    final SweptContacts swept;
    private final NarrowPhase query;
    private final Layers layers = new Layers();
    private final IgnoredPairs keptApart = new IgnoredPairs();
    private int withSpecialMaterials;

    Assembly(WorldSettings settings, Tuning tuning, SharedShapes shapes) {
        double seconds = settings.stepSeconds();
        solver = new Solver(settings, tuning, layers);
        bodies = new JoltBodies(solver.system(), seconds, shapes);
        ignored = new IgnoredColliders(bodies, keptApart);
        joints = new JoltJoints(solver.system(), bodies, keptApart, seconds, tuning.motorSteps());
        query = new NarrowPhase(solver.system());
        rays = new JoltRays(query, bodies);
        contacts = new JoltContacts(solver.system(), bodies);
        swept = new SweptContacts(solver.system(), query, bodies, ignored, seconds);
    }

    void addBody(int id, BodyDefinition definition, BodyState state) {
        JoltBody body = bodies.add(id, definition, state, layers.join(definition));
        withSpecialMaterials += body.hasSpecialMaterials() ? 1 : 0;
        solver.bodyAdded();
    }

    void removeBody(int id) {
        JoltBody body = bodies.get(id);
        withSpecialMaterials -= body.hasSpecialMaterials() ? 1 : 0;
        layers.leave(body.definition());
        ignored.forget(body);
        bodies.remove(id);
    }

    boolean needsListener() {
        return withSpecialMaterials > 0 || ignored.needsListener() || layers.needsListener();
    }

    void step() {
        if (!solver.hasListener() && needsListener()) {
            solver.listen(new ColliderListener(bodies, ignored));
        }
        joints.beforeStep();
        bodies.beforeStep();
        swept.beforeStep();
        solver.step();
        bodies.afterStep();
        contacts.afterStep();
        swept.afterStep();
    }

    /** Returns a number that two assemblies share if one's state fits the other. */
    int fingerprint() {
        return Objects.hash(bodies.fingerprint(), joints.fingerprint());
    }

    void save(DataOutput out) throws IOException {
        bodies.saveNumbering(out);
        joints.save(out);
        byte[] state = NativeState.save(solver.system(), ALL_BUT_JOINTS).array();
        out.writeInt(state.length);
        out.write(state);
        bodies.saveFlags(out);
        solver.save(out);
    }

    /** Fills this empty assembly with what another one holds, in a saved state. */
    void restore(Assembly model, DataInput in) throws IOException {
        bodies.replayNumbering(in, id -> {
            JoltBody body = model.bodies.get(id);
            addBody(id, body.definition(), BodyState.at(body.pose()));
        });
        model.ignored.forEach(ignored::add);
        joints.restore(model.joints, in);
        byte[] state = new byte[in.readInt()];
        in.readFully(state);
        NativeState.restore(solver.system(), state);
        bodies.restoreFlags(in);
        solver.restore(in);
    }

    @Override
    public void close() {
        joints.close();
        solver.close();
        bodies.close();
        contacts.close();
        query.close();
        keptApart.close();
        layers.close();
    }
}
