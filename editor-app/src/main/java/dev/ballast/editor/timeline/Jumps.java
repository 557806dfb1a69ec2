package dev.ballast.editor.timeline;

import dev.ballast.editor.action.Action;
import dev.ballast.editor.document.Selection;
import dev.ballast.editor.play.Playback;
import dev.ballast.editor.workspace.Workspace;
import dev.ballast.recording.Mark;
import dev.ballast.recording.Moment;
import dev.ballast.recording.Recording;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.value.ObservableValue;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** The marks that the user has chosen to see, and the ways of moving along the timeline. */
final class Jumps {
    private final Workspace workspace;
    private final Playback playback;
    private final Map<Mark.Kind, BooleanProperty> shownKinds = new EnumMap<>(Mark.Kind.class);

    Jumps(Workspace workspace) {
        this.workspace = workspace;
        playback = workspace.playback();
        for (Mark.Kind kind : Mark.Kind.values()) {
            shownKinds.put(kind, workspace.preferences().flag("timeline.marks." + keyOf(kind), true));
        }
    }

    /** Returns the actions that move the cursor, from the one that goes furthest back. */
    List<Action> actions() {
        ObservableValue<Boolean> recorded =
                playback.timeline().recordingProperty().map(Optional::isPresent);
        return Stream.of(
                        Action.of("go-to-start", "Go to Start", () -> playback.seek(0))
                                .icon(MaterialDesignP.PAGE_FIRST)
                                .shortcut("Shift+Open Bracket"),
                        Action.of(
                                        "previous-mark",
                                        "Previous Mark",
                                        () -> previous().ifPresent(this::goTo))
                                .icon(MaterialDesignC.CHEVRON_DOUBLE_LEFT)
                                .shortcut("Open Bracket")
                                .repeating(),
                        Action.of("step-back", "Step Back", playback::stepBack)
                                .icon(MaterialDesignC.CHEVRON_LEFT)
                                .shortcut("Comma")
                                .alternativeShortcut("Shift+F7")
                                .repeating(),
                        Action.of("step-forward", "Step Forward", () -> playback.step(1))
                                .icon(MaterialDesignC.CHEVRON_RIGHT)
                                .shortcut("Period")
                                .repeating(),
                        Action.of("next-mark", "Next Mark", () -> next().ifPresent(this::goTo))
                                .icon(MaterialDesignC.CHEVRON_DOUBLE_RIGHT)
                                .shortcut("Close Bracket")
                                .repeating(),
                        Action.of(
                                        "go-to-end",
                                        "Go to End",
                                        () -> recording()
                                                .ifPresent(run -> playback.seek(
                                                        run.latest().step())))
                                .icon(MaterialDesignP.PAGE_LAST)
                                .shortcut("Shift+Close Bracket"))
                .map(action -> action.enabledWhen(recorded))
                .toList();
    }

    Map<Mark.Kind, Action> filters() {
        Map<Mark.Kind, Action> filters = new EnumMap<>(Mark.Kind.class);
        shownKinds.forEach(
                (kind, shown) -> filters.put(kind, Action.toggle("marks-" + keyOf(kind), kind.label(), shown)));
        return filters;
    }

    void onFilterChange(Runnable listener) {
        shownKinds.values().forEach(shown -> shown.subscribe(listener));
    }

    Stream<Mark> marks() {
        return recording().stream()
                .flatMap(run -> run.marks().stream())
                .filter(mark ->
                        Objects.requireNonNull(shownKinds.get(mark.kind())).get());
    }

    /** Returns the marks of the moment that is shown. Where moments have been thinned, each stands for those up to the next. */
    List<Mark> here() {
        long next = nextStep();
        return marks().filter(mark -> mark.step() >= shownStep() && mark.step() < next)
                .toList();
    }

    /** Shows a mark's moment, and selects what it is about. */
    void goTo(Mark mark) {
        playback.seek(mark.step());
        if (!mark.entities().isEmpty()) {
            workspace.document().select(Selection.of(mark.entities().get(0)));
        }
    }

    private Optional<Mark> previous() {
        return marks().filter(mark -> mark.step() < shownStep()).reduce((earlier, later) -> later);
    }

    private Optional<Mark> next() {
        long next = nextStep();
        return marks().filter(mark -> mark.step() >= next).findFirst();
    }

    private long nextStep() {
        return Math.max(
                shownStep() + 1,
                recording().map(run -> run.after(shownStep()).step()).orElse(0L));
    }

    private long shownStep() {
        return playback.timeline().momentProperty().get().map(Moment::step).orElse(0L);
    }

    private Optional<Recording> recording() {
        return playback.timeline().recordingProperty().get();
    }

    private static String keyOf(Mark.Kind kind) {
        return kind.name().toLowerCase(Locale.ROOT);
    }
}
