package dev.ballast.editor.play;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.scene.Problem;
import dev.ballast.scene.Scene;
import dev.ballast.simulation.Contact;
import dev.ballast.simulation.Frame;
import dev.ballast.simulation.Input;
import dev.ballast.simulation.InputLog;
import dev.ballast.simulation.Simulation;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs one simulation. Requests go in by a queue and return at once. Reports come out through one slot, so a slow
 * reader skips frames and never holds the simulation up.
 */
final class SimulationThread {
    /** The simulation at one moment, with the inputs that led to it. */
    record Report(
            Frame frame, List<Contact> contacts, Optional<Touches> touches, List<Problem> problems, InputLog inputs) {}

    /** Hears from the simulation, on the UI thread. */
    interface Listener {
        void reported(Report report);

        void failed(Throwable cause);
    }

    private static final long POLL_MILLIS = 3;

    /** Listing problems may visit every entity, and without an input they seldom change. */
    private static final int STEPS_BETWEEN_CHECKS = 30;

    private final BlockingQueue<Consumer<Simulation>> requests = new LinkedBlockingQueue<>();
    private final AtomicReference<@Nullable Report> slot = new AtomicReference<>();
    private final EventQueue events = new EventQueue();
    private final Executor ui;
    private final Listener listener;
    private volatile boolean stopped;

    // The simulation's thread alone touches these.
    private double speed;
    private long clock;
    private boolean reportsContacts;
    private Optional<String> watched = Optional.empty();
    private List<Problem> problems = List.of();
    private long problemsStep;

    SimulationThread(Executor ui, Listener listener) {
        this.ui = ui;
        this.listener = listener;
    }

    /** Makes the blueprint and loads the engines on a new thread, where the simulation then waits, paused. */
    void start(Supplier<Blueprint> blueprint) {
        Thread thread = new Thread(() -> run(blueprint), "Ballast simulation");
        thread.setDaemon(true);
        thread.start();
    }

    /** Sets how many seconds pass for the simulation in a real one; 0 pauses it. */
    void setSpeed(double newSpeed) {
        requests.add(simulation -> {
            speed = newSpeed;
            clock = System.nanoTime();
        });
    }

    void step(int steps) {
        requests.add(simulation -> {
            for (int i = 0; i < steps && !stopped; i++) {
                simulation.step();
            }
        });
    }

    void edit(Scene before, Scene after) {
        requests.add(simulation -> simulation.submit(Input.edit(before.changesTo(after))));
    }

    void changeSettings(PhysicsSettings settings) {
        requests.add(simulation -> simulation.submit(Input.settings(settings)));
    }

    void reportContacts(boolean wanted) {
        requests.add(simulation -> reportsContacts = wanted);
    }

    void reportTouchesOf(Optional<String> entity) {
        requests.add(simulation -> watched = entity);
    }

    <T> void ask(Function<Simulation, T> question, Consumer<T> answered) {
        requests.add(simulation -> {
            T answer = question.apply(simulation);
            tell(() -> answered.accept(answer));
        });
    }

    EventQueue events() {
        return events;
    }

    /** Ends the simulation after the step that it is in. The listener hears nothing more. */
    void stop() {
        stopped = true;
        setSpeed(0);
    }

    private void run(Supplier<Blueprint> blueprint) {
        try (Simulation simulation = Simulation.start(blueprint.get())) {
            simulation.recordInputs();
            events.listenTo(simulation);
            while (!stopped) {
                boolean served = serveRequests(simulation);
                if (advance(simulation) || served) {
                    publish(simulation, served);
                }
            }
        } catch (Throwable e) {
            e.printStackTrace();
            tell(() -> listener.failed(e));
        }
    }

    private boolean serveRequests(Simulation simulation) throws InterruptedException {
        Consumer<Simulation> first = speed == 0 ? requests.take() : requests.poll(POLL_MILLIS, TimeUnit.MILLISECONDS);
        if (first == null) {
            return false;
        }
        List<Consumer<Simulation>> batch = new ArrayList<>(List.of(first));
        requests.drainTo(batch);
        batch.forEach(request -> request.accept(simulation));
        return true;
    }

    private boolean advance(Simulation simulation) {
        long before = clock;
        clock = System.nanoTime();
        return speed > 0 && simulation.advance((clock - before) * 1e-9 * speed) > 0;
    }

    private void publish(Simulation simulation, boolean afterRequest) {
        if (afterRequest || simulation.stepCount() >= problemsStep + STEPS_BETWEEN_CHECKS) {
            problems = simulation.problems();
            problemsStep = simulation.stepCount();
        }
        Report report = new Report(
                simulation.frame(),
                reportsContacts ? simulation.contacts() : List.of(),
                watched.map(entity -> Touches.of(simulation, entity)),
                problems,
                simulation.recordInputs());
        if (slot.getAndSet(report) == null) {
            tell(() -> listener.reported(Objects.requireNonNull(slot.getAndSet(null))));
        }
    }

    private void tell(Runnable news) {
        ui.execute(() -> {
            if (!stopped) {
                news.run();
            }
        });
    }
}
