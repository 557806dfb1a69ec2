package dev.ballast.editor.timeline;

import dev.ballast.editor.play.Timeline;
import dev.ballast.recording.Fork;
import dev.ballast.recording.Mark;
import dev.ballast.recording.Recording;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/** Words what the timeline has to say. */
final class Remarks {
    private Remarks() {}

    /** Returns the one most useful thing to say at the moment that is shown. */
    static String of(Timeline timeline, List<Mark> marksHere) {
        Optional<Recording> run = timeline.recordingProperty().get();
        if (run.isEmpty()) {
            return "Play is recorded here. Drag back to any moment, change something, and play on.";
        }
        if (timeline.replayProperty().get().isPresent()) {
            return "Replaying, to resume exactly…";
        }
        boolean approximate = timeline.forkProperty()
                .get()
                .filter(fork -> fork.standing() == Fork.Standing.APPROXIMATE)
                .isPresent();
        if (!marksHere.isEmpty() && (timeline.isScrubbed() || !approximate)) {
            return marksHere.stream().map(Mark::describe).collect(Collectors.joining(" · "));
        }
        if (timeline.isScrubbed()) {
            return "Play or edit to resume";
        }
        return timeline.forkProperty().get().map(fork -> of(fork, run.get())).orElse("");
    }

    static String of(Mark mark) {
        return seconds(mark.time()) + ": " + mark.describe();
    }

    static String seconds(double time) {
        return String.format(Locale.ROOT, "%.2f s", time);
    }

    private static String of(Fork fork, Recording run) {
        String resumed = "Resumed at " + seconds(fork.time());
        return switch (fork.standing()) {
            case EXACT ->
                resumed
                        + (run.latest().step() > fork.earlier().latest().step()
                                ? ": an exact repeat"
                                : ": exact so far");
            case CHANGED -> resumed + ", with changes";
            case APPROXIMATE -> resumed + ": only approximate";
        };
    }
}
