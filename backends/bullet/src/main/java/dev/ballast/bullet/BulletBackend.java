package dev.ballast.bullet;

import dev.ballast.backend.Backend;
import dev.ballast.backend.BackendManifest;
import dev.ballast.backend.Capability;
import dev.ballast.backend.World;
import dev.ballast.backend.WorldSettings;
import dev.ballast.geometry.Dimension;
import java.util.Set;

/** The Bullet physics engine. */
public final class BulletBackend implements Backend {
    @Override
    public BackendManifest manifest() {
        return BackendManifest.of("bullet", "Bullet", "23.1.0", Dimension.THREE_D, BackendManifest.API_VERSION);
    }

    @Override
    public Set<Capability> capabilities() {
        return Set.copyOf(Capability.of(Dimension.THREE_D));
    }

    @Override
    public World createWorld(WorldSettings settings) {
        Tuning tuning = Tuning.of(settings);
        BulletLibrary.load();
        return new BulletWorld(settings.stepSeconds(), tuning);
    }
}
