package dev.ballast.box2d;

import dev.ballast.backend.Backend;
import dev.ballast.backend.BackendManifest;
import dev.ballast.backend.Capability;
import dev.ballast.backend.World;
import dev.ballast.backend.WorldSettings;
import dev.ballast.geometry.Dimension;
import java.util.Set;
import java.util.stream.Collectors;

/** The Box2D physics engine. */
public final class Box2dBackend implements Backend {
    @Override
    public BackendManifest manifest() {
        return BackendManifest.of("box2d", "Box2D", "2.3.1", Dimension.TWO_D, BackendManifest.API_VERSION);
    }

    @Override
    public Set<Capability> capabilities() {
        return Capability.of(Dimension.TWO_D).stream()
                .filter(capability -> !capability.equals(Capability.SNAPSHOTS))
                .collect(Collectors.toUnmodifiableSet());
    }

    @Override
    public World createWorld(WorldSettings settings) {
        Tuning tuning = Tuning.of(settings);
        Box2dLibrary.load();
        return new Box2dWorld(settings.stepSeconds(), tuning);
    }
}
