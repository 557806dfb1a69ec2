package dev.ballast;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The installer refuses to package a jar that it has no notice for. This finds that out without packaging. */
class NoticesTest {
    private static final Path INSTALLER = Path.of(System.getProperty("ballast.root"), "installer");

    @Test
    void theNoticesDescribeExactlyTheJarsThatShip(@TempDir Path folder) throws Exception {
        for (String path : Files.readString(Path.of("target/shipped-jars")).split(File.pathSeparator, -1)) {
            Path jar = Path.of(path);
            Files.copy(jar, folder.resolve(jar.getFileName()));
        }
        Path notices = folder.resolve("notices.txt");

        Process writing = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        INSTALLER
                                .resolve("src/main/java/dev/ballast/installer/Notices.java")
                                .toString(),
                        INSTALLER.toString(),
                        folder.toString(),
                        notices.toString())
                .redirectErrorStream(true)
                .start();
        String faults = new String(writing.getInputStream().readAllBytes(), StandardCharsets.UTF_8);

        assertThat(writing.waitFor()).as(faults).isZero();
        assertThat(notices).content().contains("Jolt Physics", "detour-");
    }
}
