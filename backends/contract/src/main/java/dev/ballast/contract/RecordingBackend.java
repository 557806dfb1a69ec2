package dev.ballast.contract;

import dev.ballast.backend.Backend;
import dev.ballast.backend.BackendManifest;
import dev.ballast.backend.Capability;
import dev.ballast.backend.World;
import dev.ballast.backend.WorldSettings;
import dev.ballast.geometry.Dimension;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;

/** A backend for tests, which notes every call that its worlds get and passes it on. */
public final class RecordingBackend implements Backend {
    /** One call of a {@link World}'s method. */
    public static final class Call {
        private final String method;
        private final List<Object> arguments;

        private Call(String method, List<Object> arguments) {
            this.method = method;
            this.arguments = arguments;
        }

        public String method() {
            return method;
        }

        public List<Object> arguments() {
            return arguments;
        }

        @Override
        public String toString() {
            return method + arguments;
        }
    }

    private final BackendManifest manifest;
    private final Backend solver;
    private final List<Call> calls = new CopyOnWriteArrayList<>();

    private RecordingBackend(String id, Dimension dimension, Backend solver) {
        this.manifest = BackendManifest.of(id, "Recorder", "1", dimension, BackendManifest.API_VERSION);
        this.solver = solver;
    }

    /** Returns one that needs no engine and has no capability: its bodies fall, and touch nothing. */
    public static RecordingBackend of(String id, Dimension dimension) {
        return new RecordingBackend(id, dimension, new FreeFallBackend());
    }

    /** Returns one that does what another backend does, under its own id. */
    public static RecordingBackend around(String id, Backend backend) {
        return new RecordingBackend(id, backend.manifest().dimension(), backend);
    }

    /** Returns the calls so far, in order. Making a world is the call {@code createWorld}. */
    public List<Call> calls() {
        return List.copyOf(calls);
    }

    /** Returns the names of the calls so far, in order. */
    public List<String> methods() {
        return calls.stream().map(Call::method).toList();
    }

    public void forget() {
        calls.clear();
    }

    @Override
    public BackendManifest manifest() {
        return manifest;
    }

    @Override
    public Set<Capability> capabilities() {
        return solver.capabilities();
    }

    @Override
    public World createWorld(WorldSettings settings) {
        calls.add(new Call("createWorld", List.of(settings)));
        World world = solver.createWorld(settings);
        return (World) Proxy.newProxyInstance(
                World.class.getClassLoader(), new Class<?>[] {World.class}, (proxy, method, arguments) -> {
                    calls.add(new Call(method.getName(), arguments == null ? List.of() : List.of(arguments)));
                    try {
                        return method.invoke(world, arguments);
                    } catch (InvocationTargetException e) {
                        throw Objects.requireNonNullElse(e.getCause(), e);
                    }
                });
    }
}
