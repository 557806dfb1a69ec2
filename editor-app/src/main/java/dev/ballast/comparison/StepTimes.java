package dev.ballast.comparison;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * How long an engine's steps took, in milliseconds, with the runtime's share.
 *
 * @param slow the time that 95 steps in 100 stayed within
 * @param curve the median around each of the world's {@linkplain WorldComparison#times times}
 */
public record StepTimes(double median, double mean, double slow, List<Double> curve) {
    /** One step's time says more about the machine than about the engine. */
    private static final int FEWEST_STEPS_EACH_WAY = 7;

    static StepTimes of(double[] millis, Sampling sampling) {
        int reach = Math.max(FEWEST_STEPS_EACH_WAY, sampling.stride() / 2);
        List<Double> curve = IntStream.range(0, sampling.count())
                .map(sampling::stepOf)
                .mapToObj(step -> quantile(
                        Arrays.copyOfRange(millis, Math.max(0, step - reach), Math.min(millis.length, step + reach)),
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
