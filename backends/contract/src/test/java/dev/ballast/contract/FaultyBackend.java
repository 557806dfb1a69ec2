package dev.ballast.contract;

import dev.ballast.backend.Backend;
import dev.ballast.backend.BackendManifest;
import dev.ballast.backend.Capability;
import dev.ballast.backend.World;
import dev.ballast.backend.WorldSettings;
import dev.ballast.geometry.Dimension;
import java.lang.reflect.Proxy;
import java.util.Set;
import java.util.function.Consumer;

/** A 3D backend whose worlds do something else in place of one method, or cannot be made at all. */
record FaultyBackend(String id, String method, Consumer<Object[]> fault) implements Backend {
    static FaultyBackend unloadable(String id) {
        return new FaultyBackend(id, "createWorld", arguments -> {
            throw new UnsatisfiedLinkError("no library for this machine");
        });
    }

    @Override
    public BackendManifest manifest() {
        return BackendManifest.of(id, "Faulty", "1", Dimension.THREE_D, BackendManifest.API_VERSION);
    }

    @Override
    public Set<Capability> capabilities() {
        return Set.of(Capability.BOX, Capability.CONTACTS);
    }

    @Override
    public World createWorld(WorldSettings settings) {
        if (method.equals("createWorld")) {
            fault.accept(new Object[0]);
        }
        return (World) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {World.class}, (proxy, called, arguments) -> {
                    if (called.getName().equals(method)) {
                        fault.accept(arguments);
                    }
                    return null;
                });
    }
}
