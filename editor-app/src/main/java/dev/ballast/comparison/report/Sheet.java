package dev.ballast.comparison.report;

import dev.ballast.backend.BackendManifest;
import dev.ballast.comparison.BodyDifference;
import dev.ballast.comparison.Comparison;
import dev.ballast.comparison.EventDifference;
import dev.ballast.comparison.Outcome;
import dev.ballast.comparison.Rival;
import dev.ballast.comparison.WorldComparison;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.IntStream;

/**
 * One table of a report, as text.
 *
 * @param whenEmpty what to say in place of a table with no rows
 */
public record Sheet(String title, List<Column> columns, List<Row> rows, String whenEmpty) {
    /** A heading, and whether numbers stand under it. */
    public record Column(String heading, boolean numeric) {}

    /** A line, with the entities and the step that it is about. */
    public record Row(List<String> cells, List<String> entities, OptionalLong step, Optional<Outcome> outcome) {}

    /** The heading of the column that gives a row's outcome. */
    public static final String VERDICT = "Verdict";

    /** Returns the bodies, the events, the limits and the step times. */
    public static List<Sheet> of(Comparison comparison) {
        return List.of(bodies(comparison), events(comparison), limits(comparison), stepTimes(comparison));
    }

    /** Returns so many rows, in their order. Chaos moves bodies furthest, so real differences have the first claim. */
    public List<Row> foremost(int most) {
        return IntStream.range(0, rows.size())
                .boxed()
                .sorted(Comparator.comparing(
                        index -> rows.get(index).outcome().orElse(Outcome.AGREES), Comparator.reverseOrder()))
                .limit(most)
                .sorted()
                .map(rows::get)
                .toList();
    }

    /** Returns it without the rows that agree or are chaotic. */
    public Sheet realOnly() {
        List<Row> real = rows.stream()
                .filter(row -> row.outcome().orElse(Outcome.DIFFERS) == Outcome.DIFFERS)
                .toList();
        return new Sheet(title, columns, real, rows.isEmpty() ? whenEmpty : "None of these is a real difference.");
    }

    private static Sheet bodies(Comparison comparison) {
        boolean several = comparison.rivals().size() > 1;
        List<Row> rows = comparison.rivals().stream()
                .flatMap(rival -> rival.bodies().stream().map(body -> Map.entry(rival, body)))
                .sorted(Comparator.comparingDouble(
                        entry -> -entry.getValue().atEnd().metres()))
                .map(entry -> rowOf(
                        entry.getValue(), entry.getKey(), comparison.trial().steps()))
                .toList();
        Sheet sheet = new Sheet(
                "Bodies",
                List.of(
                        text("Body"),
                        text("Engine"),
                        text(VERDICT),
                        number("From step"),
                        number("Ends apart"),
                        number("Turned"),
                        number("At most"),
                        number("By a nudge")),
                rows,
                "No bodies were compared.");
        return several ? sheet : sheet.without(sheet.columns.indexOf(text("Engine")));
    }

    private Sheet without(int column) {
        return new Sheet(
                title,
                without(column, columns),
                rows.stream()
                        .map(row -> new Row(without(column, row.cells()), row.entities(), row.step(), row.outcome()))
                        .toList(),
                whenEmpty);
    }

    private static <T> List<T> without(int index, List<T> all) {
        return IntStream.range(0, all.size())
                .filter(i -> i != index)
                .mapToObj(all::get)
                .toList();
    }

    private static Row rowOf(BodyDifference body, Rival rival, long lastStep) {
        Optional<Long> began = body.parting().map(parting -> parting.began().step());
        return new Row(
                List.of(
                        body.name(),
                        rival.engine().displayName(),
                        wordFor(body.outcome()),
                        began.map(String::valueOf).orElse("–"),
                        Figures.distance(body.atEnd().metres()),
                        Figures.angle(body.atEnd().degrees()),
                        Figures.distance(body.atMost().metres()),
                        Figures.distance(body.byNudge().metres())),
                List.of(body.id()),
                OptionalLong.of(began.orElse(lastStep)),
                Optional.of(body.outcome()));
    }

    private static Sheet events(Comparison comparison) {
        List<Row> rows = comparison.worlds().stream()
                .flatMap(world -> world.rivals().stream()
                        .flatMap(rival -> rival.events().stream()
                                .map(event -> Map.entry(event.decides(), rowOf(event, rival, world)))))
                .sorted(Comparator.comparing(entry -> !entry.getKey()))
                .map(Map.Entry::getValue)
                .toList();
        return new Sheet(
                "Events",
                List.of(text("Event"), text("Only on"), text(VERDICT), number("Step"), text("The other engine")),
                rows,
                "No trigger, broken joint or hit came on one engine only.");
    }

    private static Row rowOf(EventDifference event, Rival rival, WorldComparison world) {
        BackendManifest other = event.engine().id().equals(rival.engine().id())
                ? world.reference().engine()
                : rival.engine();
        return new Row(
                List.of(
                        Summary.describe(event),
                        event.engine().displayName(),
                        wordFor(event.outcome()),
                        String.valueOf(event.when().step()),
                        event.elsewhen().map(when -> "step " + when.step()).orElse("never") + " on "
                                + other.displayName()),
                event.entities(),
                OptionalLong.of(event.when().step()),
                Optional.of(event.outcome()));
    }

    private static Sheet limits(Comparison comparison) {
        Scene scene = comparison.trial().start().scene();
        List<Row> rows = comparison.worlds().stream()
                .flatMap(world -> world.runs().stream())
                .flatMap(run -> run.limits().stream()
                        .map(limit -> plain(
                                limit.entity().stream().toList(),
                                run.engine().displayName(),
                                limit.entity()
                                        .map(id -> scene.find(id)
                                                .map(Entity::displayName)
                                                .orElse(id))
                                        .orElse("–"),
                                limit.message())))
                .toList();
        return new Sheet(
                "Settings",
                List.of(text("Engine"), text("Entity"), text("What it cannot honour")),
                rows,
                "Every engine honours every setting of this scene.");
    }

    private static Sheet stepTimes(Comparison comparison) {
        List<Row> rows = comparison.worlds().stream()
                .flatMap(world -> world.runs().stream()
                        .map(run -> plain(
                                List.of(),
                                run.engine().toString(),
                                world.dimension().label(),
                                Figures.millis(run.stepTimes().median()),
                                Figures.millis(run.stepTimes().mean()),
                                Figures.millis(run.stepTimes().slow()),
                                run == world.reference()
                                        ? "reference"
                                        : Figures.rounded(
                                                        run.stepTimes().median()
                                                                / Math.max(
                                                                        1e-6,
                                                                        world.reference()
                                                                                .stepTimes()
                                                                                .median()),
                                                        2)
                                                + "×")))
                .toList();
        return new Sheet(
                "Step times",
                List.of(
                        text("Engine"),
                        text("World"),
                        number("Median"),
                        number("Mean"),
                        number("95% within"),
                        number("Relative median")),
                rows,
                "No engine ran.");
    }

    private static String wordFor(Outcome outcome) {
        return switch (outcome) {
            case AGREES -> "agrees";
            case CHAOTIC -> "chaotic";
            case DIFFERS -> "differs";
        };
    }

    private static Row plain(List<String> entities, String... cells) {
        return new Row(List.of(cells), entities, OptionalLong.empty(), Optional.empty());
    }

    private static Column text(String heading) {
        return new Column(heading, false);
    }

    private static Column number(String heading) {
        return new Column(heading, true);
    }
}
