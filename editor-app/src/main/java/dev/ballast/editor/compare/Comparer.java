package dev.ballast.editor.compare;

import dev.ballast.backend.BackendManifest;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.comparison.Comparison;
import dev.ballast.comparison.Retakes;
import dev.ballast.comparison.Tolerance;
import dev.ballast.comparison.Trial;
import dev.ballast.comparison.report.EngineColors;
import dev.ballast.comparison.report.Sheet;
import dev.ballast.editor.document.Document;
import dev.ballast.editor.document.Selection;
import dev.ballast.editor.job.Job;
import dev.ballast.editor.job.Progress;
import dev.ballast.editor.play.Ghost;
import dev.ballast.editor.play.Playback;
import dev.ballast.editor.workspace.Workspace;
import dev.ballast.recording.Cue;
import dev.ballast.recording.Recorder;
import dev.ballast.recording.Recording;
import dev.ballast.simulation.Frame;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;

/** Compares the engines on a window's scene, and ties the result to play. It needs no display. */
final class Comparer {
    /** A comparison, and the other engines' runs. */
    private record Result(Comparison comparison, Premise premise, List<Ghost> ghosts) {}

    /** The share of the work that is measuring; the rest is recording the ghosts. */
    private static final double MEASURING = 0.75;

    private final Workspace workspace;
    private final Document document;
    private final Playback playback;
    private final ReadOnlyObjectWrapper<Optional<Comparison>> comparison =
            new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ReadOnlyObjectWrapper<Optional<Job>> job = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ReadOnlyBooleanWrapper stale = new ReadOnlyBooleanWrapper();
    private Optional<Result> result = Optional.empty();

    /** The step at which a run that was started to show the ghosts pauses, since they end there. */
    private OptionalLong showingUntil = OptionalLong.empty();

    Comparer(Workspace workspace) {
        this.workspace = workspace;
        document = workspace.document();
        playback = workspace.playback();
        document.loadsProperty().subscribe(() -> {
            job.get().ifPresent(Job::cancel);
            show(Optional.empty());
        });
        document.sceneProperty().subscribe(this::checkPremise);
        document.projectProperty().subscribe(this::checkPremise);
        playback.timeline().recordingProperty().subscribe(this::checkPremise);
        playback.frameProperty().subscribe(this::pauseWithTheGhosts);
        document.playingProperty().subscribe(playing -> showingUntil = OptionalLong.empty());
    }

    ReadOnlyObjectProperty<Optional<Comparison>> comparisonProperty() {
        return comparison.getReadOnlyProperty();
    }

    ReadOnlyObjectProperty<Optional<Job>> jobProperty() {
        return job.getReadOnlyProperty();
    }

    /** Whether the scene, the settings or what was done in play differ from what was compared. */
    ReadOnlyBooleanProperty staleProperty() {
        return stale.getReadOnlyProperty();
    }

    /** Compares the run that is under way, for at least its length, or else the scene. */
    void compare(double seconds, Tolerance tolerance) {
        workspace.onceBlueprintIsCurrent(() -> {
            job.get().ifPresent(Job::cancel);
            showingUntil = OptionalLong.empty();
            Optional<Recording> run = run();
            Blueprint start = run.map(Recording::start).orElseGet(workspace.blueprint()::getValue);
            long steps = Math.max(
                    Trial.stepsIn(seconds, start),
                    run.map(played -> played.latest().step()).orElse(0L));
            start(new Trial(start, cues(), (int) Math.min(steps, Trial.MOST_STEPS), tolerance, Set.of()));
        });
    }

    /** Selects a row's entities and goes to its step, in a new run if play has stopped. */
    void visit(Sheet.Row row) {
        row.step().ifPresent(step -> {
            playback.seek(step);
            result.filter(shown -> !stale.get())
                    .ifPresent(shown -> playback.timeline().setCompared(shown.ghosts()));
        });
        if (!row.entities().isEmpty()) {
            document.select(Selection.of(row.entities()));
        }
    }

    private void start(Trial trial) {
        boolean wasPlaying = playback.status() != Playback.Status.STOPPED;
        Job started = new Job("Comparing engines");
        started.runningProperty().subscribe(() -> job.set(Optional.empty()));
        job.set(Optional.of(started));
        workspace.jobs().start(started, progress -> work(trial, progress), done -> {
            show(Optional.of(done));
            if (!wasPlaying
                    && playback.status() == Playback.Status.STOPPED
                    && !stale.get()
                    && !done.ghosts().isEmpty()) {
                playback.play();
                showingUntil = OptionalLong.of(trial.steps());
            }
            if (playback.status() != Playback.Status.STOPPED) {
                playback.timeline().setCompared(done.ghosts());
            }
        });
    }

    private static Result work(Trial trial, Progress progress) throws InterruptedException {
        Comparison found = Comparison.of(trial, (stage, done) -> progress.report(stage, MEASURING * done));
        List<Recording> recordings = Retakes.of(
                found, Recorder.BUDGET, (stage, done) -> progress.report(stage, MEASURING + (1 - MEASURING) * done));
        List<Ghost> ghosts = IntStream.range(0, recordings.size())
                .mapToObj(i -> {
                    BackendManifest engine = found.rivals().get(i).engine();
                    return new Ghost(engine.displayName(), EngineColors.rgbOf(engine, found), recordings.get(i));
                })
                .toList();
        return new Result(found, Premise.of(trial.start(), trial.cues()), ghosts);
    }

    private void show(Optional<Result> latest) {
        result = latest;
        checkPremise();
        comparison.set(latest.map(Result::comparison));
    }

    private void pauseWithTheGhosts(Optional<Frame> frame) {
        long last = showingUntil.orElse(Long.MAX_VALUE);
        // Only a step that lies behind the run can be held: the simulation's thread may already be in the next.
        if (frame.filter(shown -> shown.step() > last).isPresent()) {
            showingUntil = OptionalLong.empty();
            if (playback.status() == Playback.Status.RUNNING) {
                playback.seek(last);
            }
        }
    }

    private void checkPremise() {
        stale.set(result.filter(shown -> !shown.premise().equals(premise())).isPresent());
    }

    private Premise premise() {
        return run().map(played -> Premise.of(played.start(), cues()))
                .orElseGet(() ->
                        new Premise(document.editable(), document.project().settings(), List.of()));
    }

    private Optional<Recording> run() {
        return playback.timeline().recordingProperty().get();
    }

    /** A run that has gone back will repeat its encore, so that belongs to it. */
    private List<Cue> cues() {
        return run().stream()
                .flatMap(played ->
                        Stream.concat(played.cues().stream(), playback.timeline().encoreProperty().get().stream()))
                .toList();
    }
}
