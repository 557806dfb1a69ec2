package dev.ballast.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Problem;
import dev.ballast.scene.Scene;
import java.nio.file.Path;
import java.util.Locale;

/** How the commands print a problem. */
final class ProblemReport {
    private ProblemReport() {}

    static String line(Path file, Scene scene, Problem problem) {
        String entity = problem.entity().map(id -> nameOf(id, scene) + ": ").orElse("");
        return file + ": " + severity(problem) + ": " + entity + problem.message();
    }

    static ObjectNode json(Problem problem) {
        ObjectNode json = Json.object()
                .put("severity", severity(problem))
                .put("entity", problem.entity().orElse(null))
                .put("message", problem.message());
        if (!problem.others().isEmpty()) {
            problem.others().forEach(json.putArray("others")::add);
        }
        return json;
    }

    private static String nameOf(String id, Scene scene) {
        return scene.find(id)
                .map(Entity::displayName)
                .filter(name -> !name.equals(id))
                .map(name -> name + " (" + id + ")")
                .orElse(id);
    }

    private static String severity(Problem problem) {
        return problem.severity().name().toLowerCase(Locale.ROOT);
    }
}
