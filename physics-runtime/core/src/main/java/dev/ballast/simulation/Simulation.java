package dev.ballast.simulation;

import dev.ballast.backend.Backend;
import dev.ballast.backend.BodyState;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.geometry.Dimension;
import dev.ballast.geometry.Pose;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.project.Project;
import dev.ballast.scene.ComponentRegistry;
import dev.ballast.scene.Problem;
import dev.ballast.scene.Scene;
import dev.ballast.scene.SceneChange;
import dev.ballast.simulation.internal.Overseer;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * A running scene. It is passive: nothing happens until {@link #step()} or {@link #advance} is called, and all calls
 * must come from one thread at a time. It never changes the scene that it was given. Close it to free its engines.
 */
public final class Simulation implements AutoCloseable {
    private final Clock clock = new Clock();
    private final Listeners listeners = new Listeners();
    private final Behaviours behaviours = new Behaviours();
    private final Journal journal = new Journal();

    private HeldCommands held = HeldCommands.NONE;
    private Players players = Players.NONE;
    private Run run;
    private boolean paused;
    private boolean closed;

    /** Whether a behaviour or a listener is running. What those do follows from the run, and is no input to it. */
    private boolean inStep;

    /** Counts restores and closings, after which a step that is under way must not go on. */
    private int breaks;

    private Simulation(Run run) {
        this.run = run;
    }

    /** Builds the worlds that a scene needs, and moves nothing. Its mistakes are left out and listed in {@link #problems()}. */
    public static Simulation start(Scene scene, Project project) {
        return start(Blueprint.of(scene, project));
    }

    /** Does the same for a scene that is planned already. Many simulations can share one blueprint. */
    public static Simulation start(Blueprint blueprint) {
        return new Simulation(Run.start(blueprint));
    }

    /** Returns a new simulation that goes on from a snapshot, with no listeners and none of the behaviours that were added. */
    public static Simulation resume(Snapshot snapshot) {
        Simulation simulation = new Simulation(Run.restore(snapshot));
        simulation.restoreOutside(snapshot.outside);
        return simulation;
    }

    /**
     * Returns a new simulation that goes on from {@link #toBytes()}, given a blueprint of the scene that was running.
     *
     * @throws IOException with the end of a sentence, if the bytes are damaged or from another build, engine or scene
     */
    public static Simulation fromBytes(byte[] bytes, Blueprint blueprint) throws IOException {
        return new Simulation(StoredRun.read(bytes, blueprint));
    }

    /**
     * Runs one step, even while paused: behaviours, commands, the solve, and then the listeners.
     *
     * @throws SimulationException if a backend fails
     */
    public void step() {
        runFrame(1, 0, false, stepSeconds());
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
        return runFrame(
                due,
                clock.partOfAStep(),
                true,
                Clock.counted(seconds) * run.settings().get(PhysicsSettings.TIME_SCALE));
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

    /** Returns the simulated time of one step. */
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
        if (!inStep) {
            journal.applied(stepCount(), input);
        }
    }

    /**
     * Queues a command for the next step. A force, a torque or a move from a behaviour or a listener acts for that step.
     * From outside it acts through every step of the next {@link #advance} or {@link #step()}, so push it every frame to
     * keep it up. If that advance runs no step, a force waits for one, unless a later frame pushes the entity anew.
     */
    public void push(Command command) {
        if (command.isLasting() && !inStep) {
            held = held.plus(command);
        } else {
            submit(Input.command(command));
        }
    }

    /**
     * Returns a log that every input and command from now on is added to, but for those of behaviours and listeners,
     * which a replay must have too. A {@link #restore} puts the log back to what it held when the snapshot was saved.
     */
    public InputLog recordInputs() {
        return journal.recording();
    }

    /** Submits a log's inputs as their steps come, also after a restore, and at once those of this step that it has not had. */
    public void replay(InputLog log) {
        journal.replay(log);
        replayDueInputs();
    }

    /**
     * Adds a listener, which is called on the stepping thread after each solve, and may submit inputs. If it throws, the
     * step's other events are delivered first. If it restores a snapshot or closes the simulation, they are dropped.
     */
    public void onEvent(Consumer<Event> listener) {
        listeners.all.add(listener);
    }

    /** Removes a listener, from the next event on, and tells whether it was there. */
    public boolean removeListener(Consumer<Event> listener) {
        return listeners.all.remove(listener);
    }

    /** Adds a behaviour, which runs after those added before it. */
    public void addBehaviour(Behaviour behaviour) {
        behaviours.all.add(behaviour);
    }

    /** Removes a behaviour, from the next step on, and tells whether it was there. */
    public boolean removeBehaviour(Behaviour behaviour) {
        return behaviours.all.remove(behaviour);
    }

    /** Returns what is running, live edits included, at no cost. It is the same object until the next edit. */
    public Blueprint blueprint() {
        return run.blueprint();
    }

    /** Returns the present moment, at a cost that follows what moved since the last call. */
    public Frame frame() {
        return run.frame();
    }

    /** Returns the present state of the body whose own entity this is, without making a frame. */
    public Optional<BodyState> body(String id) {
        return Optional.ofNullable(run.population.bodies.find(id)).map(LiveBody::state);
    }

    /** Returns where any entity is now, without making a frame. */
    public Pose worldPose(String entityId) {
        Pose authored = blueprint().worldPose(entityId);
        return blueprint()
                .bodyOf(entityId)
                .flatMap(plan -> body(plan.id())
                        .map(state -> state.pose().mul(plan.pose().inverse().mul(authored))))
                .orElse(authored);
    }

    /** Tells whether a command has taken an entity out of the world. */
    public boolean isStripped(String entityId) {
        return run.population.stripped.contains(entityId);
    }

    /** Returns a player's controls in the step that is running, or that ran last. */
    public Controls controls(String player) {
        return players.present().getOrDefault(player, Controls.NONE);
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

    /**
     * Returns what a joint bore in the last step; with substeps, in the last of them. Asking never changes the motion. A
     * sleeping joint keeps its last load, and one that has just broken gives the load that broke it. There is none after
     * that, none until a joint that was added or rebuilt has run a step, and none on a backend that reports no loads.
     */
    public Optional<JointLoad> jointLoad(String entityId) {
        return guarded(() -> run.loadOf(entityId));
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
        return Stream.concat(
                        run.problems().stream(), everyBehaviour().flatMap(behaviour -> behaviour.problems().stream()))
                .toList();
    }

    /** Returns a hash of all motion. The same scene and inputs give the same on the same build, backend and machine. */
    public long hash() {
        return MotionHash.of(run.population.bodies.all());
    }

    /** Saves the simulation as it stands, with its behaviours' states. Saved within a step, it lacks the rest of that step. */
    public Snapshot save() {
        Snapshot.Outside outside = new Snapshot.Outside(
                clock.owedSteps(),
                held,
                players,
                journal.save(),
                behaviours.save(),
                everyBehaviour().allMatch(Behaviour::savesAllState));
        return guarded(() -> run.save(outside));
    }

    /**
     * Saves its worlds, and what its behaviours {@linkplain Behaviour#exportState export}, for another process of the same build. Where an engine has
     * snapshots, its bodies go on to the bit. The scene is not in them, nor are controls, waiting commands or an {@link Input#backend} switch.
     */
    public byte[] toBytes() {
        return StoredRun.write(save(), run.behaviours);
    }

    /**
     * Goes back, or forward, to a snapshot. Listeners stay, and behaviours get their states back. From a behaviour or a
     * listener, this ends the step and the advance that are under way.
     */
    public void restore(Snapshot snapshot) {
        replaceRun(snapshot);
        breaks++;
        inStep = false;
        restoreOutside(snapshot.outside);
        if (!snapshot.isExact()) {
            // The engines now go another way than they did, and a replay of the recording has to follow.
            journal.applied(stepCount(), Input.restart());
        }
        replayDueInputs();
    }

    /** Frees the engines. Its frames and snapshots stay valid. */
    @Override
    public void close() {
        closed = true;
        breaks++;
        run.close();
    }

    void edit(List<SceneChange> changes) {
        become(run.blueprint()
                .update(LiveEdit.apply(
                        changes, run.blueprint(), entity -> overseer().admits(entity, this))));
    }

    void changeSettings(PhysicsSettings projectSettings) {
        become(run.blueprint().withProject(run.blueprint().project().withSettings(projectSettings)));
    }

    void changeComponents(ComponentRegistry components) {
        become(run.blueprint().withProject(run.blueprint().project().withComponents(components)));
    }

    void switchTo(String backendId) {
        Backend backend = run.blueprint()
                .project()
                .backends()
                .find(backendId)
                .orElseThrow(() -> new IllegalArgumentException("The backend \"" + backendId + "\" is not installed."));
        guard(() -> run.realms.of(backend.manifest().dimension()).force(backendId));
    }

    void control(String player, Controls controls) {
        players = players.with(player, controls);
    }

    void enqueue(Command command) {
        open().commands.queue().add(command);
    }

    void restartEngines() {
        replaceRun(save());
    }

    private void replaceRun(Snapshot snapshot) {
        Run restored = guarded(() -> Run.restore(snapshot));
        run.close();
        run = restored;
    }

    /** Runs the steps of a frame that lasts a part of a step longer, and returns how many ran. */
    private int runFrame(int due, double part, boolean pausable, double seconds) {
        int breaksBefore = breaks;
        BooleanSupplier unbroken = () -> breaks == breaksBefore;
        HeldCommands acting = held;
        held = due == 0 ? acting.unspent() : HeldCommands.NONE;
        int done = 0;
        try {
            for (; done < due && !(pausable && paused) && unbroken.getAsBoolean(); done++) {
                acting.inStep(due - done + part).forEach(command -> submit(Input.command(command)));
                runStep(unbroken);
            }
        } finally {
            if (unbroken.getAsBoolean() && (done == 0 || due - done + part > 0)) {
                // The next step finishes these moves, unless it is given new ones.
                acting.moves().forEach(move -> submit(Input.command(move)));
            }
        }
        if (!(pausable && paused)) {
            tell(everyBehaviour(), unbroken, behaviour -> behaviour.afterFrame(this, seconds));
        }
        return done;
    }

    private void runStep(BooleanSupplier unbroken) {
        players = players.inNextStep();
        tell(
                Stream.concat(behaviours.all.stream(), run.behaviours.early().stream()),
                unbroken,
                behaviour -> behaviour.beforeSolve(this));
        if (unbroken.getAsBoolean()) {
            guard(run::carryOutCommands);
            tell(run.behaviours.late().stream(), unbroken, behaviour -> behaviour.beforeSolve(this));
        }
        if (!unbroken.getAsBoolean()) {
            return;
        }
        List<Event> events = guarded(run::step);
        journal.stepped();
        try {
            tell(everyBehaviour(), unbroken, behaviour -> behaviour.afterSolve(this, events));
            if (unbroken.getAsBoolean()) {
                withinStep(() -> overseer().afterSolve(this, events));
            }
            if (unbroken.getAsBoolean()) {
                withinStep(() -> listeners.tell(events, unbroken));
            }
        } finally {
            if (unbroken.getAsBoolean()) {
                replayDueInputs();
            }
        }
    }

    private Overseer overseer() {
        return run.blueprint().project().role(Overseer.class).orElse(Overseer.NONE);
    }

    private Stream<Behaviour> everyBehaviour() {
        return Stream.concat(behaviours.all.stream(), run.behaviours.all().stream());
    }

    private void tell(Stream<Behaviour> audience, BooleanSupplier unbroken, Consumer<Behaviour> call) {
        withinStep(
                () -> audience.takeWhile(behaviour -> unbroken.getAsBoolean()).forEachOrdered(call));
    }

    private void withinStep(Runnable work) {
        inStep = true;
        try {
            work.run();
        } finally {
            inStep = false;
        }
    }

    private void become(Blueprint next) {
        guard(() -> run.become(next));
    }

    private void replayDueInputs() {
        for (Input input : journal.due(stepCount())) {
            if (input.wasHeld()) {
                // A snapshot may hold the very commands that the log has the outcome of.
                held = HeldCommands.NONE;
            }
            submit(input);
        }
    }

    private void restoreOutside(Snapshot.Outside outside) {
        clock.owe(outside.owedSteps());
        held = outside.held();
        players = outside.players();
        journal.restore(outside.journal());
        behaviours.restore(outside.behaviours());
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
        } catch (RuntimeException | LinkageError | AssertionError e) {
            throw new SimulationException(
                    "The physics engine failed in step " + step + ": "
                            + Objects.requireNonNullElse(e.getMessage(), e.toString()),
                    e);
        }
    }
}
