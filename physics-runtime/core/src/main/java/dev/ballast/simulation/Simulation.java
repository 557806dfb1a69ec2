package dev.ballast.simulation;

import dev.ballast.backend.Backend;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.geometry.Dimension;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.project.Project;
import dev.ballast.scene.Problem;
import dev.ballast.scene.Scene;
import dev.ballast.scene.SceneChange;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A running scene. It is passive: nothing happens until {@link #step()} or {@link #advance} is called, and all calls
 * must come from one thread at a time. It never changes the scene that it was given. Close it to free its engines.
 */
public final class Simulation implements AutoCloseable {
    private final Clock clock = new Clock();
    private final List<Consumer<Event>> listeners = new CopyOnWriteArrayList<>();
    private final List<Behaviour> behaviours = new CopyOnWriteArrayList<>();
    /** Forces from outside, which wait for the next advance. */
    private final List<Command> forces = new ArrayList<>();

    private Run run;
    private boolean paused;
    private boolean behaving;
    private boolean closed;
    private @Nullable InputLog recording;
    private @Nullable InputLog replaying;

    private Simulation(Run run) {
        this.run = run;
    }

    /** Builds the worlds that a scene needs, and moves nothing. Its mistakes are left out and listed in {@link #problems()}. */
    public static Simulation start(Scene scene, Project project) {
        return start(Blueprint.of(scene, project));
    }

    public static Simulation start(Blueprint blueprint) {
        return new Simulation(Run.start(blueprint));
    }

    /** Returns a new simulation that goes on from a snapshot, with no listeners and no behaviours. */
    public static Simulation resume(Snapshot snapshot) {
        Simulation simulation = new Simulation(Run.restore(snapshot));
        simulation.restoreOutside(snapshot.outside);
        return simulation;
    }

    /**
     * Runs one step, even while paused: behaviours, commands, the solve, and then the listeners.
     *
     * @throws SimulationException if a backend fails
     */
    public void step() {
        step(takeForces());
    }

    /**
     * Lets real time pass, and returns how many steps that ran. It counts at most 0.1 s, runs at most two steps (more
     * above 60 Hz or a time scale of 1), and drops the rest, so that a slow machine slows the scene and never falls behind.
     */
    public int advance(double seconds) {
        int due = paused
                ? 0
                : clock.stepsFor(
                        seconds,
                        run.settings().get(PhysicsSettings.TICK_RATE),
                        run.settings().get(PhysicsSettings.TIME_SCALE));
        List<Command> acting = takeForces();
        int done = 0;
        for (; done < due && !paused; done++) {
            step(acting);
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
        return run.population.events.step() - 1;
    }

    public double stepSeconds() {
        return run.stepSeconds();
    }

    /**
     * Applies an input at once, also while paused.
     *
     * @throws IllegalArgumentException if it does not fit, such as an edit of an entity that is not there; nothing changes
     */
    public void submit(Input input) {
        input.applyTo(this);
        if (recording != null && !behaving) {
            recording.add(stepCount(), input);
        }
    }

    /**
     * Queues a command for the next step. A force or a torque from a behaviour acts for that step; from outside it acts
     * through every step of the next {@link #advance} or {@link #step()}, so push it every frame to keep it up.
     */
    public void push(Command command) {
        if (command.isLasting() && !behaving) {
            forces.add(command);
        } else {
            submit(Input.command(command));
        }
    }

    /** Returns a log that every input and command from now on is added to, but for those of behaviours. */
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
        listeners.add(listener);
    }

    /** Adds a behaviour, which runs after those added before it. */
    public void addBehaviour(Behaviour behaviour) {
        behaviours.add(behaviour);
    }

    /** Returns the present moment, at a cost that follows what moved since the last call. */
    public Frame frame() {
        return run.frame();
    }

    /** Returns the rays, sweeps and overlaps of one world. */
    public Queries queries(Dimension dimension) {
        return new Queries(this::open, dimension);
    }

    /** Returns every contact, each once. Sensors have none. */
    public List<Contact> contacts() {
        return run.population.touches().flatMap(run::contactOf).toList();
    }

    /** Returns the contacts of an entity's collider, or of all its body's. In each, {@link Contact#a()} is its side. */
    public List<Contact> contacts(String entityId) {
        return run.population.collidersOf(entityId).stream()
                .flatMap(collider -> collider.touches.stream()
                        .flatMap(touch ->
                                run.contactOf(touch).map(contact -> touch.a == collider ? contact : contact.flipped())))
                .sorted(Comparator.comparing(Contact::a).thenComparing(Contact::b))
                .toList();
    }

    /** Returns, sorted, the colliders that are in an entity's sensors, and the sensors that its colliders are in. */
    public List<String> overlapping(String entityId) {
        return run.population.collidersOf(entityId).stream()
                .flatMap(collider -> collider.touches.stream()
                        .filter(touch -> touch.trigger)
                        .map(touch -> touch.other(collider).entity))
                .distinct()
                .sorted()
                .toList();
    }

    /** Returns the scene's problems on the engines that run it, and those that came up while it ran. */
    public List<Problem> problems() {
        return run.problems();
    }

    /** Returns a hash of all motion. The same scene and inputs give the same on the same build, backend and machine. */
    public long hash() {
        return MotionHash.of(run.population.bodies.all());
    }

    /** Saves the simulation as it stands, with its behaviours' states. */
    public Snapshot save() {
        Snapshot.Outside outside = new Snapshot.Outside(
                clock.owedSteps(),
                List.copyOf(forces),
                behaviours.stream().map(Behaviour::saveState).toList());
        return guarded(() -> run.save(outside));
    }

    /** Goes back, or forward, to a snapshot. Listeners stay, and behaviours get their states back in the order added. */
    public void restore(Snapshot snapshot) {
        Run restored = guarded(() -> Run.restore(snapshot));
        run.close();
        run = restored;
        restoreOutside(snapshot.outside);
    }

    @Override
    public void close() {
        closed = true;
        run.close();
    }

    void edit(List<SceneChange> changes) {
        become(run.blueprint().update(run.blueprint().authored().apply(changes)));
    }

    void changeSettings(PhysicsSettings projectSettings) {
        become(run.blueprint().withProject(run.blueprint().project().withSettings(projectSettings)));
    }

    void switchTo(String backendId) {
        Backend backend = run.blueprint()
                .project()
                .backends()
                .find(backendId)
                .orElseThrow(() -> new IllegalArgumentException("The backend \"" + backendId + "\" is not installed."));
        guard(() -> run.realms.of(backend.manifest().dimension()).force(backendId));
    }

    void enqueue(Command command) {
        open().commands.queue().add(command);
    }

    private void step(List<Command> acting) {
        acting.forEach(force -> submit(Input.command(force)));
        behaving = true;
        try {
            behaviours.forEach(behaviour -> behaviour.beforeSolve(this));
        } finally {
            behaving = false;
        }
        for (Event event : guarded(run::step)) {
            listeners.forEach(listener -> listener.accept(event));
        }
        replayDueInputs();
    }

    private List<Command> takeForces() {
        List<Command> taken = List.copyOf(forces);
        forces.clear();
        return taken;
    }

    private void become(Blueprint next) {
        guard(() -> run.become(next));
    }

    private void replayDueInputs() {
        if (replaying != null) {
            replaying.after(stepCount()).forEach(this::submit);
        }
    }

    private void restoreOutside(Snapshot.Outside outside) {
        clock.owe(outside.owedSteps());
        forces.clear();
        forces.addAll(outside.forces());
        for (int i = 0; i < Math.min(behaviours.size(), outside.behaviours().size()); i++) {
            outside.behaviours().get(i).ifPresent(behaviours.get(i)::restoreState);
        }
    }

    private Run open() {
        if (closed) {
            throw new IllegalStateException("The simulation is closed.");
        }
        return run;
    }

    private void guard(Runnable engineWork) {
        guarded(() -> {
            engineWork.run();
            return this;
        });
    }

    private <T> T guarded(Supplier<T> engineWork) {
        long step = open().population.events.step();
        try {
            return engineWork.get();
        } catch (RuntimeException | LinkageError e) {
            throw new SimulationException(
                    "The physics engine failed in step " + step + ": "
                            + Objects.requireNonNullElse(e.getMessage(), e.toString()),
                    e);
        }
    }
}
