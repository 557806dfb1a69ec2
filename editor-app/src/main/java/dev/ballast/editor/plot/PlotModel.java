package dev.ballast.editor.plot;

import dev.ballast.editor.play.Ghost;
import dev.ballast.editor.play.Timeline;
import dev.ballast.editor.workspace.Workspace;
import dev.ballast.recording.Moment;
import dev.ballast.recording.Recording;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.beans.property.ReadOnlyLongProperty;
import javafx.beans.property.ReadOnlyLongWrapper;

/** What the Plots tab shows: the selection in the runs of the timeline, which it keeps after Stop. It needs no display. */
final class PlotModel {
    private static final double SHORTEST_WHOLE = 1;
    private static final double SHORTEST_ZOOMED = 0.1;

    private final Workspace workspace;
    private final Timeline timeline;
    private final Curves curves = new Curves();
    private final Set<Quantity> chosen =
            EnumSet.of(Quantity.SPEED, Quantity.HEIGHT, Quantity.ANGLE, Quantity.TRAVEL, Quantity.FORCE);
    private final ReadOnlyLongWrapper changes = new ReadOnlyLongWrapper();
    private Optional<Recording> present = Optional.empty();
    private List<Ghost> ghosts = List.of();
    private Optional<Moment> cursor = Optional.empty();
    private Optional<Span> zoom = Optional.empty();
    private Plot plot = Plot.EMPTY;

    PlotModel(Workspace workspace) {
        this.workspace = workspace;
        timeline = workspace.playback().timeline();
        timeline.momentProperty().subscribe(this::takeTimeline);
        timeline.ghostsProperty().subscribe(this::takeTimeline);
        timeline.recordingProperty().subscribe(this::takeTimeline);
        workspace.document().selectionProperty().subscribe(selection -> changed());
        workspace.document().loadsProperty().subscribe(count -> forget());
        workspace.document().playingProperty().subscribe(playing -> {
            if (playing) {
                forget();
            }
            changed();
        });
    }

    /** Counts what has happened that {@link #update} would take in. */
    ReadOnlyLongProperty changesProperty() {
        return changes.getReadOnlyProperty();
    }

    /** Works out what is plotted now. Nothing is computed between two calls, so a hidden tab costs nothing. */
    Plot update() {
        List<Quantity> before = plot.offered();
        plot = plotNow();
        if (plot.shown().isEmpty()
                && !plot.offered().isEmpty()
                && !plot.offered().equals(before)) {
            chosen.add(plot.offered().get(0));
            plot = plotNow();
        }
        zoom = zoom.map(span -> span.holding(cursorTime()));
        return plot;
    }

    Curves curves() {
        return curves;
    }

    double cursorTime() {
        return cursor.map(Moment::time).orElse(0.0);
    }

    /** Tells whether the runs are those of a play that has ended. */
    boolean isKept() {
        return present.isPresent() && timeline.recordingProperty().get().isEmpty();
    }

    /** Says why there is nothing to see, and what to do about it. */
    Optional<String> emptiness() {
        boolean selected = !workspace.document().selection().isEmpty();
        if (present.isEmpty()) {
            return Optional.of((selected ? "Press Play" : "Select a body or a joint and press Play")
                    + " to plot speed, height, energy, contacts and joint loads against time.");
        }
        if (plot.offered().isEmpty()) {
            return Optional.of(
                    selected
                            ? "Nothing in the selection moves in this run. Select a body or a joint to plot it."
                            : "Select a body or a joint to plot its run.");
        }
        return plot.shown().isEmpty() ? Optional.of("Choose a quantity above.") : Optional.empty();
    }

    void choose(Quantity quantity, boolean shown) {
        if (shown) {
            chosen.add(quantity);
        } else {
            chosen.remove(quantity);
        }
        changed();
    }

    /** Moves the timeline, or after Stop only the cursor. */
    void scrubTo(double time) {
        if (plot.lines().isEmpty() || present.isEmpty()) {
            return;
        }
        Moment moment = plot.nearest(time);
        if (isKept()) {
            cursor = Optional.of(moment);
            changed();
        } else {
            workspace.playback().seek(moment.step());
        }
    }

    Span span() {
        return zoom.orElseGet(this::whole);
    }

    boolean isZoomed() {
        return zoom.isPresent();
    }

    /** Stretches the time axis about the cursor, which stays in sight. */
    void zoom(double factor) {
        Span scaled = span().scaled(Math.max(factor, SHORTEST_ZOOMED / span().length()), cursorTime());
        zoom = scaled.length() >= whole().length() ? Optional.empty() : Optional.of(within(scaled));
        changed();
    }

    void showAll() {
        zoom = Optional.empty();
        changed();
    }

    private Span within(Span span) {
        double from = Math.max(0, Math.min(span.from(), whole().to() - span.length()));
        return new Span(from, from + span.length());
    }

    private Span whole() {
        return new Span(0, Math.max(SHORTEST_WHOLE, plot.end()));
    }

    private Plot plotNow() {
        return present.map(run -> Plot.of(
                        run,
                        ghosts,
                        run.atTime(cursorTime()).frame(),
                        workspace.document().selection().ids(),
                        chosen))
                .orElse(Plot.EMPTY);
    }

    private void takeTimeline() {
        Optional<Recording> recording = timeline.recordingProperty().get();
        Optional<Moment> moment = timeline.momentProperty().get();
        List<Ghost> others = timeline.ghostsProperty().get();
        if (recording.isPresent() && moment.isPresent()) {
            present = recording;
            cursor = moment;
            ghosts = others;
        }
        changed();
    }

    private void forget() {
        present = Optional.empty();
        ghosts = List.of();
        cursor = Optional.empty();
        zoom = Optional.empty();
        plot = Plot.EMPTY;
        curves.clear();
        changed();
    }

    private void changed() {
        changes.set(changes.get() + 1);
    }
}
