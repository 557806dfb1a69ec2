package dev.ballast.cli;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.comparison.Comparison;
import dev.ballast.comparison.Outcome;
import dev.ballast.comparison.Tolerance;
import dev.ballast.comparison.Trial;
import dev.ballast.comparison.report.HtmlReport;
import dev.ballast.comparison.report.Summary;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "compare", description = "Runs a scene on every engine, and tells real differences from chaos.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class CompareCommand extends Subcommand {
    @Parameters(paramLabel = "SCENE", description = "A scene file.")
    private Path file;

    @Option(names = "--seconds", paramLabel = "S", description = "How long to run. Default: 10.")
    private @Nullable Double seconds;

    @Option(names = "--steps", paramLabel = "N", description = "How many steps to run, in place of --seconds.")
    private @Nullable Integer steps;

    @Option(
            names = "--tolerance",
            paramLabel = "METRES",
            description = "How far apart a body may be. Default: ${DEFAULT-VALUE}.")
    private double metres = Tolerance.DEFAULT.metres();

    @Option(
            names = "--turn-tolerance",
            paramLabel = "DEGREES",
            description = "How differently it may be turned. Default: ${DEFAULT-VALUE}.")
    private double degrees = Tolerance.DEFAULT.degrees();

    @Option(
            names = "--backends",
            paramLabel = "ID",
            split = ",",
            description = "The engines to hold against the project's. Default: all.")
    private List<String> backends = new ArrayList<>();

    @Option(names = "--allow-chaos", description = "Exits with 0 where the engines differ only as chaos does.")
    private boolean allowChaos;

    @Option(names = "--json", description = "Prints JSON, with every body and event.")
    private boolean json;

    @Option(names = "--report", paramLabel = "FILE.html", description = "Also writes a page with plots.")
    private @Nullable Path page;

    @Override
    int run() throws IOException, InterruptedException {
        if (page != null && !endsWith(page, ".html") && !endsWith(page, ".htm")) {
            throw wrongUsage("The report is a web page, so " + page + " must end in .html.");
        }
        Blueprint blueprint = load(file);
        blueprint.project().backends().failures().forEach(err()::println);
        Trial trial = trialOf(blueprint);
        if (page != null) {
            createFolderOf(page);
        }
        Comparison comparison = Comparison.of(trial, new ProgressLines(err()));
        if (json) {
            Json.print(ComparisonJson.of(comparison), out());
        } else {
            ComparisonText.print(comparison, out());
        }
        if (page != null) {
            HtmlReport.write(page, comparison, String.valueOf(file.getFileName()));
            err().println("Wrote " + page);
        }
        return statusOf(comparison, reportProblems(file, blueprint));
    }

    private int statusOf(Comparison comparison, int ofTheScene) {
        if (!comparison.failures().isEmpty()) {
            return Main.refuse(err(), String.join(" ", comparison.failures()));
        }
        if (ofTheScene != ExitStatus.FINE) {
            return ofTheScene;
        }
        if (comparison.outcome().isEmpty() && !comparison.worlds().isEmpty()) {
            return Main.refuse(
                    err(),
                    "Nothing was compared. "
                            + String.join(" ", Summary.of(comparison).paragraphs()));
        }
        boolean excused = allowChaos && comparison.outcome().equals(Optional.of(Outcome.CHAOTIC));
        return comparison.firstDivergence().isEmpty() || excused ? ExitStatus.FINE : ExitStatus.ENGINES_DIFFER;
    }

    private Trial trialOf(Blueprint blueprint) {
        if (seconds != null && steps != null) {
            throw wrongUsage("Give --seconds or --steps, not both.");
        }
        if (seconds != null && !(seconds > 0)) {
            throw wrongUsage("--seconds must be above 0.");
        }
        long count = steps != null
                ? steps
                : Trial.stepsIn(Objects.requireNonNullElse(seconds, Trial.DEFAULT_SECONDS), blueprint);
        Set<String> engines = backends.stream()
                .map(typed -> installed(
                        typed, "backend", blueprint.project().backends().all()))
                .collect(Collectors.toSet());
        Trial trial;
        try {
            trial = new Trial(
                    blueprint,
                    List.of(),
                    (int) Math.min(count, Integer.MAX_VALUE),
                    new Tolerance(metres, degrees),
                    engines);
        } catch (IllegalArgumentException e) {
            throw wrongUsage(String.valueOf(e.getMessage()));
        }
        if (!engines.isEmpty() && trial.worlds().isEmpty()) {
            throw wrongUsage(
                    "No body of this scene moves in a world that " + String.join(" or ", backends) + " can run.");
        }
        return trial;
    }
}
