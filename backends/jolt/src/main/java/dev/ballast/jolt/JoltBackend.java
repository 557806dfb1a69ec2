package dev.ballast.jolt;

import dev.ballast.backend.Backend;
import dev.ballast.backend.BackendManifest;
import dev.ballast.backend.Capability;
import dev.ballast.backend.World;
import dev.ballast.backend.WorldSettings;
import dev.ballast.geometry.Dimension;
import java.util.Set;

/** The Jolt physics engine. */
public final class JoltBackend implements Backend {
    @Override
    public BackendManifest manifest() {
        return BackendManifest.of("jolt", "Jolt", "5.3.0", Dimension.THREE_D, BackendManifest.API_VERSION);
    }

    @Override
    public Set<Capability> capabilities() {
        return Set.copyOf(Capability.of(Dimension.THREE_D));
    }

    @Override
    public World createWorld(WorldSettings settings) {
        Tuning tuning = Tuning.of(settings);
        JoltLibrary.load();
        return new JoltWorld(settings, tuning);
    }
}
