package dev.ballast.benchmarks;

import dev.ballast.backend.Backend;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.scene.Group;
import javafx.scene.PerspectiveCamera;
import javafx.scene.SceneAntialiasing;
import javafx.scene.SubScene;
import javafx.scene.shape.Box;
import javafx.stage.Stage;

/** The start of the real launcher on a sample, beside that of an empty JavaFX window in 3D; and then what the editor uses while it is left alone. */
public final class Starting {
    private static final String SIGNAL = "on screen";
    private static final int WARMING_ROUNDS = 2;
    private static final int SECONDS_TO_ARCHIVE = 25;
    private static final int ROUNDS = 7;
    private static final int SECONDS_TO_SETTLE = 60;
    private static final int SECONDS_IDLE = 30;
    private static final Path HOME = Path.of("benchmarks/target/home").toAbsolutePath();

    private Starting() {}

    /** Is the empty window. */
    public static void main(String[] unused) {
        System.setProperty("prism.forceGPU", "true");
        Platform.startup(() -> {
            SubScene picture =
                    new SubScene(new Group(new Box()), Fx.WIDTH, Fx.HEIGHT, true, SceneAntialiasing.BALANCED);
            picture.setCamera(new PerspectiveCamera());
            Stage stage = new Stage();
            stage.setScene(new javafx.scene.Scene(new Group(picture)));
            stage.show();
            new AnimationTimer() {
                private int pulses;

                @Override
                public void handle(long now) {
                    if (++pulses == 3) {
                        System.err.println(SIGNAL);
                    }
                }
            }.start();
        });
    }

    static void run(List<Backend> unused, int shrink, PrintStream out) throws IOException, InterruptedException {
        Path logging = Files.writeString(
                Files.createDirectories(HOME).resolve("logging.properties"),
                "handlers=java.util.logging.ConsoleHandler\njava.util.logging.ConsoleHandler.level=FINE\ndev.ballast.editor.FirstPicture.level=FINE\n");
        ProcessBuilder editor = new ProcessBuilder("./ballast", "scenes/playground.scene.json");
        editor.environment().keySet().removeIf(name -> name.startsWith("XDG_"));
        editor.environment()
                .putAll(Map.of(
                        "HOME",
                        HOME.toString(),
                        "JDK_JAVA_OPTIONS",
                        "\"-Djava.util.logging.config.file=" + logging + "\""));
        ProcessBuilder empty = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                Starting.class.getName());
        for (Path earlier : archives()) {
            Files.delete(earlier);
        }
        Lap first = new Lap(WARMING_ROUNDS);
        Lap ours = new Lap(ROUNDS);
        Lap theirs = new Lap(ROUNDS);
        for (int round = -WARMING_ROUNDS; round < ROUNDS; round++) {
            if (round == 0) {
                // The second start has the launcher make its archive of classes.
                TimeUnit.SECONDS.sleep(SECONDS_TO_ARCHIVE);
                Table.check(!archives().isEmpty(), "The launcher has made no archive of classes.");
            }
            end((round < 0 ? first : ours).timeGetting(() -> start(editor)));
            end((round < 0 ? new Lap(1) : theirs).timeGetting(() -> start(empty)));
        }
        Table table = new Table(out, "Start", "Empty window, s", "Editor, s", "Ratio");
        for (Lap lap : List.of(first, ours)) {
            table.row(
                    lap == first ? "The first two" : "Later ones",
                    "%.2f | %.2f | %.1f",
                    theirs.medianMillis() / 1000,
                    lap.meanMillis() / 1000,
                    lap.meanMillis() / theirs.medianMillis());
        }
        new Table(out, "Idle", "Of one core, %").row("The editor", "%.1f", percentWhileIdle(start(editor)));
    }

    /** Returns the launcher's archives of classes with all that led to them, the deepest first, unless there is none. */
    private static List<Path> archives() throws IOException {
        try (Stream<Path> all = Files.walk(HOME)) {
            List<Path> found = all.filter(
                            file -> HOME.relativize(file).toString().contains("classes"))
                    .sorted(Comparator.reverseOrder())
                    .toList();
            return found.stream().anyMatch(file -> file.toString().endsWith(".jsa")) ? found : List.of();
        }
    }

    private static Process start(ProcessBuilder command) throws IOException {
        Process process = command.redirectErrorStream(true).start();
        Table.check(
                process.inputReader(StandardCharsets.UTF_8).lines().anyMatch(line -> line.contains(SIGNAL)),
                command.command().get(0) + " ended before its first frame.");
        return process;
    }

    private static double percentWhileIdle(Process editor) throws InterruptedException {
        try {
            TimeUnit.SECONDS.sleep(SECONDS_TO_SETTLE);
            Duration before = editor.info().totalCpuDuration().orElseThrow();
            TimeUnit.SECONDS.sleep(SECONDS_IDLE);
            return editor.info().totalCpuDuration().orElseThrow().minus(before).toMillis() / 10.0 / SECONDS_IDLE;
        } finally {
            end(editor);
        }
    }

    private static void end(Process process) throws InterruptedException {
        process.destroy();
        process.waitFor();
    }
}
