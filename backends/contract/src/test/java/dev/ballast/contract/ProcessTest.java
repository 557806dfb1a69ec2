package dev.ballast.contract;

import static dev.ballast.contract.Parts.box;
import static dev.ballast.contract.Parts.floor;
import static dev.ballast.contract.Parts.joint;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.backend.Backends;
import dev.ballast.backend.JointKind;
import dev.ballast.component.RigidBody;
import dev.ballast.component.Space2d;
import dev.ballast.geometry.Dimension;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.project.Project;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import dev.ballast.simulation.Input;
import dev.ballast.simulation.Simulation;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What only a process of its own can show: its native memory, its threads and the libraries that it loads. */
@EnabledOnOs(value = OS.LINUX, disabledReason = "It reads /proc.")
class ProcessTest {
    private static final int SWITCHES = 200;

    /** The heap is fixed and touched at the start, and the compiler is simple, so that what grows is the engines' memory. */
    private static Map<String, Long> measure(String first, String second) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xms64m",
                        "-Xmx64m",
                        "-XX:+AlwaysPreTouch",
                        "-XX:+UseSerialGC",
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Child.class.getName(),
                        first,
                        second)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        return output.lines()
                .map(line -> line.split("=", -1))
                .collect(Collectors.toMap(pair -> pair[0], pair -> Long.valueOf(pair[1])));
    }

    @ParameterizedTest
    @CsvSource({"jolt, bullet", "dyn4j, box2d"})
    void twoHundredSwitchesLeaveMemoryAndThreadsFlatAndAnUnusedEngineUnloaded(String first, String second)
            throws IOException, InterruptedException {
        Map<String, Long> figures = measure(first, second);
        assertThat(figures.get("librariesAtStart"))
                .as("engine libraries before the first switch")
                .isEqualTo(first.equals("jolt") ? 1 : 0);
        assertThat(figures.get("librariesAtEnd"))
                .as("engine libraries after it")
                .isEqualTo(first.equals("jolt") ? 2 : 1);
        assertThat(figures.get("grownKilobytes")).isLessThan(20_000);
        assertThat(figures.get("grownThreads")).isLessThanOrEqualTo(0);
    }

    static final class Child {
        private Child() {}

        public static void main(String[] ids) throws IOException {
            Dimension dimension =
                    Backends.installed().find(ids[0]).orElseThrow().manifest().dimension();
            Scene scene = Scene.of(
                            dimension == Dimension.TWO_D
                                    ? Entity.of("root").with(Space2d.COMPONENT)
                                    : Entity.of("root"))
                    .add(floor(), "root");
            for (int i = 0; i < 200; i++) {
                scene = scene.add(box("box" + i, 2 * (i % 20), 0.5 + i / 20).with(RigidBody.CAN_SLEEP, false), "root");
                scene = i % 4 == 0
                        ? scene.add(
                                joint("joint" + i, JointKind.REVOLUTE, 2 * (i % 20), 0.5 + i / 20, "box" + i), "root")
                        : scene;
            }
            Project project = Project.defaults()
                    .withSettings(PhysicsSettings.DEFAULTS.with(PhysicsSettings.backend(dimension), ids[0]));
            try (Simulation simulation = Simulation.start(scene, project)) {
                System.out.println("librariesAtStart=" + engineLibraries());
                switchBackAndForth(simulation, ids, SWITCHES / 2);
                long memory = status("VmRSS");
                long threads = status("Threads");
                switchBackAndForth(simulation, ids, SWITCHES);
                System.out.println("grownKilobytes=" + (status("VmRSS") - memory));
                System.out.println("grownThreads=" + (status("Threads") - threads));
                System.out.println("librariesAtEnd=" + engineLibraries());
            }
        }

        private static void switchBackAndForth(Simulation simulation, String[] ids, int switches) {
            for (int i = 1; i <= switches; i++) {
                simulation.submit(Input.backend(ids[i % 2]));
                simulation.step();
            }
        }

        private static long status(String key) throws IOException {
            return Files.readAllLines(Path.of("/proc/self/status")).stream()
                    .filter(line -> line.startsWith(key + ":"))
                    .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
                    .findFirst()
                    .orElseThrow();
        }

        private static long engineLibraries() throws IOException {
            String maps = Files.readString(Path.of("/proc/self/maps"));
            return Stream.of("libjoltjni", "libbulletjme", "libgdx-box2d")
                    .filter(maps::contains)
                    .count();
        }
    }
}
