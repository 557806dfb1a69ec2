package dev.ballast.editor.plot;

import dev.ballast.recording.Recording;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;

/** The series behind a plot's curves. They are read a little at a time, so that a long recording never holds up the window. */
final class Curves {
    private static final int MOMENTS_AT_A_TIME = 128;

    private record Key(String id, int run, Quantity quantity) {}

    private Map<Key, Series> series = new HashMap<>();

    /** Reads on while there is time, drops the series that a plot does not show, and tells whether all are whole. */
    boolean catchUp(Plot plot, BooleanSupplier hasTime) {
        Map<Key, Series> kept = new HashMap<>();
        Map<Series, Recording> behind = new LinkedHashMap<>();
        for (Quantity quantity : plot.shown()) {
            for (Line line : plot.linesOf(quantity)) {
                String id = line.id();
                Key key = new Key(id, line.run(), quantity);
                Series one = series.computeIfAbsent(key, unknown -> new Series(moment -> quantity.valueAt(moment, id)));
                kept.put(key, one);
                behind.put(one, line.recording());
            }
        }
        series = kept;
        do {
            behind.entrySet().removeIf(entry -> entry.getKey().follow(entry.getValue(), MOMENTS_AT_A_TIME));
        } while (!behind.isEmpty() && hasTime.getAsBoolean());
        return behind.isEmpty();
    }

    List<Series.Point> outline(Line line, Quantity quantity, Span span, int pixels) {
        Series one = series.get(new Key(line.id(), line.run(), quantity));
        return one == null ? List.of() : one.outline(span, pixels);
    }

    void clear() {
        series.clear();
    }
}
