package dev.ballast.contract;

import dev.ballast.backend.Backend;
import dev.ballast.backend.BackendManifest;
import dev.ballast.backend.BodyDefinition;
import dev.ballast.backend.BodyState;
import dev.ballast.backend.BodyType;
import dev.ballast.backend.Capability;
import dev.ballast.backend.World;
import dev.ballast.backend.WorldSettings;
import dev.ballast.geometry.Dimension;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Rotations;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The least that a backend can be: bodies fall, and touch nothing. */
final class FreeFallBackend implements Backend {
    @Override
    public BackendManifest manifest() {
        return BackendManifest.of(
                "org.example.freefall", "Free Fall", "1.0", Dimension.THREE_D, BackendManifest.API_VERSION);
    }

    @Override
    public Set<Capability> capabilities() {
        return Set.of();
    }

    @Override
    public World createWorld(WorldSettings settings) {
        return new FallingWorld(settings.stepSeconds());
    }

    private static final class FallingWorld implements World {
        private final Map<Integer, BodyDefinition> bodies = new TreeMap<>();
        private final Map<Integer, BodyState> states = new TreeMap<>();
        private final Vector3d gravity = new Vector3d();
        private final double seconds;

        FallingWorld(double seconds) {
            this.seconds = seconds;
        }

        @Override
        public void setGravity(Vector3dc newGravity) {
            gravity.set(newGravity);
        }

        @Override
        public void addBody(int id, BodyDefinition definition, BodyState state) {
            if (definition.type() != BodyType.STATIC) {
                bodies.put(id, definition);
                states.put(id, state);
            }
        }

        @Override
        public void removeBody(int id) {
            bodies.remove(id);
            states.remove(id);
        }

        @Override
        public void setState(int id, BodyState state) {
            states.put(id, state);
        }

        @Override
        public void step() {
            bodies.forEach((id, body) -> states.computeIfPresent(id, (same, state) -> stepped(body, state)));
        }

        private BodyState stepped(BodyDefinition body, BodyState state) {
            Vector3d velocity = new Vector3d(state.linearVelocity());
            Vector3d spin = new Vector3d(state.angularVelocity());
            if (body.type() == BodyType.DYNAMIC) {
                velocity.fma(seconds * body.gravityScale(), gravity).mul(Math.exp(-body.linearDamping() * seconds));
                spin.mul(Math.exp(-body.angularDamping() * seconds));
            }
            Pose centre = state.pose().mul(body.mass().frame());
            Quaterniond turned =
                    Rotations.fromVector(spin.mul(seconds, new Vector3d())).mul(centre.rotation());
            Pose moved = Pose.of(new Vector3d(centre.position()).fma(seconds, velocity), turned.normalize());
            return BodyState.of(moved.mul(body.mass().frame().inverse()), velocity, spin, false);
        }

        @Override
        public void readMotion(MotionSink sink) {
            states.forEach((id, state) -> sink.moved(
                    id, state.position(), state.rotation(), state.linearVelocity(), state.angularVelocity(), false));
        }

        @Override
        public void close() {}
    }
}
