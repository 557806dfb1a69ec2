package dev.ballast.benchmarks;

import dev.ballast.backend.Backend;
import dev.ballast.backend.Backends;
import dev.ballast.geometry.Dimension;
import dev.ballast.project.PhysicsSettings;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.joml.Vector3dc;

/** Rapier in a process of Node, which steps when it is told to through a pipe. */
final class Rapier implements Runner {
    /** Where benchmarks/run has installed it, beside its script. */
    static final Path FOLDER = Path.of("benchmarks/target/rapier");

    private final Process node;
    private final PrintWriter requests;
    private final BufferedReader answers;

    private Rapier(Dimension world, Layout layout) throws IOException {
        node = new ProcessBuilder("node", FOLDER.resolve("pile.mjs").toString(), world.key())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        requests = new PrintWriter(node.outputWriter(StandardCharsets.UTF_8), true);
        answers = node.inputReader(StandardCharsets.UTF_8);
        for (Block block : layout.blocks()) {
            Vector3dc at = block.position();
            Vector3dc size = block.size();
            ask("add " + List.of(block.moves() ? 1 : 0, at.x(), at.y(), at.z(), size.x(), size.y(), size.z()));
        }
    }

    /** Races the pile on each default backend, with all the threads that it takes, against Rapier. */
    static void run(List<Backend> backends, int shrink, PrintStream out) throws IOException {
        if (!Files.isDirectory(FOLDER.resolve("node_modules"))) {
            out.println("\nRapier is left out, as it needs Node and npm.");
            return;
        }
        Table table = new Table(
                out, "Beside Rapier", "Rapier, ms", "Ballast, ms", "Ratio", "Height, Rapier", "Height, Ballast");
        for (Backend backend : backends) {
            Dimension world = backend.manifest().dimension();
            if (backend.manifest()
                    .id()
                    .equals(Backends.installed()
                            .choose(world, PhysicsSettings.DEFAULTS.get(PhysicsSettings.backend(world)))
                            .orElseThrow()
                            .manifest()
                            .id())) {
                Layout pile = Layouts.pile(world, Piles.BOXES / shrink);
                try (Runner rapier = new Rapier(world, pile);
                        Runner ballast = new ThroughBallast(
                                backend, pile, Runtime.getRuntime().availableProcessors())) {
                    List<Lap> laps = Race.run(Piles.STEPS, rapier, ballast);
                    table.row(
                            backend.manifest().displayName(),
                            "%.1f | %.1f | %.2f | %.2f | %.2f",
                            laps.get(0).meanMillis(),
                            laps.get(1).meanMillis(),
                            laps.get(1).meanMillis() / laps.get(0).meanMillis(),
                            rapier.meanHeight(),
                            ballast.meanHeight());
                    ballast.checkSameHeightAs(rapier);
                }
            }
        }
    }

    @Override
    public void step() {
        ask("step");
    }

    @Override
    public double meanHeight() {
        return Double.parseDouble(ask("height"));
    }

    @Override
    public int awakeBodies() {
        return Integer.parseInt(ask("awake"));
    }

    @Override
    public void close() {
        node.destroy();
    }

    private String ask(String request) {
        requests.println(request);
        try {
            return Objects.requireNonNull(answers.readLine(), "Node has ended.");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
