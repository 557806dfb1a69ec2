package dev.ballast.editor.plot;

import java.math.BigDecimal;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Round marks along an axis, 1, 2 or 5 times a power of ten apart. */
record Ticks(Span span, BigDecimal step) {
    /** A curve that varies by less than this share of its size is level, and what varies is rounding. */
    private static final double LEAST_SHARE = 0.01;

    private static final double LEAST_LENGTH = 0.01;

    /** Marks a span with at most about this many steps. */
    static Ticks within(Span span, int most) {
        double least = span.length() / Math.max(1, most);
        int power = (int) Math.floor(Math.log10(least));
        return new Ticks(
                span,
                IntStream.of(1, 2, 5, 10)
                        .mapToObj(digit -> BigDecimal.valueOf(digit)
                                .scaleByPowerOfTen(power)
                                .stripTrailingZeros())
                        .filter(step -> step.doubleValue() >= least * (1 - 1e-9))
                        .findFirst()
                        .orElseThrow());
    }

    /** Marks a span that holds these values, and starts and ends on a mark. */
    static Ticks around(double low, double high, int most) {
        double lack = Math.max(0, Math.max(LEAST_LENGTH, LEAST_SHARE * Math.max(-low, high)) - (high - low));
        double from = low >= 0 ? Math.max(0, low - lack / 2) : low - lack / 2;
        Span needed = new Span(from, from + high - low + lack);
        BigDecimal step = within(needed, most).step;
        double size = step.doubleValue();
        return new Ticks(
                new Span(Math.floor(needed.from() / size + 1e-3) * size, Math.ceil(needed.to() / size - 1e-3) * size),
                step);
    }

    List<BigDecimal> values() {
        double size = step.doubleValue();
        return LongStream.rangeClosed(
                        (long) Math.ceil(span.from() / size - 1e-6), (long) Math.floor(span.to() / size + 1e-6))
                .mapToObj(count -> step.multiply(BigDecimal.valueOf(count)))
                .toList();
    }
}
