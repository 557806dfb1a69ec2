package dev.ballast.contract;

import dev.ballast.backend.Backend;
import dev.ballast.backend.Backends;

class Dyn4jContractTest extends BackendContract {
    @Override
    protected Backend backend() {
        return Backends.installed().find("dyn4j").orElseThrow();
    }
}
