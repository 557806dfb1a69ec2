package dev.ballast.cli;

import dev.ballast.backend.Backends;
import dev.ballast.geometry.Dimension;
import dev.ballast.mod.internal.PatchedScene;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.project.Project;
import dev.ballast.scene.Scene;
import dev.ballast.simulation.Event;
import dev.ballast.simulation.Input;
import dev.ballast.simulation.InputLog;
import dev.ballast.simulation.Simulation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "simulate", description = "Runs a scene with no window, and prints where everything ends up.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class SimulateCommand extends Subcommand {
    private static final Pattern SWITCH = Pattern.compile("(\\d{1,9}):(.+)");

    @Parameters(paramLabel = "SCENE", description = "A scene file.")
    private Path file;

    @Option(names = "--steps", paramLabel = "N", description = "How many steps to run. Default: ${DEFAULT-VALUE}.")
    private int steps = 600;

    @Option(
            names = "--backend-3d",
            paramLabel = "ID",
            description = "The 3D engine, whatever the project and the scene say.")
    private @Nullable String backend3d;

    @Option(
            names = "--backend-2d",
            paramLabel = "ID",
            description = "The 2D engine, whatever the project and the scene say.")
    private @Nullable String backend2d;

    @Option(
            names = "--switch",
            paramLabel = "STEP:ID",
            description = "Moves the world of ID's dimension to that engine after that step. May be repeated.")
    private List<String> switches = new ArrayList<>();

    @Option(names = "--json", description = "Prints JSON, with every event.")
    private boolean json;

    @Override
    int run() throws IOException {
        requireSteps(steps);
        PatchedScene read = read(file, projectOf(file));
        Project project = read.project();
        Scene scene = read.scene();
        scene = onBackend(scene, project, Dimension.THREE_D, backend3d);
        scene = onBackend(scene, project, Dimension.TWO_D, backend2d);
        InputLog inputs = switchesAsInputs(project.backends());

        try (Simulation simulation = Simulation.start(scene, project)) {
            List<Event> events = new ArrayList<>();
            simulation.onEvent(events::add);
            simulation.replay(inputs);
            for (int step = 0; step < steps; step++) {
                simulation.step();
            }
            RunReport report = new RunReport(simulation.frame(), simulation.hash(), events, simulation.problems());
            if (json) {
                Json.print(report.toJson(), out());
            } else {
                report.print(file, out());
            }
            return ExitStatus.of(report.problems());
        }
    }

    private Scene onBackend(Scene scene, Project project, Dimension dimension, @Nullable String typed) {
        if (typed == null) {
            return scene;
        }
        String id = installed(
                typed, dimension.label() + " backend", project.backends().in(dimension));
        return scene.withSettings(scene.settings().with(PhysicsSettings.backend(dimension), id));
    }

    private InputLog switchesAsInputs(Backends backends) {
        InputLog inputs = new InputLog();
        for (String text : switches) {
            Matcher parts = SWITCH.matcher(text);
            if (!parts.matches()) {
                throw wrongUsage("--switch takes a step and an engine, such as 120:bullet, not \"" + text + "\".");
            }
            int step = Integer.parseInt(parts.group(1));
            inputs.add(step, Input.backend(installed(parts.group(2), "backend", backends.all())));
            if (step > steps) {
                err().println("--switch " + text + " has no effect: the run ends after step " + steps + ".");
            }
        }
        return inputs;
    }
}
