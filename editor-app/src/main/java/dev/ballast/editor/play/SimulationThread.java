package dev.ballast.editor.play;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.editor.document.Faults;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.recording.Act;
import dev.ballast.recording.Recorder;
import dev.ballast.scene.ComponentRegistry;
import dev.ballast.scene.Problem;
import dev.ballast.simulation.Event;
import dev.ballast.simulation.Frame;
import dev.ballast.simulation.Simulation;
import dev.ballast.simulation.SimulationException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs and records one simulation. Requests go in by a queue and return at once. Reports come out through one slot, so a
 * slow reader skips frames and never holds the simulation up.
 */
final class SimulationThread {
    /** Hears from the simulation, on the UI thread. */
    interface Listener {
        void reported(Report report);

        /** Hears what share of a replay is done. */
        void replaying(double done, boolean canBeSkipped);

        void failed(Throwable cause);
    }

    /** Listing problems may visit every entity, and without an input they seldom change. */
    private static final int STEPS_BETWEEN_CHECKS = 30;

    private static final long NANOS_BETWEEN_PROGRESS = 50_000_000;

    private final BlockingQueue<Consumer<Recorder>> requests = new LinkedBlockingQueue<>();
    private final AtomicReference<@Nullable Report> slot = new AtomicReference<>();
    private final EventQueue events = new EventQueue();
    private final Executor ui;
    private final Listener listener;
    private volatile boolean stopped;
    private volatile boolean hurried;
    private long asked;

    // The simulation's thread alone touches these.
    private final Pace pace = new Pace();
    private long served;
    private long goal;
    private long progressTold;
    private Optional<Hand> hand = Optional.empty();
    private boolean reportsContacts;
    private Optional<String> inspected = Optional.empty();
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

    /** Returns how many requests have been made, to be compared with {@link Report#served}. */
    long asked() {
        return asked;
    }

    void setSpeed(double speed) {
        request(recorder -> pace.setSpeed(speed));
    }

    void step(int steps) {
        request(recorder -> {
            for (int i = 0; i < steps && !stopped; i++) {
                step(recorder);
            }
        });
    }

    /** Runs at full speed up to a step, and serves requests on the way. */
    void runTo(long step) {
        request(recorder -> goal = step);
    }

    void act(Supplier<Act> act) {
        request(recorder -> recorder.act(act.get()));
    }

    void reload(ComponentRegistry components) {
        request(recorder -> recorder.reload(components));
    }

    void hold(Optional<Hand> holder) {
        request(recorder -> hand = holder);
    }

    void goBackTo(long step) {
        hurried = false;
        request(recorder -> {
            goal = 0;
            progressTold = System.nanoTime();
            recorder.goBackTo(step, this::goesOnAt);
            events.cutAfter(step);
        });
    }

    /** Has the replay that is under way take the short way. */
    void hurry() {
        hurried = true;
    }

    void takeBack(long undoStep) {
        request(recorder -> recorder.takeBack(undoStep));
    }

    void cancelEncore() {
        request(Recorder::cancelEncore);
    }

    void reportContacts(boolean wanted) {
        request(recorder -> reportsContacts = wanted);
    }

    void reportTouchesOf(Optional<String> entity) {
        request(recorder -> inspected = entity);
    }

    void watch(Set<String> entities) {
        request(recorder -> recorder.watch(entities));
    }

    <T> void ask(Function<Simulation, T> question, Consumer<T> answered) {
        request(recorder -> {
            T answer = question.apply(recorder.simulation());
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

    private void request(Consumer<Recorder> request) {
        asked++;
        requests.add(request);
    }

    private void run(Supplier<Blueprint> blueprint) {
        try (Recorder recorder = new Recorder(blueprint.get(), Recorder.BUDGET)) {
            while (!stopped) {
                boolean requested = serveRequests(recorder);
                if (nanosUntilStep(recorder) == 0) {
                    step(recorder);
                } else if (!requested) {
                    continue;
                }
                publish(recorder, requested);
            }
        } catch (CancellationException e) {
            // Play was stopped during a replay.
        } catch (Throwable e) {
            if (!(e instanceof SimulationException)) {
                Faults.report(e);
            }
            tell(() -> listener.failed(e));
        }
    }

    private boolean serveRequests(Recorder recorder) throws InterruptedException {
        Consumer<Recorder> first = requests.poll(nanosUntilStep(recorder), TimeUnit.NANOSECONDS);
        if (first == null) {
            return false;
        }
        List<Consumer<Recorder>> batch = new ArrayList<>(List.of(first));
        requests.drainTo(batch);
        batch.forEach(request -> request.accept(recorder));
        served += batch.size();
        return true;
    }

    private long nanosUntilStep(Recorder recorder) {
        Frame frame = recorder.recording().latest().frame();
        return frame.step() < goal
                ? 0
                : pace.nanosUntil(
                        recorder.simulation().stepSeconds(),
                        frame.blueprint().settings().get(PhysicsSettings.TIME_SCALE));
    }

    private void step(Recorder recorder) {
        double seconds = recorder.simulation().stepSeconds();
        hand.ifPresent(holder ->
                holder.pull(recorder.recording().latest().frame(), seconds).forEach(recorder::act));
        List<Event> happened = recorder.step();
        events.offer(happened, recorder.recording().latest().time());
        pace.stepped(seconds);
    }

    private boolean goesOnAt(double done, boolean hasShortWay) {
        if (stopped) {
            throw new CancellationException();
        }
        if (System.nanoTime() - progressTold > NANOS_BETWEEN_PROGRESS) {
            progressTold = System.nanoTime();
            tell(() -> listener.replaying(done, hasShortWay));
        }
        return !hurried;
    }

    private void publish(Recorder recorder, boolean afterRequest) {
        Simulation simulation = recorder.simulation();
        if (afterRequest || simulation.stepCount() >= problemsStep + STEPS_BETWEEN_CHECKS) {
            problems = simulation.problems();
            problemsStep = simulation.stepCount();
        }
        Report report = new Report(
                served,
                recorder.recording(),
                recorder.fork(),
                recorder.encore(),
                recorder.bytes(),
                reportsContacts ? simulation.contacts() : List.of(),
                inspected.map(entity -> Touches.of(simulation, entity)),
                problems);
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
