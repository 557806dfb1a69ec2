package dev.ballast.jolt;

import static dev.ballast.jolt.BodyNumbering.INDEX_MASK;

import com.github.stephengold.joltjni.BodyIdVector;
import com.github.stephengold.joltjni.BodyInterface;
import com.github.stephengold.joltjni.PhysicsSystem;
import com.github.stephengold.joltjni.enumerate.EActivation;
import com.github.stephengold.joltjni.enumerate.EBodyType;
import dev.ballast.backend.BodyDefinition;
import dev.ballast.backend.BodyState;
import dev.ballast.backend.BodyType;
import dev.ballast.backend.ColliderDefinition;
import dev.ballast.backend.World;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The bodies of a world, and which of them move. */
final class JoltBodies implements AutoCloseable {

    private final PhysicsSystem system;
    private final BodyInterface engine;
    private final BodyFactory factory;
    private final Map<Integer, JoltBody> byId = new TreeMap<>();
    private final BodyNumbering numbering = new BodyNumbering();
    private final Map<Integer, JoltBody> byCollider = new HashMap<>();
    private final @Nullable JoltBody[] byIndex;

    /** By index. It spares each contact a visit to its two bodies. */
    private final int[] soleColliders;

    private final BodyIdVector activeIds = new BodyIdVector();
    private final Motions motions;
    private final BitSet awake = new BitSet();
    /** Those awake, and those that were when the runtime last heard. */
    private final BitSet unreported = new BitSet();

    /** Those for which the next step must not reuse the contacts that Jolt has cached. */
    private final BitSet distrusted = new BitSet();

    private final BitSet withCcd = new BitSet();

    JoltBodies(PhysicsSystem system, double stepSeconds, SharedShapes shapes) {
        this.system = system;
        engine = system.getBodyInterfaceNoLock();
        factory = new BodyFactory(engine, stepSeconds, shapes);
        byIndex = new JoltBody[system.getMaxBodies()];
        soleColliders = new int[byIndex.length];
        motions = new Motions(byIndex.length);
    }

    JoltBody get(int id) {
        return Objects.requireNonNull(byId.get(id));
    }

    JoltBody withCollider(int collider) {
        return Objects.requireNonNull(byCollider.get(collider));
    }

    JoltBody withEngineId(int engineId) {
        return Objects.requireNonNull(byIndex[engineId & INDEX_MASK]);
    }

    /** Returns a body's collider if it has just one, or -1. */
    int soleCollider(int engineId) {
        return soleColliders[engineId & INDEX_MASK];
    }

    JoltBody add(int id, BodyDefinition definition, BodyState state, int layer) {
        JoltBody body = new JoltBody(id, definition, factory.create(definition, state.pose(), layer), motions);
        numbering.taken(id);
        withCcd.set(body.engineId() & INDEX_MASK, definition.ccd());
        // Jolt's ids come round again after 256 edits, and with them the contacts of an earlier shape.
        distrustContactsOf(body);
        byId.put(id, body);
        byIndex[body.engineId() & INDEX_MASK] = body;
        soleColliders[body.engineId() & INDEX_MASK] = body.colliderCount() == 1 ? body.colliderAt(0) : -1;
        definition.colliders().forEach(collider -> byCollider.put(collider.id(), body));
        engine.addBody(body.engineId(), EActivation.DontActivate);
        motions.add(body.engineId() & INDEX_MASK, id, body.body());
        if (definition.type() != BodyType.STATIC) {
            // A kinematic body that stands still must not wake those that were put to sleep on it.
            setMotion(body, state, definition.type() == BodyType.KINEMATIC ? moves(state) : !state.isSleeping());
        }
        return body;
    }

    void remove(int id) {
        JoltBody body = Objects.requireNonNull(byId.remove(id));
        int index = body.engineId() & INDEX_MASK;
        byIndex[index] = null;
        awake.clear(index);
        unreported.clear(index);
        distrusted.clear(index);
        withCcd.clear(index);
        numbering.freed(body.engineId());
        body.definition().colliders().forEach(collider -> byCollider.remove(collider.id()));
        engine.removeBody(body.engineId());
        factory.destroy(body);
    }

