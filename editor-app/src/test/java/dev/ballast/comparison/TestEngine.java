package dev.ballast.comparison;

import dev.ballast.backend.Backend;
import dev.ballast.backend.BackendManifest;
import dev.ballast.backend.Backends;
import dev.ballast.backend.BodyDefinition;
import dev.ballast.backend.Capability;
import dev.ballast.backend.ColliderDefinition;
import dev.ballast.backend.Material;
import dev.ballast.backend.World;
import dev.ballast.backend.WorldSettings;
import dev.ballast.geometry.Dimension;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A real engine under another name, with a flaw. */
public record TestEngine(BackendManifest manifest, Set<Capability> capabilities, Function<WorldSettings, World> worlds)
        implements Backend {
    private static final Backend JOLT = Backends.installed().find("jolt").orElseThrow();

    /** Sees a call and its arguments, which it may change, before the real world does. */
    private interface Meddler extends BiConsumer<String, Object[]> {}

    public static TestEngine ignoringRestitution() {
        return meddling("Dull", (method, arguments) -> {
            if (method.equals("addBody")) {
                BodyDefinition body = (BodyDefinition) arguments[1];
                arguments[1] = answering(
                        BodyDefinition.class,
                        body,
                        "colliders",
                        body.colliders().stream()
                                .map(collider -> answering(
                                        ColliderDefinition.class,
                                        collider,
                                        "material",
                                        Material.of(collider.material().friction(), 0)))
                                .toList());
            }
        });
    }

    /** Returns one that is right in all but the last digits. */
    static TestEngine withGravityTimes(double factor) {
        return meddling("Heavy", (method, arguments) -> {
            if (method.equals("setGravity")) {
                arguments[0] = new Vector3d((Vector3dc) arguments[0]).mul(factor);
            }
        });
    }

    static TestEngine failingToStart() {
        return new TestEngine(named("Absent"), JOLT.capabilities(), settings -> {
            throw new UnsatisfiedLinkError("its library is missing");
        });
    }

    static TestEngine failingInStep(int step) {
        AtomicInteger steps = new AtomicInteger();
        return meddling("Frail", (method, arguments) -> {
            if (method.equals("step") && steps.incrementAndGet() == step) {
                throw new IllegalStateException("it ran out of room");
            }
        });
    }

    static TestEngine lacking(Capability lacked) {
        return new TestEngine(
                named("Plain"),
                JOLT.capabilities().stream().filter(can -> can != lacked).collect(Collectors.toSet()),
                JOLT::createWorld);
    }

    @Override
    public World createWorld(WorldSettings settings) {
        return worlds.apply(settings);
    }

    private static BackendManifest named(String name) {
        return BackendManifest.of(
                "test." + name.toLowerCase(Locale.ROOT), name, "1", Dimension.THREE_D, BackendManifest.API_VERSION);
    }

    private static TestEngine meddling(String name, Meddler meddler) {
        return new TestEngine(named(name), JOLT.capabilities(), settings -> {
            World real = JOLT.createWorld(settings);
            return proxy(World.class, (self, method, arguments) -> {
                meddler.accept(method.getName(), arguments);
                return method.invoke(real, arguments);
            });
        });
    }

    private static <T> T answering(Class<T> type, T real, String question, Object answer) {
        return proxy(
                type,
                (self, method, arguments) ->
                        method.getName().equals(question) ? answer : method.invoke(real, arguments));
    }

    private static <T> T proxy(Class<T> type, InvocationHandler handler) {
        return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler));
    }
}
