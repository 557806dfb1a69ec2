package dev.ballast.recording;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.scene.ComponentRegistry;
import dev.ballast.simulation.Controls;
import dev.ballast.simulation.Event;
import dev.ballast.simulation.Frame;
import dev.ballast.simulation.Simulation;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A simulation that is recorded as it runs, and can go back. All calls must come from one thread at a time. */
public final class Recorder implements AutoCloseable {
    /** The memory that one run may hold, in bytes: less where the heap could not take its ghosts too. A quarter is for snapshots. */
    public static final long BUDGET = Math.min(256L << 20, Runtime.getRuntime().maxMemory() / 4);

    private final long frameBudget;
    private final Checkpoints checkpoints;
    private final Encore encore = new Encore();
    private final List<Event> events = new ArrayList<>();

    private Simulation simulation;
    private Recording recording;
    private Optional<Fork> fork = Optional.empty();
    private Set<String> watched = Set.of();

    public Recorder(Blueprint start, long budget) {
        frameBudget = budget - budget / 4;
        checkpoints = new Checkpoints(budget / 4);
        simulation = Simulation.start(start);
        simulation.onEvent(events::add);
        recording = Recording.from(momentOf(0));
    }

    /** Returns the simulation, to be asked and never changed. Going back replaces it. */
    public Simulation simulation() {
        return simulation;
    }

    public Recording recording() {
        return recording;
    }

    public Optional<Fork> fork() {
        return fork;
    }

    /** Returns what will be done again, because it was done after the moment that the run went back to. */
    public List<Cue> encore() {
        return encore.cues();
    }

    /** Returns about how much memory the run's moments and snapshots hold. */
    public long bytes() {
        return recording.bytes() + checkpoints.bytes();
    }

    /** Names the entities whose {@link Readings} are taken even in a large scene. */
    public void watch(Set<String> entities) {
        watched = Set.copyOf(entities);
    }

    /** Runs and records a step, and returns its events. */
    public List<Event> step() {
        events.clear();
        long began = System.nanoTime();
        simulation.step();
        Moment moment = momentOf(System.nanoTime() - began);
        Frame before = recording.latest().frame();
        recording = recording.plus(moment);
        Marking.of(events, before, moment.frame()).forEach(mark -> recording = recording.plus(mark));
        recording = recording.within(frameBudget);
        checkpoints.afterStep(simulation, moment.stepNanos());
        performDue();
        fork = fork.map(this::checked);
        return List.copyOf(events);
    }

    public void act(Act act) {
        encore.yieldTo(act);
        perform(act);
        fork = fork.map(since -> since.with(Fork.Standing.CHANGED));
    }

    /** Goes on with other components, unless it has them. */
    public void reload(ComponentRegistry components) {
        if (!components.equals(simulation.blueprint().project().components())) {
            act(new Act.Reload(components));
        }
    }

    /** Strikes an undo step from the encore, and gives back the later edits that it replaced. Those that are overdue are made now. */
    public void takeBack(long undoStep) {
        encore.takeBack(undoStep);
        performDue();
        fork = fork.map(since -> since.with(Fork.Standing.CHANGED));
    }

    /** Does none of the {@linkplain #encore encore}, except that the project's settings take effect now. */
    public void cancelEncore() {
        if (encore.willRepeatAnything()) {
            if (encore.cues().stream().anyMatch(cue -> cue.act() instanceof Act.Control)) {
                // A key that was down at this moment would never come up.
                perform(new Act.Control(Controls.NONE));
            }
            encore.leaveOut().ifPresent(this::perform);
            fork = fork.map(since -> since.with(Fork.Standing.CHANGED));
        }
    }

    /** Goes back to the last recorded moment that is not after a step. What came later becomes the earlier run. */
    public void goBackTo(long step, Replay.Watcher watcher) {
        Moment target = recording.at(step);
        if (target == recording.latest()) {
            return;
        }
        ComponentRegistry newest = simulation.blueprint().project().components();
        Replay.Arrival arrival = new Replay(recording, target, checkpoints).run(watcher);
        simulation.close();
        simulation = arrival.simulation();
        simulation.onEvent(events::add);

        // A run that has not moved since it was resumed shows nothing, and must not push out the one before it.
        Optional<Fork> unplayed =
                fork.filter(since -> since.step() == recording.latest().step());
        fork = Optional.of(new Fork(
                target.step(),
                unplayed.map(Fork::earlier).orElse(recording),
                !arrival.exact()
                        ? Fork.Standing.APPROXIMATE
                        : unplayed.map(Fork::standing).orElse(Fork.Standing.EXACT)));
        encore.putBack(recording.cues().stream()
                .filter(cue -> cue.step() > target.step() && !(cue.act() instanceof Act.Reload))
                .toList());
        recording = recording.until(target.step());
        checkpoints.forgetAfter(arrival.restartedAt().orElse(target.step()));
        arrival.restartedAt().ifPresent(at -> recording = recording.restartedAt(at));
        recording = recording.showing(simulation.frame());
        // The past is replayed with the code that it had, and the future belongs to the newest.
        reload(newest);
    }

    @Override
    public void close() {
        simulation.close();
    }

    private void performDue() {
        long step = recording.latest().step();
        for (Optional<Act> due = encore.takeDue(step); due.isPresent(); due = encore.takeDue(step)) {
            perform(due.get());
        }
    }

    private void perform(Act act) {
        Frame before = recording.latest().frame();
        act.applyTo(simulation);
        // Touches and controls wait for the next step, and a grab makes dozens in each.
        Frame after = act instanceof Act.Touch || act instanceof Act.Control ? before : simulation.frame();
        recording = after == before ? recording.plus(act) : recording.plus(act).showing(after);
        Marking.of(act, before, after).ifPresent(mark -> recording = recording.plus(mark));
    }

    private Fork checked(Fork since) {
        Moment then = since.earlier().at(simulation.stepCount());
        return since.standing() == Fork.Standing.EXACT
                        && then.step() == simulation.stepCount()
                        && !then.repeats(recording.latest().frame())
                ? since.with(Fork.Standing.APPROXIMATE)
                : since;
    }

    private Moment momentOf(long stepNanos) {
        Frame frame = simulation.frame();
        return new Moment(frame, stepNanos, Readings.of(simulation, frame, watched), 0);
    }
}
