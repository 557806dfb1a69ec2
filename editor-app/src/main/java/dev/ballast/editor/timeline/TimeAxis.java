package dev.ballast.editor.timeline;

import dev.ballast.scene.Data;
import java.util.List;
import java.util.Locale;
import java.util.stream.LongStream;

/** The stretch of time that the track shows, in seconds. */
record TimeAxis(double start, double span) {
    private static final List<Double> ROUND_SECONDS =
            List.of(0.05, 0.1, 0.25, 0.5, 1.0, 2.0, 5.0, 10.0, 15.0, 30.0, 60.0, 120.0, 300.0, 600.0, 1800.0, 3600.0);
    private static final double SHORTEST_WHOLE = 5;
    private static final double SHORTEST = 0.5;

    /** Shows a whole run. It grows in leaps, so that what is on it stands still most of the time. */
    static TimeAxis whole(double end) {
        double span = SHORTEST_WHOLE;
        while (span < end - 1e-6) {
            span *= 2;
        }
        return new TimeAxis(0, span);
    }

    double end() {
        return start + span;
    }

    double shareAt(double time) {
        return (time - start) / span;
    }

    double timeAt(double share) {
        return start + share * span;
    }

    /** Returns a closer or wider view within another, in which one share of the width keeps its time. */
    TimeAxis zoomed(double factor, double share, TimeAxis all) {
        double wanted = Math.min(all.span, Math.max(SHORTEST, span / factor));
        return new TimeAxis(Math.max(0, Math.min(all.end() - wanted, timeAt(share) - share * wanted)), wanted);
    }

    /** Turns the page if a time has left it. */
    TimeAxis showing(double time) {
        return time >= start && time <= end() ? this : new TimeAxis(Math.max(0, time - span / 2), span);
    }

    /** Returns at most about this many round times. */
    List<Double> ticks(double most) {
        double every = ROUND_SECONDS.stream()
                .filter(seconds -> span / seconds <= most)
                .findFirst()
                .orElse(span);
        return LongStream.rangeClosed((long) Math.ceil(start / every), (long) (end() / every))
                .mapToObj(i -> Math.round(i * every * 100) / 100.0)
                .toList();
    }

    static String label(double seconds) {
        return seconds < 60 || seconds % 1 != 0
                ? Data.format(seconds) + " s"
                : String.format(Locale.ROOT, "%d:%02d", (long) seconds / 60, (long) seconds % 60);
    }
}
