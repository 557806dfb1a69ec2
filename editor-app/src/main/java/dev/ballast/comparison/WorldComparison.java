package dev.ballast.comparison;

import dev.ballast.geometry.Dimension;
import java.util.List;
import java.util.stream.Stream;

/**
 * The engines of one world.
 *
 * @param reference the project's engine; the next one, if that failed
 * @param times the times at which curves and paths have a value, in seconds
 * @param nudgeCurves for each nudged run of the reference, what {@link Rival#curve} is for another engine
 */
public record WorldComparison(
        Dimension dimension,
        EngineRun reference,
        List<Rival> rivals,
        List<Double> times,
        List<List<Double>> nudgeCurves) {
    /** Returns the reference, and then the others. */
    public List<EngineRun> runs() {
        return Stream.concat(Stream.of(reference), rivals.stream().map(Rival::run))
                .toList();
    }
}
