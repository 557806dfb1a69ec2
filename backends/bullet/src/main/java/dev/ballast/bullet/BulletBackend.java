package dev.ballast.bullet;

import dev.ballast.backend.Backend;
import dev.ballast.backend.BackendManifest;
import dev.ballast.backend.Capability;
import dev.ballast.backend.World;
import dev.ballast.backend.WorldSettings;
import dev.ballast.geometry.Dimension;
import java.util.Set;
import java.util.stream.Collectors;

/** The Bullet physics engine. */
public final class BulletBackend implements Backend {
    @Override
    public BackendManifest manifest() {
        return BackendManifest.of("bullet", "Bullet", "23.1.0", Dimension.THREE_D, BackendManifest.API_VERSION);
    }

    @Override
    public Set<Capability> capabilities() {
        return Capability.of(Dimension.THREE_D).stream()
                .filter(capability -> capability != Capability.SNAPSHOTS)
                .collect(Collectors.toUnmodifiableSet());
    }

    @Override
    public World createWorld(WorldSettings settings) {
        Tuning tuning = Tuning.of(settings);
        BulletLibrary.load();
        return new BulletWorld(settings.stepSeconds(), tuning);
    }
}
