package dev.ballast.jolt;

import com.github.stephengold.joltjni.BodyIdVector;
import com.github.stephengold.joltjni.BodyInterface;
import com.github.stephengold.joltjni.PhysicsSystem;
import com.github.stephengold.joltjni.Quat;
import com.github.stephengold.joltjni.RVec3;
import com.github.stephengold.joltjni.Vec3;
import com.github.stephengold.joltjni.enumerate.EActivation;
import com.github.stephengold.joltjni.enumerate.EBodyType;
import dev.ballast.backend.BodyDefinition;
import dev.ballast.backend.BodyState;
import dev.ballast.backend.BodyType;
import dev.ballast.backend.World;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** The bodies of a world, and which of them move. */
final class JoltBodies implements AutoCloseable {
    /** The bits of Jolt's body id that are an index. The rest count how often that was reused. */
    private static final int INDEX_MASK = 0x7fffff;

    private final PhysicsSystem system;
    private final BodyInterface engine;
    private final BodyFactory factory;
    private final Map<Integer, JoltBody> byId = new HashMap<>();
    private final Map<Integer, JoltBody> byCollider = new HashMap<>();
    private final @Nullable JoltBody[] byIndex;
    private final BodyIdVector activeIds = new BodyIdVector();
    private final RVec3 location = new RVec3();
    private final Quat turn = new Quat();
    private final Vector3d linear = new Vector3d();
    private final Vector3d angular = new Vector3d();
    private final BitSet awake = new BitSet();
    /** Those awake, and those that were when the runtime last heard. */
    private final BitSet unreported = new BitSet();

    JoltBodies(PhysicsSystem system, double stepSeconds) {
        this.system = system;
        engine = system.getBodyInterfaceNoLock();
        factory = new BodyFactory(engine, stepSeconds);
        byIndex = new JoltBody[system.getMaxBodies()];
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

    void add(int id, BodyDefinition definition, BodyState state) {
        JoltBody body = new JoltBody(id, definition, factory.create(definition, state.pose()));
        byId.put(id, body);
        byIndex[body.engineId() & INDEX_MASK] = body;
        definition.colliders().forEach(collider -> byCollider.put(collider.id(), body));
        engine.addBody(body.engineId(), EActivation.DontActivate);
        body.readPose(location, turn);
        if (definition.type() != BodyType.STATIC) {
            // A kinematic body that stands still must not wake those that were put to sleep on it.
            setMotion(body, state, definition.type() == BodyType.KINEMATIC ? moves(state) : !state.isSleeping());
        }
    }

    void remove(int id) {
        JoltBody body = Objects.requireNonNull(byId.remove(id));
        int index = body.engineId() & INDEX_MASK;
        byIndex[index] = null;
        awake.clear(index);
        unreported.clear(index);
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
        body.readPose(location, turn);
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
        awake.set(index, active);
        unreported.set(index, active || !state.isSleeping());
    }

    private static boolean moves(BodyState state) {
        return state.linearVelocity().lengthSquared() > 0
                || state.angularVelocity().lengthSquared() > 0;
    }

    /** Reads the poses of the bodies that a step may have moved. */
    void afterStep() {
        system.getActiveBodies(EBodyType.RigidBody, activeIds);
        awake.clear();
        for (int i = activeIds.size() - 1; i >= 0; i--) {
            awake.set(activeIds.get(i) & INDEX_MASK);
        }
        unreported.or(awake);
        for (int index = unreported.nextSetBit(0); index >= 0; index = unreported.nextSetBit(index + 1)) {
            withEngineId(index).readPose(location, turn);
        }
        factory.freeIdleShapes();
    }

    void readMotion(World.MotionSink sink) {
        for (int index = unreported.nextSetBit(0); index >= 0; index = unreported.nextSetBit(index + 1)) {
            JoltBody body = withEngineId(index);
            Vec3 v = body.body().getLinearVelocity();
            Vec3 w = body.body().getAngularVelocity();
            linear.set(v.getX(), v.getY(), v.getZ());
            angular.set(w.getX(), w.getY(), w.getZ());
            sink.moved(body.id(), body.position(), body.rotation(), linear, angular, !awake.get(index));
        }
        unreported.and(awake);
    }

    /** Frees all but the bodies themselves, which go with their system. */
    @Override
    public void close() {
        activeIds.close();
        factory.close();
    }
}
