package dev.ballast.benchmarks;

import dev.ballast.advice.internal.Checkup;
import dev.ballast.backend.Backend;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.file.SceneFile;
import dev.ballast.project.Project;
import dev.ballast.scene.Problem;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/** Opening, saving and checking a scene, at two sizes. */
final class LargeFiles {
    private static final int FEW = 10_000;
    private static final int ROUNDS = 7;

    private final int entities;
    private final Path file;
    private final Project project = Project.defaults();
    private final Lap open;
    private final Lap save;
    private final Lap check;
    private long heldBytes;

    private LargeFiles(int entities, int rounds) throws IOException {
        this.entities = entities;
        file = Files.createTempFile("ballast-benchmark", SceneFile.ENDING);
        SceneFile.write(file, Levels.mixed(entities), project.components());
        open = new Lap(rounds);
        save = new Lap(rounds);
        check = new Lap(rounds);
    }

    static void run(List<Backend> unused, int shrink, PrintStream out) throws IOException {
        int rounds = Math.max(1, ROUNDS / shrink);
        LargeFiles few = new LargeFiles(FEW / shrink, rounds);
        LargeFiles many = new LargeFiles(10 * FEW / shrink, rounds);
        try {
            for (int round = 0; round < rounds; round++) {
                many.goThrough();
                few.goThrough();
            }
        } finally {
            Files.delete(few.file);
            Files.delete(many.file);
        }
        Table table = new Table(out, "Entities", "10,000", "100,000", "Ratio");
        Map<String, ToDoubleFunction<LargeFiles>> figures = new LinkedHashMap<>();
        figures.put("Open, ms", size -> size.open.medianMillis());
        figures.put("Save, ms", size -> size.save.medianMillis());
        figures.put("Check, ms", size -> size.check.medianMillis());
        figures.put(
                "All three, ms",
                size -> size.open.medianMillis() + size.save.medianMillis() + size.check.medianMillis());
        figures.put("Held, MB", size -> size.heldBytes / 1048576.0);
        figures.forEach((title, figure) -> table.row(
                title,
                "%.0f | %.0f | %.1f",
                figure.applyAsDouble(few),
                figure.applyAsDouble(many),
                figure.applyAsDouble(many) / figure.applyAsDouble(few)));
    }

    private void goThrough() throws IOException {
        long size = Files.size(file);
        long before = Lap.heapBytes();
        Blueprint blueprint = open.timeGetting(() -> Blueprint.of(SceneFile.read(file, project.components()), project));
        System.gc();
        Checkup checkup = check.timeGetting(() -> Checkup.of(blueprint));
        heldBytes = Lap.heapBytes() - before;
        long saved = save.timeGetting(() -> {
            SceneFile.write(file, blueprint.authored(), project.components());
            return Files.size(file);
        });
        Table.check(
                blueprint.scene().size() == entities
                        && saved == size
                        && checkup.problems().stream().noneMatch(Problem::isError),
                "The scene did not come through whole.");
    }
}
