package dev.ballast.comparison.report;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;

/** An axis of a plot: its range, its ticks and their labels. */
record Scale(double low, double high, boolean logarithmic, DoubleFunction<String> label) {
    private static final int MOST_TICKS = 6;

    /** Returns a linear scale around some values, which spans at least so much. */
    static Scale around(DoubleStream values, double leastSpan, String unit) {
        DoubleSummaryStatistics range = values.filter(Double::isFinite).summaryStatistics();
        double middle = range.getCount() == 0 ? 0 : (range.getMin() + range.getMax()) / 2;
        double half = Math.max(leastSpan, 1.1 * (range.getMax() - range.getMin())) / 2;
        return linear(middle - half, middle + half, unit);
    }

    static Scale linear(double low, double high, String unit) {
        return new Scale(low, high, false, value -> Figures.rounded(value, 7) + unit);
    }

    /** Returns a scale of whole powers of ten. What lies below it is drawn at its foot. */
    static Scale decades(double least, double most, DoubleFunction<String> label) {
        double low = Math.floor(Math.log10(least));
        return new Scale(Math.pow(10, low), Math.pow(10, Math.max(low + 1, Math.ceil(Math.log10(most)))), true, label);
    }

    double span() {
        return high - low;
    }

    Scale widenedTo(double span) {
        double more = Math.max(0, span - span()) / 2;
        return new Scale(low - more, high + more, logarithmic, label);
    }

    /** Returns how far along the axis a value lies, from 0 to 1. */
    double shareOf(double value) {
        return logarithmic ? Math.log(Math.max(low, value) / low) / Math.log(high / low) : (value - low) / span();
    }

    List<Double> ticks() {
        if (logarithmic) {
            long decades = Math.round(Math.log10(high / low));
            long every = decades / (MOST_TICKS + 2) + 1;
            return LongStream.rangeClosed(0, decades / every)
                    .mapToObj(i -> low * Math.pow(10, (double) (i * every)))
                    .toList();
        }
        double power = Math.pow(10, Math.floor(Math.log10(span() / MOST_TICKS)));
        double step = DoubleStream.of(1, 2, 5)
                .map(factor -> factor * power)
                .filter(size -> span() / size <= MOST_TICKS)
                .findFirst()
                .orElse(10 * power);
        return LongStream.rangeClosed((long) Math.ceil(low / step - 1e-6), (long) Math.floor(high / step + 1e-6))
                .mapToObj(i -> i * step)
                .toList();
    }
}
