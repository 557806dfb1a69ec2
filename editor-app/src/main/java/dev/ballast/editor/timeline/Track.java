package dev.ballast.editor.timeline;

import dev.ballast.editor.play.Playback;
import dev.ballast.editor.play.Timeline;
import dev.ballast.editor.workspace.Workspace;
import dev.ballast.recording.Fork;
import dev.ballast.recording.Mark;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.scene.Cursor;
import javafx.scene.canvas.Canvas;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.Region;

/** The timeline's track. Drag it to scrub, click a mark to jump there, and turn the wheel to zoom. */
final class Track extends Region {
    private static final double REACH_PIXELS = 5;
    private static final double ZOOM_PER_PIXEL = 1.006;

    private final Playback playback;
    private final Timeline timeline;
    private final Jumps jumps;
    private final BooleanProperty dark;
    private final Canvas canvas = new Canvas();
    private final ReadOnlyObjectWrapper<Optional<Mark>> hovered = new ReadOnlyObjectWrapper<>(Optional.empty());

    /** A closer view than the whole run, while the user wants one. */
    private Optional<TimeAxis> zoom = Optional.empty();

    Track(Workspace workspace, Jumps jumps) {
        playback = workspace.playback();
        timeline = playback.timeline();
        dark = workspace.preferences().darkTheme();
        this.jumps = jumps;
        setId("timeline-track");
        setMinSize(0, TrackPainter.HEIGHT);
        canvas.setManaged(false);
        getChildren().add(canvas);
        Stream.of(timeline.recordingProperty(), timeline.ghostsProperty(), dark)
                .forEach(source -> source.subscribe(this::requestLayout));
        jumps.onFilterChange(this::requestLayout);
        timeline.momentProperty().subscribe(moment -> {
            zoom = moment.flatMap(shown -> zoom.map(axis -> isPressed() ? axis : axis.showing(shown.time())));
            requestLayout();
        });
        setOnMousePressed(event -> {
            // A field that kept the focus would take the timeline's keys for text.
            requestFocus();
            markAt(event).ifPresentOrElse(jumps::goTo, () -> scrub(event));
        });
        setOnMouseDragged(this::scrub);
        setOnMouseReleased(event -> {
            // A busy window misses the end of a drag.
            if (!event.isStillSincePress()) {
                scrub(event);
            }
        });
        setOnMouseMoved(event -> hovered.set(markAt(event)));
        setOnMouseExited(event -> hovered.set(Optional.empty()));
        setOnScroll(this::zoom);
        hovered.subscribe(mark -> setCursor(mark.isPresent() ? Cursor.HAND : Cursor.DEFAULT));
    }

    ReadOnlyObjectProperty<Optional<Mark>> hoveredProperty() {
        return hovered.getReadOnlyProperty();
    }

    @Override
    protected void layoutChildren() {
        canvas.setWidth(getWidth());
        canvas.setHeight(TrackPainter.HEIGHT);
        TrackPainter painter = painter();
        painter.ruler();
        timeline.recordingProperty().get().ifPresent(run -> {
            double shown = timeline.momentProperty().get().orElse(run.latest()).time();
            painter.run(shown, run.latest().time());
            painter.ghosts(timeline.ghostsProperty().get());
            timeline.forkProperty()
                    .get()
                    .ifPresent(fork -> painter.fork(fork.time(), fork.standing() == Fork.Standing.APPROXIMATE));
            painter.marks(jumps.marks());
            painter.cursor(shown);
        });
    }

    private TrackPainter painter() {
        return new TrackPainter(canvas.getGraphicsContext2D(), zoom.orElseGet(this::whole), getWidth(), dark.get());
    }

    private TimeAxis whole() {
        return TimeAxis.whole(timeline.longest().map(run -> run.latest().time()).orElse(0.0));
    }

    private Optional<Mark> markAt(MouseEvent event) {
        TrackPainter painter = painter();
        ToDoubleFunction<Mark> distance = mark -> Math.abs(painter.xOf(mark.time()) - event.getX());
        return Math.abs(event.getY() - TrackPainter.MARK_Y) > REACH_PIXELS + 1
                ? Optional.empty()
                : jumps.marks()
                        .filter(mark -> distance.applyAsDouble(mark) <= REACH_PIXELS)
                        .min(Comparator.comparingDouble(distance));
    }

    /** Past the present run's end, it goes as far as a ghost does, by simulating. */
    private void scrub(MouseEvent event) {
        TrackPainter painter = painter();
        double time = painter.axis().timeAt(painter.shareAt(event.getX()));
        hovered.set(Optional.empty());
        timeline.recordingProperty()
                .get()
                .filter(run -> time <= run.latest().time())
                .or(timeline::longest)
                .ifPresent(run -> playback.seek(run.atTime(time).step()));
    }

    private void zoom(ScrollEvent event) {
        TrackPainter painter = painter();
        zoom = Optional.of(painter.axis()
                        .zoomed(Math.pow(ZOOM_PER_PIXEL, event.getDeltaY()), painter.shareAt(event.getX()), whole()))
                .filter(axis -> axis.span() < whole().span());
        requestLayout();
    }
}
