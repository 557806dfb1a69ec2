package dev.ballast.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ballast.advice.internal.Checkup;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.scene.Problem;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "check", description = "Lists the problems of scenes, without running them.")
final class CheckCommand extends Subcommand {
    @Parameters(arity = "1..*", paramLabel = "SCENE", description = "Scene files.")
    private List<Path> files = new ArrayList<>();

    @Option(names = "--json", description = "Prints JSON.")
    private boolean json;

    /** An unreadable file does not keep the others from being checked. */
    @Override
    int run() {
        ObjectNode result = Json.object();
        ArrayNode found = result.putArray("problems");
        int status = ExitStatus.FINE;
        boolean anyRead = false;
        for (Path file : files) {
            try {
                status = Math.max(status, check(file, found));
                anyRead = true;
            } catch (IOException e) {
                status = Main.refuse(err(), e.getMessage());
            }
        }
        if (json && anyRead) {
            Json.print(result, out());
        }
        return status;
    }

    private int check(Path file, ArrayNode found) throws IOException {
        Blueprint blueprint = load(file);
        List<Problem> problems = Checkup.of(blueprint).problems();
        if (json) {
            problems.forEach(problem -> found.add(ProblemReport.json(problem).put("file", file.toString())));
        } else if (problems.isEmpty()) {
            out().println(file + ": no problems");
        } else {
            problems.forEach(problem -> out().println(ProblemReport.line(file, blueprint.scene(), problem)));
        }
        return ExitStatus.of(problems);
    }
}
