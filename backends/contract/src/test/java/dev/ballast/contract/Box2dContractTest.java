package dev.ballast.contract;

import dev.ballast.backend.Backend;
import dev.ballast.backend.Backends;

class Box2dContractTest extends BackendContract {
    @Override
    protected Backend backend() {
        return Backends.installed().find("box2d").orElseThrow();
    }
}
