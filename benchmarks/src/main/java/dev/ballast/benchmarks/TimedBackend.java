package dev.ballast.benchmarks;

import dev.ballast.backend.Backend;
import dev.ballast.backend.BackendManifest;
import dev.ballast.backend.BodyDefinition;
import dev.ballast.backend.BodyState;
import dev.ballast.backend.Capability;
import dev.ballast.backend.World;
import dev.ballast.backend.WorldSettings;
import java.util.Set;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * A backend whose {@link World#step()} can be timed apart from all that the runtime does around it. It passes on only what
 * a scene of plain boxes needs.
 */
final class TimedBackend implements Backend {
    private final Backend backend;
    private final BackendManifest manifest;
    private @Nullable Lap lap;

    TimedBackend(Backend backend) {
        this.backend = backend;
        manifest = BackendManifest.of(
                "org.example.timed", "Timed", "1", backend.manifest().dimension(), BackendManifest.API_VERSION);
    }

    /** Returns the lap that the coming steps go into. */
    Lap timeNext(int steps) {
        lap = new Lap(steps);
        return lap;
    }

    @Override
    public BackendManifest manifest() {
        return manifest;
    }

    @Override
    public Set<Capability> capabilities() {
        return backend.capabilities();
    }

    @Override
    public World createWorld(WorldSettings settings) {
        return new TimedWorld(backend.createWorld(settings));
    }

    private final class TimedWorld implements World {
        private final World world;

        TimedWorld(World world) {
            this.world = world;
        }

        @Override
        public void step() {
            if (lap == null) {
                world.step();
            } else {
                lap.time(world::step);
            }
        }

        @Override
        public void setGravity(Vector3dc gravity) {
            world.setGravity(gravity);
        }

        @Override
        public void addBody(int id, BodyDefinition definition, BodyState state) {
            world.addBody(id, definition, state);
        }

        @Override
        public void removeBody(int id) {
            world.removeBody(id);
        }

        @Override
        public void setState(int id, BodyState state) {
            world.setState(id, state);
        }

        @Override
        public void readMotion(MotionSink sink) {
            world.readMotion(sink);
        }

        @Override
        public void readTouching(PairSink sink) {
            world.readTouching(sink);
        }

        @Override
        public void readContact(int colliderA, int colliderB, ContactSink sink) {
            world.readContact(colliderA, colliderB, sink);
        }

        @Override
        public void close() {
            world.close();
        }
    }
}
