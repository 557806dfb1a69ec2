package dev.ballast.editor.plot;

import dev.ballast.recording.Moment;
import dev.ballast.recording.Recording;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The values of one curve, moment by moment. It reads only what a recording has gained since the last look. */
final class Series {
    /** A corner of a curve. One whose value is NaN is a gap. */
    record Point(double time, double value) {}

    /** The extremes of each block of this many values are kept, so that drawing need not visit them all. */
    private static final int BLOCK = 16;

    private final ToDoubleFunction<Moment> reading;
    private double[] times = new double[BLOCK];
    private double[] values = new double[BLOCK];
    private double[] lows = new double[1];
    private double[] highs = new double[1];
    private int size;

    /** The last moment but one that was read. The last is replaced by an edit, and any other change replaces this too. */
    private @Nullable Moment anchor;

    Series(ToDoubleFunction<Moment> reading) {
        this.reading = reading;
    }

    /** Reads up to this many more moments, and tells whether it has them all. After a rewind or a thinning it starts again. */
    boolean follow(Recording recording, int most) {
        List<Moment> moments = recording.moments();
        boolean goesOn = anchor != null && size <= moments.size() && moments.get(size - 2) == anchor;
        size = goesOn ? size - 1 : 0;
        int end = (int) Math.min(moments.size(), size + 1L + most);
        while (size < end) {
            Moment moment = moments.get(size);
            add(moment.time(), reading.applyAsDouble(moment));
        }
        anchor = size < 2 ? null : moments.get(size - 2);
        return size == moments.size();
    }

    /** Returns the curve within a span that is this many pixels wide. Each pixel keeps its extremes, so no spike is lost. */
    List<Point> outline(Span span, int pixels) {
        List<Point> points = new ArrayList<>();
        int start = firstFrom(span.from());
        if (start > 0 && start < size) {
            points.add(between(start - 1, span.from()));
        }
        for (int pixel = 1; pixel <= pixels && start < size; pixel++) {
            int end = firstFrom(span.at((double) pixel / pixels));
            if (end - start > 2) {
                addExtremes(start, end, points);
            } else {
                IntStream.range(start, end).mapToObj(this::pointAt).forEach(points::add);
            }
            start = end;
        }
        if (start < size) {
            points.add(start > 0 && times[start] > span.to() + 1e-9 ? between(start - 1, span.to()) : pointAt(start));
        }
        return points;
    }

    private void add(double time, double value) {
        if (size == times.length) {
            times = Arrays.copyOf(times, 2 * size);
            values = Arrays.copyOf(values, 2 * size);
            lows = Arrays.copyOf(lows, 2 * size / BLOCK);
            highs = Arrays.copyOf(highs, 2 * size / BLOCK);
        }
        times[size] = time;
        values[size++] = Double.isFinite(value) ? value : Double.NaN;
        if (size % BLOCK == 0) {
            DoubleSummaryStatistics block = Arrays.stream(values, size - BLOCK, size)
                    .filter(Double::isFinite)
                    .summaryStatistics();
            lows[size / BLOCK - 1] = block.getMin();
            highs[size / BLOCK - 1] = block.getMax();
        }
    }

    private void addExtremes(int start, int end, List<Point> points) {
        double low = Double.POSITIVE_INFINITY;
        double high = Double.NEGATIVE_INFINITY;
        int i = start;
        while (i < end) {
            if (i % BLOCK == 0 && i + BLOCK <= end) {
                low = Math.min(low, lows[i / BLOCK]);
                high = Math.max(high, highs[i / BLOCK]);
                i += BLOCK;
            } else {
                // A gap fails both comparisons.
                low = values[i] < low ? values[i] : low;
                high = values[i] > high ? values[i] : high;
                i++;
            }
        }
        if (low > high) {
            points.add(new Point(times[start], Double.NaN));
        } else {
            boolean falls = values[start] > values[end - 1];
            points.add(new Point(times[start], falls ? high : low));
            points.add(new Point(times[end - 1], falls ? low : high));
        }
    }

    private Point pointAt(int index) {
        return new Point(times[index], values[index]);
    }

    /** Returns where the curve crosses a time on its way from one value to the next. */
    private Point between(int index, double time) {
        double share = new Span(times[index], times[index + 1]).shareOf(time);
        return new Point(time, values[index] + share * (values[index + 1] - values[index]));
    }

    private int firstFrom(double time) {
        int found = Arrays.binarySearch(times, 0, size, time);
        return found >= 0 ? found : -found - 1;
    }
}
