package dev.ballast.blueprint;

import dev.ballast.backend.Backend;
import dev.ballast.backend.BackendManifest;
import dev.ballast.geometry.Dimension;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.project.Project;
import dev.ballast.scene.Component;
import dev.ballast.scene.Data;
import dev.ballast.scene.Fix;
import dev.ballast.scene.Names;
import dev.ballast.scene.Problem;
import dev.ballast.scene.Property;
import dev.ballast.scene.Scene;
import java.util.ArrayList;
import java.util.List;

/** Finds the problems that belong to no entity: those of the project's settings and of the scene's top level. */
final class SettingsCheck {
    private static final List<String> TOP_LEVEL_KEYS = List.of("format", "version", Scene.SETTINGS, "entities");

    private SettingsCheck() {}

    static List<Problem> problemsOf(Project project, Scene scene) {
        List<Problem> problems = new ArrayList<>();
        checkValues(project.settings().values(), " It is in project.toml.", problems);
        checkValues(scene.settings(), " It is in the scene's \"settings\".", problems);
        problems.addAll(project.settings().overriddenBy(scene).layers().problems());
        project.backends().failures().forEach(failure -> problems.add(Problem.warning(failure)));
        for (String key : scene.extras().keySet()) {
            if (!key.startsWith("$")) {
                problems.add(Problem.warning("The scene's key " + Data.describe(key)
                        + " is unknown and has no effect. The nearest known key is \""
                        + Names.nearest(key, TOP_LEVEL_KEYS).orElseThrow() + "\"."));
            }
        }
        for (Dimension dimension : Dimension.values()) {
            String wanted = project.settings().overriddenBy(scene).get(PhysicsSettings.backend(dimension));
            project.backends()
                    .choose(dimension, wanted)
                    .map(Backend::manifest)
                    .filter(used -> !wanted.isEmpty() && !used.id().equalsIgnoreCase(wanted))
                    .ifPresent(used -> problems.add(notInstalled(wanted, used, scene)));
        }
        return problems;
    }

    private static Problem notInstalled(String wanted, BackendManifest used, Scene scene) {
        Problem problem = Problem.warning("The " + used.dimension().label() + " engine " + Data.describe(wanted)
                + " is not installed, so " + used.displayName() + " runs in its place. Install it, or choose another.");
        Property<String> key = PhysicsSettings.backend(used.dimension());
        return scene.settings().isSet(key)
                ? problem.withFix(Fix.of(
                        "Use the project's engine",
                        old -> old.withSettings(old.settings().without(key.key()))))
                : problem;
    }

    private static void checkValues(Component values, String where, List<Problem> into) {
        for (Problem problem : PhysicsSettings.KEYS.check(values, Dimension.THREE_D)) {
            into.add(
                    problem.isError()
                            ? Problem.error(problem.message() + where)
                            : Problem.warning(problem.message() + where));
        }
    }
}
