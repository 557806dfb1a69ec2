package dev.ballast.comparison.report;

import dev.ballast.comparison.Comparison;
import dev.ballast.comparison.EngineRun;
import dev.ballast.comparison.Rival;
import dev.ballast.comparison.When;
import dev.ballast.comparison.WorldComparison;
import dev.ballast.geometry.Dimension;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.BinaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3dc;

/** The figures of one world. */
final class WorldPlots {
    private static final int WIDE = 940;
    private static final int NARROW = 460;
    private static final double LEAST_METRES = 1e-4;

    private final Comparison comparison;
    private final WorldComparison world;
    private final List<Double> times;
    private final Scale time;

    WorldPlots(Comparison comparison, WorldComparison world) {
        this.comparison = comparison;
        this.world = world;
        times = world.times();
        time = Scale.linear(0, times.get(times.size() - 1), " s");
    }

    String divergence() {
        double tolerance = comparison.trial().tolerance().metres();
        double most = Stream.concat(
                        world.nudgeCurves().stream(), world.rivals().stream().map(Rival::curve))
                .flatMap(List::stream)
                .reduce(2 * tolerance, Math::max);
        Chart chart = new Chart(
                WIDE,
                290,
                time,
                Scale.decades(
                        Math.min(LEAST_METRES, tolerance),
                        most,
                        metres -> metres < 0.9
                                ? Figures.rounded(metres * 1000, 1) + " mm"
                                : Figures.rounded(metres, 1) + " m"));
        chart.band(times, nudges(Math::min), nudges(Math::max));
        chart.level(tolerance);
        world.rivals().forEach(rival -> chart.line(times, rival.curve(), rgbOf(rival.run())));
        world.rivals().stream()
                .flatMap(rival -> rival.first().stream())
                .min(Comparator.comparingLong(
                        body -> body.parting().orElseThrow().began().step()))
                .ifPresent(body -> {
                    When began = body.parting().orElseThrow().began();
                    chart.moment(began.seconds(), body.name() + " parts first, at step " + began.step());
                });
        String reference = world.reference().engine().displayName();
        return figure(
                "The furthest that any body is from its place on " + reference,
                keys(world.rivals().stream().map(Rival::run).toList())
                        + Markup.element("span", "key nudge", reference + ", nudged by 1 mm")
                        + Markup.element("span", "key limit", "Tolerance"),
                chart);
    }

    /** Returns the path and the height of each of the bodies that differ most. */
    String bodies() {
        StringBuilder figures = new StringBuilder("<div class=\"pairs\">");
        for (String id : world.reference().paths().keySet()) {
            String name = world.rivals().get(0).bodies().stream()
                    .filter(body -> body.id().equals(id))
                    .findFirst()
                    .orElseThrow()
                    .name();
            figures.append(path(id, name)).append(height(id, name));
        }
        return figures.append("</div>").toString();
    }

    String stepTimes() {
        DoubleSummaryStatistics range = world.runs().stream()
                .flatMap(run -> run.stepTimes().curve().stream())
                .mapToDouble(millis -> Math.max(0.001, millis))
                .summaryStatistics();
        Chart chart = new Chart(
                WIDE,
                200,
                time,
                Scale.decades(range.getMin(), range.getMax(), millis -> Figures.rounded(millis, 1) + " ms"));
        world.runs().forEach(run -> chart.line(times, run.stepTimes().curve(), rgbOf(run)));
        return figure("The time of a step in the " + world.dimension().label() + " world", keys(world.runs()), chart);
    }

    /** Seen from above, with X to the right, Z runs down the page. */
    private String path(String id, String name) {
        boolean flat = world.dimension() == Dimension.TWO_D;
        ToDoubleFunction<Vector3dc> upward = flat ? Vector3dc::y : point -> -point.z();
        Scale up = scaleOf(id, upward);
        Chart chart = Chart.map(
                NARROW,
                220,
                scaleOf(id, Vector3dc::x),
                flat
                        ? up
                        : new Scale(
                                up.low(), up.high(), false, value -> up.label().apply(-value)));
        for (EngineRun run : world.runs()) {
            List<Double> xs = valuesOf(run, id, Vector3dc::x);
            List<Double> ys = valuesOf(run, id, upward);
            chart.line(xs, ys, rgbOf(run));
            chart.dot(xs.get(xs.size() - 1), ys.get(ys.size() - 1), rgbOf(run));
        }
        return figure(name + (flat ? ": path" : ": path from above") + ", to the dot", "", chart);
    }

    private String height(String id, String name) {
        Chart chart = new Chart(NARROW, 220, time, scaleOf(id, Vector3dc::y));
        world.runs().forEach(run -> chart.line(times, valuesOf(run, id, Vector3dc::y), rgbOf(run)));
        return figure(name + ": height", keys(world.runs()), chart);
    }

    /** A scale no finer than the tolerance keeps a millimetre from looking like a gulf. */
    private Scale scaleOf(String id, ToDoubleFunction<Vector3dc> part) {
        return Scale.around(
                world.runs().stream()
                        .flatMap(run -> valuesOf(run, id, part).stream())
                        .mapToDouble(Double::doubleValue),
                Math.max(0.01, 4 * comparison.trial().tolerance().metres()),
                " m");
    }

    private static List<Double> valuesOf(EngineRun run, String id, ToDoubleFunction<Vector3dc> part) {
        return Objects.requireNonNull(run.paths().get(id)).stream()
                .map(part::applyAsDouble)
                .toList();
    }

    private List<Double> nudges(BinaryOperator<Double> pick) {
        return IntStream.range(0, times.size())
                .mapToObj(i -> world.nudgeCurves().stream()
                        .map(curve -> curve.get(i))
                        .reduce(pick)
                        .orElseThrow())
                .toList();
    }

    private String keys(List<EngineRun> runs) {
        return runs.stream()
                .map(run -> String.format(
                        Locale.ROOT,
                        "<span class=\"key\" style=\"--key:#%06x\">%s</span>",
                        rgbOf(run),
                        Markup.escape(run.engine().displayName())))
                .collect(Collectors.joining());
    }

    private int rgbOf(EngineRun run) {
        return EngineColors.rgbOf(run.engine(), comparison);
    }

    private static String figure(String caption, String keys, Chart chart) {
        return "<figure><figcaption>" + Markup.element("b", "", caption) + keys + "</figcaption>" + chart.svg(caption)
                + "</figure>\n";
    }
}
