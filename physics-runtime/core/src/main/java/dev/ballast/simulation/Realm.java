package dev.ballast.simulation;

import dev.ballast.backend.Backend;
import dev.ballast.backend.Backends;
import dev.ballast.backend.WorldSettings;
import dev.ballast.geometry.Dimension;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.scene.Problem;
import dev.ballast.scene.Property;
import java.lang.System.Logger;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** One dimension of a simulation. It chooses the engine, starts it when the first body needs it, and switches it. */
final class Realm implements AutoCloseable {
    private static final Logger LOG = System.getLogger(Realm.class.getPackageName());
    private static final int SMALLEST_CAPACITY = 1024;

    /** What a snapshot keeps of a world. */
    record Saved(@Nullable String forced, Optional<Backend> backend, int capacity, Optional<byte[]> state) {
        boolean isExact() {
            return backend.isEmpty() || state.isPresent();
        }
    }

    private final Dimension dimension;
    private final Population population;
    private final Backends backends;
    private final List<Problem> failures = new ArrayList<>();
    private PhysicsSettings settings;
    private @Nullable String forced;
    private @Nullable Engine engine;
    private boolean noneCanStart;
    private int capacity;

    Realm(Dimension dimension, Population population, Backends backends, PhysicsSettings settings) {
        this.dimension = dimension;
        this.population = population;
        this.backends = backends;
        this.settings = settings;
    }

    Optional<Engine> engine() {
        return Optional.ofNullable(engine);
    }

    /** Returns the backend that runs this world, or that will once it has a body. */
    Optional<Backend> backend() {
        return noneCanStart
                ? Optional.empty()
                : engine().map(running -> running.backend).or(this::wanted);
    }

    /** Returns why engines could not start. */
    List<Problem> failures() {
        return failures;
    }

    /** Gives the engine these bodies of this dimension, starting it, or a roomier one, if need be. */
    void admit(List<LiveBody> bodies) {
        if (bodies.isEmpty()) {
            return;
        }
        if (engine != null && needed() <= capacity) {
            engine.add(bodies);
        } else if (engine != null) {
            if (!switchTo(engine.backend)) {
                throw new IllegalStateException("it has no room for " + needed() + " colliders");
            }
        } else if (!noneCanStart) {
            noneCanStart = Stream.concat(wanted().stream(), backends.in(dimension).stream())
                    .distinct()
                    .noneMatch(this::switchTo);
        }
    }

    Saved save() {
        return new Saved(
                forced, engine().map(running -> running.backend), capacity, engine().flatMap(Engine::saveState));
    }

    /** Starts the engine that ran when this was saved, and gives it its state back. */
    void restore(Saved saved) {
        forced = saved.forced();
        if (saved.backend().isEmpty() || !start(saved.backend().get(), saved.capacity())) {
            admit(bodies());
        } else if (!saved.state().map(engine().orElseThrow()::restoreState).orElse(false)) {
            if (saved.state().isPresent()) {
                failures.add(Problem.warning("The " + dimension.label()
                        + " engine refused its own snapshot, and goes on from poses and velocities."));
            }
            bodies().forEach(population.contacts::allowToSettle);
        }
    }

    void force(String backendId) {
        follow(settings, backendId);
    }

    void follow(PhysicsSettings changed) {
        Property<String> choice = PhysicsSettings.backend(dimension);
        follow(changed, changed.get(choice).equals(settings.get(choice)) ? forced : null);
    }

    private void follow(PhysicsSettings changed, @Nullable String forcedId) {
        Optional<Backend> wantedBefore = wanted();
        List<Object> fixedBefore = fixedForWorld();
        Vector3dc gravity = settings.get(PhysicsSettings.GRAVITY);
        settings = changed;
        forced = forcedId;
        if (engine == null && !noneCanStart) {
            return;
        }
        Backend running = engine == null ? null : engine.backend;
        Backend target = wanted().equals(wantedBefore) ? running : wanted().orElse(running);
        if (target != null && (target != running || !fixedForWorld().equals(fixedBefore))) {
            failures.clear();
            noneCanStart &= !switchTo(target);
        }
        if (!gravity.equals(settings.get(PhysicsSettings.GRAVITY))) {
            engine().ifPresent(current -> current.setGravity(settings.get(PhysicsSettings.GRAVITY)));
        }
    }

    /** Returns what an engine cannot change while it runs. */
    private List<Object> fixedForWorld() {
        return List.of(
                settings.get(PhysicsSettings.TICK_RATE),
                settings.get(PhysicsSettings.SUBSTEPS),
                engine().map(running ->
                        settings.tuning(running.backend.manifest().id())));
    }

    private Optional<Backend> wanted() {
        return backends.choose(dimension, forced != null ? forced : settings.get(PhysicsSettings.backend(dimension)));
    }

    private int needed() {
        return Math.max(population.bodies.span(), population.colliders.span());
    }

    private boolean switchTo(Backend backend) {
        boolean started = start(backend, Math.max(SMALLEST_CAPACITY, 2 * needed()));
        if (started) {
            bodies().forEach(population.contacts::allowToSettle);
            LOG.log(Logger.Level.INFO, () -> backend.manifest() + " runs the " + dimension.label() + " world.");
        }
        return started;
    }

    /** Moves everything to a new world of this backend. The old one is closed only once the new one stands. */
    private boolean start(Backend backend, int room) {
        int substeps = settings.get(PhysicsSettings.SUBSTEPS);
        double seconds = 1 / (settings.get(PhysicsSettings.TICK_RATE) * substeps);
        Engine fresh = null;
        try {
            fresh = new Engine(
                    backend,
                    WorldSettings.of(
                            seconds, room, settings.tuning(backend.manifest().id())),
                    substeps,
                    population);
            fresh.setGravity(settings.get(PhysicsSettings.GRAVITY));
            fresh.add(bodies());
        } catch (RuntimeException | LinkageError | AssertionError e) {
            if (fresh != null) {
                fresh.close();
            }
            reportFailure(backend, e);
            return false;
        }
        close();
        engine = fresh;
        capacity = room;
        return true;
    }

    private List<LiveBody> bodies() {
        return population.bodies.all().stream()
                .filter(body -> body.dimension == dimension)
                .toList();
    }

    private void reportFailure(Backend backend, Throwable cause) {
        String reason =
                Objects.requireNonNullElse(cause.getMessage(), cause.toString()).replaceFirst("\\.$", "");
        String outcome = engine == null ? "" : " " + engine.backend.manifest().displayName() + " goes on.";
        String message = backend.manifest().displayName() + " cannot start: " + reason + "." + outcome;
        failures.add(Problem.warning(message));
        LOG.log(Logger.Level.WARNING, () -> message);
    }

    @Override
    public void close() {
        engine().ifPresent(Engine::close);
        engine = null;
    }
}
