package dev.ballast.benchmarks;

import dev.ballast.backend.Backend;
import dev.ballast.editor.document.Document;
import dev.ballast.editor.files.Samples;
import dev.ballast.editor.workspace.Workspace;
import dev.ballast.file.SceneFile;
import dev.ballast.geometry.Dimension;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.project.Project;
import dev.ballast.simulation.Frame;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.management.JMException;
import javax.management.ObjectName;

/** What is left after many cycles of opening a sample, playing it, switching both engines and stopping. */
final class Cycling {
    private static final int WARMING_CYCLES = 100;
    /** Enough for fixed solids to be drawn in batches, and for Bullet to be freed aside. */
    private static final int LARGE = 2400;

    private static final int CYCLES = 200;

    /** A weak map lets go of a value only when it is next used after a collection, and that value may be a key in another. */
    private static final int TIDYING_CYCLES = 15;

    private static final int STEPS = 5;
    private static final List<String> SAMPLES = List.of("playground", "two-worlds", "ragdolls", "joints-2d", "large");

    private record Held(double heap, double resident, long threads) {}

    private Cycling() {}

    static void run(List<Backend> unused, int shrink, PrintStream out) throws IOException {
        Table table = new Table(out, "Cycles", "Heap, MB", "Resident beyond the heap, MB", "Threads");
        Samples samples = new Samples(
                Path.of("scenes").toAbsolutePath(),
                Path.of("benchmarks/target/samples").toAbsolutePath());
        samples.copyOf(samples.originalOf(SAMPLES.get(0)));
        SceneFile.write(
                samples.copy().resolve("large" + SceneFile.ENDING),
                Levels.mixed(LARGE),
                Project.defaults().components());
        List<Held> readings = new ArrayList<>();
        try (RealEditor editor = RealEditor.open()) {
            for (int cycle = -WARMING_CYCLES; cycle <= CYCLES; cycle++) {
                goThrough(
                        editor,
                        samples.copy().resolve(SAMPLES.get(Math.floorMod(cycle, SAMPLES.size())) + SceneFile.ENDING));
                if (Math.floorMod(-cycle, CYCLES / 2) <= TIDYING_CYCLES) {
                    System.gc();
                }
                if (cycle >= 0 && cycle % (CYCLES / 2) == 0) {
                    // JavaFX frees what a collection has found in the pulses that follow.
                    Fx.animate(10, () -> editor.viewport.requestLayout());
                    Held now = new Held(
                            Lap.heapBytes() / 1048576.0,
                            residentMegabytes() - Runtime.getRuntime().totalMemory() / 1048576.0,
                            threads());
                    table.row(String.valueOf(cycle), "%.1f | %.0f | %d", now.heap(), now.resident(), now.threads());
                    readings.add(now);
                }
            }
        }
        Held first = readings.get(0);
        Held last = readings.get(readings.size() - 1);
        Table.check(
                last.heap() < 1.1 * first.heap()
                        && !(last.resident() > 1.1 * first.resident())
                        && last.threads() <= first.threads() + 2,
                "Something has grown by a tenth, or by more than two threads.");
    }

    private static void goThrough(RealEditor editor, Path scene) {
        Workspace workspace = editor.workspace;
        Document document = workspace.document();
        Fx.run(() -> editor.window.files().open(scene));
        Fx.await(() -> document.file().equals(Optional.of(scene)) && workspace.areProblemsCurrent());
        Fx.run(() -> workspace.playback().step(STEPS));
        Fx.await(() -> editor.shownStep() == STEPS);
        Fx.run(() -> {
            document.setProject(document.project()
                    .withSettings(document.project()
                            .settings()
                            .with(PhysicsSettings.BACKEND_3D, "bullet")
                            .with(PhysicsSettings.BACKEND_2D, "dyn4j")));
            workspace.playback().step(STEPS);
        });
        Fx.await(() -> editor.shownStep() == 2 * STEPS && editor.viewport.isCurrent());
        Frame last = Fx.get(() -> workspace.playback().frameProperty().get().orElseThrow());
        Table.check(
                last.backend(Dimension.THREE_D).orElseThrow().id().equals("bullet"), "The engine was not switched.");
        Fx.run(workspace.playback()::stop);
    }

    /** The whole heap is resident from the start. Only Linux tells this. */
    private static double residentMegabytes() throws IOException {
        try {
            // The C library keeps what was freed until it is asked for it.
            ManagementFactory.getPlatformMBeanServer()
                    .invoke(
                            new ObjectName("com.sun.management:type=DiagnosticCommand"),
                            "systemTrimNativeHeap",
                            null,
                            null);
        } catch (JMException notOnThisSystem) {
            return Double.NaN;
        }
        return statusOfTheProcess("VmRSS").map(kilobytes -> kilobytes / 1024.0).orElse(Double.NaN);
    }

    private static long threads() throws IOException {
        return statusOfTheProcess("Threads").orElse((long) Thread.activeCount());
    }

    private static Optional<Long> statusOfTheProcess(String key) throws IOException {
        Path status = Path.of("/proc/self/status");
        return (Files.exists(status) ? Files.readAllLines(status) : List.<String>of())
                .stream()
                        .filter(line -> line.startsWith(key + ":"))
                        .map(line -> Long.valueOf(line.replaceAll("\\D", "")))
                        .findFirst();
    }
}
