package dev.ballast.editor.play;

import dev.ballast.recording.Act;
import dev.ballast.recording.Cue;
import dev.ballast.recording.Fork;
import dev.ballast.recording.Moment;
import dev.ballast.recording.Recording;
import dev.ballast.scene.Scene;
import dev.ballast.script.internal.ScriptComponents;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyLongProperty;
import javafx.beans.property.ReadOnlyLongWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;

/** The recording of play, the moment of it that is shown, and the other runs beside it. {@link Playback} moves it. */
public final class Timeline {

    private final ReadOnlyObjectWrapper<Optional<Recording>> recording = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ReadOnlyObjectWrapper<Optional<Moment>> moment = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ReadOnlyObjectWrapper<Optional<Fork>> fork = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ReadOnlyObjectWrapper<List<Cue>> encore = new ReadOnlyObjectWrapper<>(List.of());
    private final ReadOnlyObjectWrapper<OptionalDouble> replay = new ReadOnlyObjectWrapper<>(OptionalDouble.empty());
    private final ReadOnlyObjectWrapper<List<Ghost>> ghosts = new ReadOnlyObjectWrapper<>(List.of());
    private final ReadOnlyLongWrapper bytes = new ReadOnlyLongWrapper();

    private List<Cue> leftOut = List.of();
    private List<Ghost> compared = List.of();
    private OptionalLong cursor = OptionalLong.empty();
    private boolean canSkipReplay;

    Timeline() {}

    /** The present run; nothing until the engines have loaded, and after Stop. */
    public ReadOnlyObjectProperty<Optional<Recording>> recordingProperty() {
        return recording.getReadOnlyProperty();
    }

    /** The moment that is shown: the latest, unless the user has gone back. */
    public ReadOnlyObjectProperty<Optional<Moment>> momentProperty() {
        return moment.getReadOnlyProperty();
    }

    public ReadOnlyObjectProperty<Optional<Fork>> forkProperty() {
        return fork.getReadOnlyProperty();
    }

    /** What the user did later in the earlier run, which this one will do again. */
    public ReadOnlyObjectProperty<List<Cue>> encoreProperty() {
        return encore.getReadOnlyProperty();
    }

    /** The share that is done of a replay that takes long enough to be noticed. */
    public ReadOnlyObjectProperty<OptionalDouble> replayProperty() {
        return replay.getReadOnlyProperty();
    }

    /** The earlier run, and then the compared ones. */
    public ReadOnlyObjectProperty<List<Ghost>> ghostsProperty() {
        return ghosts.getReadOnlyProperty();
    }

    /** About how much memory the present run's recording holds. */
    public ReadOnlyLongProperty bytesProperty() {
        return bytes.getReadOnlyProperty();
    }

    /** Shows these runs beside the present one until Stop. */
    public void setCompared(List<Ghost> runs) {
        compared = List.copyOf(runs);
        updateGhosts();
    }

    /** Tells whether an earlier moment than the latest is shown. */
    public boolean isScrubbed() {
        return cursor.isPresent();
    }

    /** Returns the run that reaches furthest: the present one, or a ghost's. */
    public Optional<Recording> longest() {
        return Stream.concat(recording.get().stream(), ghosts.get().stream().map(Ghost::recording))
                .max(Comparator.comparingDouble(run -> run.latest().time()));
    }

    public boolean canSkipReplay() {
        return canSkipReplay;
    }

    /** Tells whether going on from the shown moment will repeat something that the user did. */
    public boolean hasActsAhead() {
        List<Cue> cues = recording.get().map(Recording::cues).orElse(List.of());
        return !encore.get().isEmpty()
                || (!cues.isEmpty() && cues.get(cues.size() - 1).step() > cursor.orElse(Long.MAX_VALUE));
    }

    /** Returns the ghosts that can differ from the present run at a step. An exact repeat has none. */
    public List<Ghost> ghostsAt(long step) {
        Optional<Recording> alike = fork.get()
                .filter(since -> step <= since.step() || since.standing() == Fork.Standing.EXACT)
                .map(Fork::earlier);
        return ghosts.get().stream()
                .filter(ghost -> alike.filter(ghost.recording()::equals).isEmpty())
                .toList();
    }

    /** Takes a scene that has come of the shown moment's, and returns it as the user's edits alone would have left it. */
    public Scene withoutScriptEdits(Scene scene) {
        Moment shown = moment.get().orElse(null);
        if (shown == null
                || shown.frame().blueprint().project().components().types().stream()
                        .noneMatch(type -> type.name().startsWith(ScriptComponents.PREFIX))) {
            return scene;
        }
        Recording run = recording.get().orElseThrow();
        Scene byUser = run.start().authored();
        for (Cue cue : run.cues()) {
            if (cue.step() <= shown.step() && cue.act() instanceof Act.Edit edit) {
                byUser = edit.applyTo(byUser);
            }
        }
        return Act.Edit.between(shown.frame().blueprint().authored(), scene, 0).applyTo(byUser);
    }

    /** Returns the cues that lie after the shown moment: in this run, in its encore, and those that were left out. */
    List<Cue> cuesAhead() {
        return Stream.of(recorded().filter(this::isAhead), encore.get().stream(), leftOut.stream())
                .flatMap(Function.identity())
                .toList();
    }

    /** Tells whether all of an undo step lies after the shown moment. */
    boolean isAhead(long undoStep) {
        return cuesAhead().stream().anyMatch(cue -> cue.isPartOf(undoStep))
                && recorded().filter(cue -> cue.isPartOf(undoStep)).allMatch(this::isAhead);
    }

    private boolean isAhead(Cue cue) {
        return cue.step() > cursor.orElse(Long.MAX_VALUE);
    }

    private Stream<Cue> recorded() {
        return recording.get().stream().flatMap(run -> run.cues().stream());
    }

    void take(Report report) {
        recording.set(Optional.of(report.recording()));
        fork.set(report.fork());
        leftOut = report.encore().stream().filter(Cue::isLeftOut).toList();
        encore.set(report.encore().stream().filter(cue -> !cue.isLeftOut()).toList());
        bytes.set(report.bytes());
        replay.set(OptionalDouble.empty());
        updateGhosts();
        updateMoment();
    }

    void replaying(double done, boolean canBeSkipped) {
        canSkipReplay = canBeSkipped;
        replay.set(OptionalDouble.of(done));
    }

    void scrubTo(long step) {
        cursor = recording
                .get()
                .filter(run -> step < run.latest().step())
                .map(run -> OptionalLong.of(run.at(step).step()))
                .orElse(OptionalLong.empty());
        updateMoment();
    }

    /** Returns the step that was scrubbed to, which stays on show until the next report. */
    long leaveScrub() {
        long step = cursor.orElseThrow();
        cursor = OptionalLong.empty();
        return step;
    }

    void clear() {
        cursor = OptionalLong.empty();
        leftOut = List.of();
        compared = List.of();
        moment.set(Optional.empty());
        recording.set(Optional.empty());
        fork.set(Optional.empty());
        encore.set(List.of());
        replay.set(OptionalDouble.empty());
        updateGhosts();
    }

    private void updateMoment() {
        moment.set(recording.get().map(run -> run.at(cursor.orElse(Long.MAX_VALUE))));
    }

    private void updateGhosts() {
        List<Ghost> now = Stream.concat(
                        fork.get().map(since -> new Ghost("Earlier run", Ghost.EARLIER_RGB, since.earlier())).stream(),
                        compared.stream())
                .toList();
        if (!now.equals(ghosts.get())) {
            ghosts.set(now);
        }
    }
}
