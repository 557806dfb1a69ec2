package dev.ballast.simulation;

import dev.ballast.backend.Backend;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.project.Project;
import dev.ballast.scene.Problem;
import dev.ballast.scene.Scene;
import dev.ballast.scene.SceneChange;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * A running scene. It is passive: nothing happens until {@link #step()} or {@link #advance} is called, and all calls
 * must come from one thread at a time. It never changes the scene that it was given. Close it to free its engines.
 */
public final class Simulation implements AutoCloseable {
    private final Population population = new Population();
    private final Clock clock = new Clock();
    private final Realms realms;
    private final Waker waker;
    private final Reconciler reconciler;
    private Blueprint blueprint;
    private PhysicsSettings settings;
    private double time;
    private boolean paused;
    private boolean closed;
    private @Nullable InputLog recording;
    private @Nullable InputLog replaying;

    private Simulation(Blueprint blueprint) {
        this.blueprint = blueprint;
        settings = blueprint.settings();
        realms = new Realms(population, blueprint.project().backends(), settings);
        waker = new Waker(population, realms);
        reconciler = new Reconciler(population, realms, waker);
    }

    /** Builds the worlds that a scene needs, and moves nothing. Its mistakes are left out and listed in {@link #problems()}. */
    public static Simulation start(Scene scene, Project project) {
        return start(Blueprint.of(scene, project));
    }

    public static Simulation start(Blueprint blueprint) {
        Simulation simulation = new Simulation(blueprint);
        simulation.reconciler.build(blueprint);
        return simulation;
    }

    /**
     * Runs one step, even while paused, and then tells the listeners.
     *
     * @throws SimulationException if a backend fails
     */
    public void step() {
        guarded(() -> realms.all()
                .forEach(realm ->
                        realm.engine().ifPresent(engine -> engine.step().forEach(this::disable))));
        population.endMissingContacts();
        time += stepSeconds();
        population.events.deliver();
        replayDueInputs();
    }

    /**
     * Lets real time pass, and returns how many steps that ran. It counts at most 0.1 s, runs at most two steps (more
     * above 60 Hz or a time scale of 1), and drops the rest, so that a slow machine slows the scene and never falls behind.
     */
    public int advance(double seconds) {
        int due = paused
                ? 0
                : clock.stepsFor(
                        seconds, settings.get(PhysicsSettings.TICK_RATE), settings.get(PhysicsSettings.TIME_SCALE));
        int done = 0;
        for (; done < due && !paused; done++) {
            step();
        }
        return done;
    }

    /** Stops or resumes {@link #advance}. A listener that pauses stops the very next step. */
    public void setPaused(boolean pause) {
        paused = pause;
    }

    public boolean isPaused() {
        return paused;
    }

    /** Returns how many steps have run. */
    public long stepCount() {
        return population.events.step() - 1;
    }

    public double stepSeconds() {
        return 1 / settings.get(PhysicsSettings.TICK_RATE);
    }

    /**
     * Applies an input at once, also while paused.
     *
     * @throws IllegalArgumentException if it does not fit, such as an edit of an entity that is not there; nothing changes
     */
    public void submit(Input input) {
        input.applyTo(this);
        if (recording != null) {
            recording.add(stepCount(), input);
        }
    }

    /** Returns a log that every input from now on is added to. */
    public InputLog recordInputs() {
        if (recording == null) {
            recording = new InputLog();
        }
        return recording;
    }

    /** Submits a log's inputs as their steps come, starting with those that are due now. */
    public void replay(InputLog log) {
        replaying = log;
        replayDueInputs();
    }

    /** Adds a listener, which is called on the stepping thread after each solve, and may submit inputs. */
    public void onEvent(Consumer<Event> listener) {
        population.events.listen(listener);
    }

    /** Returns the present moment, at a cost that follows what moved since the last call. */
    public Frame frame() {
        return new Frame(stepCount(), time, blueprint, population, realms);
    }

    /** Returns every contact, each once. */
    public List<Contact> contacts() {
        return population.colliders.all().stream()
                .flatMap(collider -> collider.touches.stream().filter(touch -> touch.a == collider))
                .flatMap(this::contactOf)
                .toList();
    }

    /** Returns the contacts of an entity's collider, or of all its body's. In each, {@link Contact#a()} is its side. */
    public List<Contact> contacts(String entityId) {
        LiveBody body = population.bodies.find(entityId);
        Stream<LiveCollider> colliders =
                body != null ? body.allColliders.stream() : Stream.ofNullable(population.colliders.find(entityId));
        return colliders
                .flatMap(collider -> collider.touches.stream()
                        .flatMap(touch ->
                                contactOf(touch).map(contact -> touch.a == collider ? contact : contact.flipped())))
                .sorted(Comparator.comparing(Contact::a).thenComparing(Contact::b))
                .toList();
    }

    /** Returns the scene's problems on the engines that run it, and those that came up while it ran. */
    public List<Problem> problems() {
        List<Problem> problems = new ArrayList<>();
        realms.all().forEach(realm -> problems.addAll(realm.failures()));
        problems.addAll(blueprint.problems(dimension -> realms.of(dimension).backend()));
        for (LiveBody body : population.bodies.all()) {
            if (body.disabled) {
                problems.add(Problem.error(
                                "The body's motion ran out of all bounds, so it was put back and taken out of the world."
                                        + " Look for extreme masses, sizes or speeds. Editing it brings it back.")
                        .on(body.id));
            }
        }
        return List.copyOf(problems);
    }

    /** Returns a hash of all motion. The same scene and inputs give the same on the same build, backend and machine. */
    public long hash() {
        return population.hash();
    }

    @Override
    public void close() {
        closed = true;
        realms.close();
    }

    void edit(List<SceneChange> changes) {
        become(blueprint.update(blueprint.authored().apply(changes)));
    }

    void changeSettings(PhysicsSettings projectSettings) {
        become(blueprint.withProject(blueprint.project().withSettings(projectSettings)));
    }

    void switchTo(String backendId) {
        Backend backend = blueprint
                .project()
                .backends()
                .find(backendId)
                .orElseThrow(() -> new IllegalArgumentException("The backend \"" + backendId + "\" is not installed."));
        guarded(() -> realms.of(backend.manifest().dimension()).force(backendId));
    }

    private void become(Blueprint next) {
        Frame before = frame();
        Vector3dc gravity = settings.get(PhysicsSettings.GRAVITY);
        guarded(() -> {
            blueprint = next;
            if (!settings.equals(next.settings())) {
                settings = next.settings();
                realms.all().forEach(realm -> realm.follow(settings));
            }
            reconciler.update(before, next);
            if (!gravity.equals(settings.get(PhysicsSettings.GRAVITY))) {
                waker.wakeAll();
            }
        });
    }

    private void replayDueInputs() {
        if (replaying != null) {
            replaying.after(stepCount()).forEach(this::submit);
        }
    }

    private void disable(LiveBody body) {
        waker.wakeAround(body);
        body.disabled = true;
        body.linearVelocity.zero();
        body.angularVelocity.zero();
        body.allColliders.forEach(population.contacts::endAll);
        population.frames.changed(body);
    }

    private Stream<Contact> contactOf(Touch touch) {
        realms.engineOf(touch.a.body).ifPresent(engine -> engine.refresh(touch));
        return Stream.ofNullable(touch.contact);
    }

    private void guarded(Runnable engineWork) {
        if (closed) {
            throw new IllegalStateException("The simulation is closed.");
        }
        try {
            engineWork.run();
        } catch (RuntimeException | LinkageError e) {
            throw new SimulationException(
                    "The physics engine failed in step " + population.events.step() + ": "
                            + Objects.requireNonNullElse(e.getMessage(), e.toString()),
                    e);
        }
    }
}
