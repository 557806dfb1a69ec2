package dev.ballast.contract;

import dev.ballast.backend.Backend;

/** A backend with only bodies and the step passes too: it is excused only where the user gets a problem. */
class MinimalBackendContractTest extends BackendContract {
    @Override
    protected Backend backend() {
        return new FreeFallBackend();
    }
}
