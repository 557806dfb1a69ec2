package dev.ballast.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

/** Runs the real ./ballast in a checkout whose Maven counts its builds and whose Java prints its arguments. */
@DisabledOnOs(OS.WINDOWS)
@Timeout(60)
class LauncherTest {
    @TempDir
    Path folder;

    private Path checkout;

    @BeforeEach
    void makeCheckout() throws IOException {
        checkout = folder.resolve("my checkout");
        for (String name : List.of("ballast", "config/prerequisites.sh", "config/launch.sh")) {
            Files.createDirectories(checkout.resolve(name).getParent());
            Files.copy(
                    Path.of(System.getProperty("ballast.root"), name),
                    checkout.resolve(name),
                    StandardCopyOption.COPY_ATTRIBUTES);
        }
        write("my checkout/editor-app/src/main/A.java", "one");
        write("jdk/release", "JAVA_VERSION=\"17\"");
        script("jdk/bin/javac", "");
        script("jdk/bin/java", "printf '%s\\n' \"$@\"");
        script("mvn", "echo noise; echo built >> ../builds; mkdir -p editor-app/target/launcher/app");
        Files.createSymbolicLink(folder.resolve("link"), Path.of("my checkout/ballast"));
    }

    @Test
    void argumentsArriveAsTypedAndTheBuildStaysOffStandardOutput() throws Exception {
        Run run = finish(start("check", "a $b *.json"));

        assertThat(run.out())
                .endsWith("dev.ballast.cli.Main\ncheck\na $b *.json\n")
                .doesNotContain("noise", "javafx");
        assertThat(run.err()).isEqualTo("Building Ballast...\n");
    }

    @Test
    void itBuildsOnceForStartsAtTheSameTimeAndAgainOnlyWhenSourcesChange() throws Exception {
        for (Process process : List.of(start("backends"), start("backends"), start("backends"))) {
            assertThat(finish(process).status()).isZero();
        }
        write("my checkout/editor-app/src/test/ATest.java", "no part of the program");
        finish(start("backends"));
        assertThat(Files.readAllLines(folder.resolve("builds"))).hasSize(1);

        write("my checkout/editor-app/src/main/A.java", "two");
        finish(start("backends"));
        assertThat(Files.readAllLines(folder.resolve("builds"))).hasSize(2);
    }

    @Test
    void aFailedBuildShowsItsLogAndRunsNothing() throws Exception {
        script("mvn", "echo cannot compile; exit 1");

        assertThat(finish(start("backends")))
                .isEqualTo(new Run(2, "", "Building Ballast...\ncannot compile\nballast: the build failed.\n"));
    }

    @Test
    void everyCommandThatDrawsNothingStartsWithoutJavaFx() throws Exception {
        for (String command :
                new CommandLine(new BallastCommand()).getSubcommands().keySet()) {
            if (!List.of("screenshot", "play").contains(command)) {
                assertThat(finish(start(command)).out())
                        .endsWith(command + "\n")
                        .doesNotContain("javafx");
            }
        }
    }

    @Test
    void aCrashIsReportedInTheUsersLogFolder() throws Exception {
        String logs = OS.MAC.isCurrentOs() ? "Library/Logs/Ballast" : ".local/state/ballast/logs";

        assertThat(finish(start("backends")).out().lines())
                .contains("-XX:ErrorFile=" + folder + "/100%% home/" + logs + "/crash-%p.log");
        assertThat(folder.resolve("100% home").resolve(logs)).isDirectory();
    }

    private Process start(String... args) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(
                Stream.concat(Stream.of(folder + "/link"), Stream.of(args)).toList());
        builder.environment().put("JAVA_HOME", folder + "/jdk");
        builder.environment().put("BALLAST_MVN", folder + "/mvn");
        builder.environment().put("LC_ALL", "C");
        builder.environment().put("HOME", folder + "/100% home");
        builder.environment().remove("XDG_STATE_HOME");
        return builder.start();
    }

    private static Run finish(Process process) throws IOException, InterruptedException {
        return new Run(
                process.waitFor(),
                new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8),
                new String(process.getErrorStream().readAllBytes(), StandardCharsets.UTF_8));
    }

    private void script(String path, String body) throws IOException {
        assertThat(write(path, "#!/bin/sh\n" + body + "\n").toFile().setExecutable(true))
                .isTrue();
    }

    private Path write(String path, String text) throws IOException {
        Files.createDirectories(folder.resolve(path).getParent());
        return Files.writeString(folder.resolve(path), text);
    }
}
