package dev.ballast.contract;

import dev.ballast.backend.Backend;
import dev.ballast.backend.Backends;

class JoltContractTest extends BackendContract {
    @Override
    protected Backend backend() {
        return Backends.installed().find("jolt").orElseThrow();
    }
}
