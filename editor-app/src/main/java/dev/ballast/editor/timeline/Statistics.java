package dev.ballast.editor.timeline;

import dev.ballast.editor.play.Playback;
import dev.ballast.editor.play.Timeline;
import dev.ballast.recording.Moment;
import dev.ballast.recording.Recorder;
import dev.ballast.recording.Recording;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.LongStream;
import javafx.animation.AnimationTimer;
import javafx.animation.PauseTransition;
import javafx.geometry.HPos;
import javafx.geometry.VPos;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.util.Duration;

/** The strip of figures: step time, frame time, bodies awake, contacts, and the recording's memory. */
final class Statistics extends HBox {
    private static final double MEBIBYTE = 1 << 20;
    private static final int STEPS_AVERAGED = 20;

    /** The weight of the latest frame in the mean frame time. */
    private static final double SMOOTHING = 0.1;

    private final Playback playback;
    private final Label step =
            figure("step", "The mean time of the last " + STEPS_AVERAGED + " steps of the simulation");
    private final Label frame = figure("frame", "The time between two pictures in this window, while it plays");
    private final Label awake = figure("awake", "Dynamic bodies that are not asleep");
    private final Label contacts = figure("contacts", "Pairs of colliders that touch");
    private final Label memory = figure("memory", "");
    private final PauseTransition pause = new PauseTransition(Duration.millis(200));

    private long lastPulse;
    private double frameMillis = Double.NaN;

    Statistics(Playback playback) {
        this.playback = playback;
        setId("statistics");
        setMinWidth(0);
        setPrefWidth(0);
        pause.setOnFinished(event -> refresh());
        // Playing a transition that is under way does nothing, so many frames make one refresh.
        playback.timeline().momentProperty().subscribe(pause::play);
        AnimationTimer pulses = new AnimationTimer() {
            @Override
            public void handle(long unused) {
                countPulse();
            }
        };
        playback.statusProperty().subscribe(status -> {
            lastPulse = 0;
            if (status == Playback.Status.RUNNING) {
                pulses.start();
            } else {
                pulses.stop();
            }
        });
        refresh();
    }

    /** It gets the room that the timeline's remark leaves, and shows as many whole figures as fit there. */
    @Override
    protected void layoutChildren() {
        double left = getWidth();
        for (Label figure : List.of(memory, contacts, awake, frame, step)) {
            double width = snapSizeX(figure.prefWidth(-1));
            left -= width;
            figure.setVisible(left >= 0);
            layoutInArea(figure, left, 0, width, getHeight(), 0, HPos.LEFT, VPos.CENTER);
            left -= getSpacing();
        }
    }

    private void countPulse() {
        long now = System.nanoTime();
        if (lastPulse != 0) {
            double millis = (now - lastPulse) * 1e-6;
            frameMillis = Double.isNaN(frameMillis) ? millis : frameMillis + SMOOTHING * (millis - frameMillis);
        }
        lastPulse = now;
    }

    private void refresh() {
        Timeline timeline = playback.timeline();
        Optional<Moment> shown = timeline.momentProperty().get();
        setVisible(shown.isPresent());
        setManaged(shown.isPresent());
        shown.ifPresent(moment -> {
            Recording run = timeline.recordingProperty().get().orElseThrow();
            step.setText("Step "
                    + millis(LongStream.range(0, Math.min(STEPS_AVERAGED, moment.step()))
                            .mapToDouble(back -> run.at(moment.step() - back).stepNanos() * 1e-6)
                            .average()
                            .orElse(Double.NaN)));
            frame.setText("Frame " + millis(frameMillis));
            awake.setText(String.format(Locale.ROOT, "%,d awake", moment.frame().awakeBodies()));
            int touching = moment.frame().contactCount();
            contacts.setText(String.format(Locale.ROOT, "%,d contact%s", touching, touching == 1 ? "" : "s"));
            memory.setText(String.format(
                    Locale.ROOT,
                    "%.0f MB%s",
                    Math.ceil(timeline.bytesProperty().get() / MEBIBYTE),
                    run.stride() > 1 ? ", thinned" : ""));
            memory.getTooltip()
                    .setText(String.format(
                            Locale.ROOT,
                            "The memory that the recording holds, of at most %.0f MB.%s",
                            Recorder.BUDGET / MEBIBYTE,
                            run.stride() > 1 ? " Of its earlier part, one step in " + run.stride() + " is kept." : ""));
        });
    }

    private static String millis(double time) {
        return Double.isNaN(time) ? "–" : String.format(Locale.ROOT, time < 9.95 ? "%.1f ms" : "%.0f ms", time);
    }

    private Label figure(String name, String meaning) {
        Label label = new Label();
        label.setId("statistic-" + name);
        label.setTooltip(new Tooltip(meaning));
        getChildren().add(label);
        return label;
    }
}
