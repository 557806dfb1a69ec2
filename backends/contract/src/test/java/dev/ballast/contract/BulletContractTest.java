package dev.ballast.contract;

import dev.ballast.backend.Backend;
import dev.ballast.backend.Backends;

class BulletContractTest extends BackendContract {
    @Override
    protected Backend backend() {
        return Backends.installed().find("bullet").orElseThrow();
    }
}
