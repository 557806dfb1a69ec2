package dev.ballast.comparison;

import dev.ballast.backend.Backend;
import dev.ballast.backend.BackendManifest;
import dev.ballast.backend.BodyState;
import dev.ballast.recording.Cue;
import dev.ballast.simulation.Event;
import dev.ballast.simulation.Frame;
import dev.ballast.simulation.Simulation;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** One run of a contest: a world on one engine, with the cues done to it and perhaps a nudge. */
final class Lane implements AutoCloseable {
    private final Backend engine;
    private final Roster roster;
    private final Optional<Nudge> nudge;
    private final Deque<Cue> cues;
    private final Simulation simulation;
    private final EventLog log;
    private final List<Event> events = new ArrayList<>();
    private final List<@Nullable BodyState> states = new ArrayList<>();
    private final List<float[]> positions = new ArrayList<>();
    private final double[] millis;
    private @Nullable Frame frame;

    Lane(Trial trial, Backend engine, Roster roster, Optional<Nudge> nudge) throws EngineFailure {
        this.engine = engine;
        this.roster = roster;
        this.nudge = nudge;
        cues = new ArrayDeque<>(trial.cues());
        log = new EventLog(engine.manifest().dimension());
        millis = new double[trial.steps()];
        try {
            simulation = Simulation.start(trial.startWithOnly(List.of(engine)));
        } catch (RuntimeException | LinkageError | AssertionError e) {
            throw new EngineFailure(engine.manifest(), 0, e);
        }
        simulation.onEvent(events::add);
    }

    /** Goes on to the end of a step, which is the next one or else 0, and does what the user did after it. */
    void reach(int step) throws EngineFailure {
        try {
            if (step > 0) {
                events.clear();
                long began = System.nanoTime();
                simulation.step();
                millis[step - 1] = (System.nanoTime() - began) / 1e6;
                log.add(events, simulation.frame());
            }
            while (!cues.isEmpty() && cues.element().step() <= step) {
                cues.remove().act().applyTo(simulation);
            }
            read(simulation.frame());
        } catch (RuntimeException | LinkageError | AssertionError e) {
            throw new EngineFailure(engine.manifest(), step, e);
        }
        if (frame().backend(engine.manifest().dimension()).isEmpty()) {
            throw new EngineFailure(simulation.problems().get(0).message());
        }
    }

    BackendManifest engine() {
        return engine.manifest();
    }

    Frame frame() {
        return Objects.requireNonNull(frame);
    }

    EventLog log() {
        return log;
    }

    @Nullable
    BodyState state(int number) {
        return number < states.size() ? states.get(number) : null;
    }

    /** Adds the present positions to the bodies' paths. */
    void sample() {
        float[] all = new float[3 * states.size()];
        for (int i = 0; i < all.length; i++) {
            BodyState state = states.get(i / 3);
            all[i] = state == null ? Float.NaN : (float) state.position().get(i % 3);
        }
        positions.add(all);
    }

    EngineRun result(Trial trial, Sampling sampling, List<String> plotted) {
        Map<String, List<Vector3dc>> paths = new LinkedHashMap<>();
        plotted.forEach(id -> paths.put(id, pathOf(3 * roster.find(id).orElseThrow())));
        return new EngineRun(
                engine(),
                StepTimes.of(millis, sampling),
                Limits.of(engine, trial, simulation),
                Collections.unmodifiableMap(paths));
    }

    @Override
    public void close() {
        try {
            simulation.close();
        } catch (RuntimeException | LinkageError | AssertionError broken) {
            // An engine that has failed may fail again here, which must not keep the others open.
        }
    }

    private List<Vector3dc> pathOf(int at) {
        return positions.stream()
                .<Vector3dc>map(all ->
                        at < all.length ? new Vector3d(all[at], all[at + 1], all[at + 2]) : new Vector3d(Double.NaN))
                .toList();
    }

    private void read(Frame now) {
        if (frame != null) {
            now.forEachRemovedSince(frame, id -> roster.find(id).ifPresent(number -> states.set(number, null)));
        }
        now.forEachChangedSince(frame, (id, state) -> {
            int number = roster.numberOf(id, now.blueprint());
            if (number < 0) {
                return;
            }
            while (states.size() <= number) {
                states.add(null);
            }
            if (states.set(number, state) == null) {
                nudge.flatMap(hair -> hair.of(now.blueprint().body(id).orElseThrow(), state))
                        .ifPresent(simulation::push);
            }
        });
        frame = now;
    }
}
