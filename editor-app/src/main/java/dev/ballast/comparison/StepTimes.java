package dev.ballast.comparison;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * How long an engine's steps took, in milliseconds, with the runtime's share.
 *
 * @param slow the time that 95 steps in 100 stayed within
 * @param curve the median at each of the world's {@linkplain WorldComparison#times times}
 */
public record StepTimes(double median, double mean, double slow, List<Double> curve) {
    static StepTimes of(double[] millis, Sampling sampling) {
        List<Double> curve = IntStream.range(0, sampling.count())
                .mapToObj(sample -> quantile(
                        Arrays.copyOfRange(
                                millis, sampling.stepOf(Math.max(0, sample - 1)), sampling.stepOf(Math.max(1, sample))),
                        0.5))
                .toList();
        return new StepTimes(
                quantile(millis, 0.5), Arrays.stream(millis).average().orElseThrow(), quantile(millis, 0.95), curve);
    }

    private static double quantile(double[] values, double share) {
        double[] sorted = values.clone();
        Arrays.sort(sorted);
        return sorted[(int) Math.round(share * (sorted.length - 1))];
    }
}
