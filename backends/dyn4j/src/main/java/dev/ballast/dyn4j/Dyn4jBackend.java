package dev.ballast.dyn4j;

import dev.ballast.backend.Backend;
import dev.ballast.backend.BackendManifest;
import dev.ballast.backend.Capability;
import dev.ballast.backend.World;
import dev.ballast.backend.WorldSettings;
import dev.ballast.geometry.Dimension;
import java.util.Set;
import java.util.stream.Collectors;

/** The dyn4j physics engine, which is pure Java. */
public final class Dyn4jBackend implements Backend {
    @Override
    public BackendManifest manifest() {
        return BackendManifest.of("dyn4j", "dyn4j", "6.0.0", Dimension.TWO_D, BackendManifest.API_VERSION);
    }

    @Override
    public Set<Capability> capabilities() {
        return Capability.of(Dimension.TWO_D).stream()
                .filter(capability -> !capability.equals(Capability.SNAPSHOTS))
                .collect(Collectors.toUnmodifiableSet());
    }

    @Override
    public World createWorld(WorldSettings settings) {
        return new Dyn4jWorld(settings);
    }
}