    void setState(int id, BodyState state) {
        JoltBody body = get(id);
        engine.setPositionAndRotation(
                body.engineId(),
                JoltMath.location(state.position()),
                JoltMath.rotation(state.rotation()),
                EActivation.DontActivate);
        setMotion(body, state, !state.isSleeping() || (body.definition().type() == BodyType.KINEMATIC && moves(state)));
    }

    private void setMotion(JoltBody body, BodyState state, boolean active) {
        int index = body.engineId() & INDEX_MASK;
        if (body.definition().type() == BodyType.KINEMATIC) {
            // Sleep would stop a slow one.
            body.body().setAllowSleeping(!moves(state));
        }
        if (active) {
            body.body().setLinearVelocityClamped(JoltMath.vector(state.linearVelocity()));
            body.body().setAngularVelocityClamped(JoltMath.vector(state.angularVelocity()));
            body.body().resetSleepTimer();
            engine.activateBody(body.engineId());
        } else {
            engine.deactivateBody(body.engineId());
        }
        motions.read(index);
        awake.set(index, active);
        unreported.set(index, active || !state.isSleeping());
    }

    private static boolean moves(BodyState state) {
        return state.linearVelocity().lengthSquared() > 0
                || state.angularVelocity().lengthSquared() > 0;
    }

    void distrustContactsOf(JoltBody body) {
        distrusted.set(body.engineId() & INDEX_MASK);
    }

    void forEachAwakeWithCcd(Consumer<JoltBody> action) {
        if (withCcd.intersects(awake)) {
            awake.stream().filter(withCcd::get).mapToObj(this::withEngineId).forEach(action);
        }
    }

    void beforeStep() {
        for (int index = distrusted.nextSetBit(0); index >= 0; index = distrusted.nextSetBit(index + 1)) {
            JoltBody body = withEngineId(index);
            engine.notifyShapeChanged(
                    body.engineId(), body.body().getShape().getCenterOfMass(), false, EActivation.DontActivate);
        }
        distrusted.clear();
    }

    /** Reads the states of the bodies that a step may have moved. */
    void afterStep() {
        system.getActiveBodies(EBodyType.RigidBody, activeIds);
        awake.clear();
        for (int i = activeIds.size() - 1; i >= 0; i--) {
            awake.set(activeIds.get(i) & INDEX_MASK);
        }
        unreported.or(awake);
        for (int index = unreported.nextSetBit(0); index >= 0; index = unreported.nextSetBit(index + 1)) {
            motions.read(index);
        }
    }

    void readMotion(World.MotionSink sink) {
        for (int index = unreported.nextSetBit(0); index >= 0; index = unreported.nextSetBit(index + 1)) {
            motions.report(index, !awake.get(index), sink);
        }
        unreported.and(awake);
    }

    Stream<ColliderDefinition> colliders() {
        return byId.values().stream().flatMap(body -> body.definition().colliders().stream());
    }

    /** Returns a hash of which bodies and colliders there are. */
    int fingerprint() {
        int hash = 0;
        for (JoltBody body : byId.values()) {
            List<Integer> colliders = body.definition().colliders().stream()
                    .map(ColliderDefinition::id)
                    .toList();
            hash = Objects.hash(hash, body.id(), body.definition().type().name(), colliders);
        }
        return hash;
    }

    void saveNumbering(DataOutput out) throws IOException {
        numbering.save(out);
    }

    void replayNumbering(DataInput in, IntConsumer addBody) throws IOException {
        numbering.replay(in, factory, addBody);
    }

    void saveFlags(DataOutput out) throws IOException {
        for (JoltBody body : byId.values()) {
            for (BitSet flags : List.of(awake, unreported, distrusted)) {
                out.writeBoolean(flags.get(body.engineId() & INDEX_MASK));
            }
        }
    }

    /** Catches up with a system that has just been restored. */
    void restoreFlags(DataInput in) throws IOException {
        for (JoltBody body : byId.values()) {
            for (BitSet flags : List.of(awake, unreported, distrusted)) {
                flags.set(body.engineId() & INDEX_MASK, in.readBoolean());
            }
            motions.read(body.engineId() & INDEX_MASK);
        }
    }

    /** Frees all but the bodies themselves, which go with their system. */
    @Override
    public void close() {
        byId.values().forEach(factory::releaseShapes);
        activeIds.close();
        factory.close();
    }
}
