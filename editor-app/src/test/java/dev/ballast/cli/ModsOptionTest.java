package dev.ballast.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ModsOptionTest {
    private static final Path PROJECT = Path.of(System.getProperty("ballast.root"), "scenes", "modding");
    private static final Path SCENE = PROJECT.resolve("yard.scene.json");
    private static final Path MODS = PROJECT.resolve("mods");

    @Test
    void simulateRunsAModsCodeOnlyWithTrustAndItsDataEitherWay() throws IOException {
        JsonNode trusted =
                Run.of("simulate", SCENE, "--mods", MODS, "--trust", "--json").json();
        JsonNode untrusted = Run.of("simulate", SCENE, "--mods", MODS, "--json").json();
        JsonNode without = Run.of("simulate", SCENE, "--mods", MODS, "--without-mod", "wind", "--trust", "--json")
                .json();

        assertThat(trusted.get("problems")).isEmpty();
        assertThat(trusted.at("/bodies/ball/position/0").asDouble()).isCloseTo(4.54, within(0.03));
        assertThat(untrusted.at("/bodies/ball/position/0").asDouble()).isCloseTo(-4, within(0.01));
        assertThat(untrusted.at("/bodies/ball/mass").asDouble()).isEqualTo(2);
        assertThat(untrusted.get("problems").toString()).contains("until you trust it");
        assertThat(without.at("/bodies/ball/mass").asDouble()).isEqualTo(20);
    }

    @Test
    void aMissingFolderAndSavingOverASceneAreRefused(@TempDir Path folder) throws IOException {
        Path copy = Files.copy(SCENE, folder.resolve("yard.scene.json"));

        assertThat(Run.of("check", SCENE, "--mods", folder.resolve("none")).err())
                .contains("no folder of mods");
        assertThat(Run.of("convert", copy, copy, "--mods", MODS).status()).isEqualTo(2);
        assertThat(copy).hasSameBinaryContentAs(SCENE);
    }

    @Test
    void optionsThatWouldBeIgnoredAreRefused() {
        Run.of("--mods", MODS, "simulate", SCENE).assertRefused("Put --mods after");
        Run.of("simulate", SCENE, "--without-mod", "wind").assertRefused("needs --mods");
    }

    @Test
    void convertingIntoAnotherFolderTakesTheModsModelsAlong(@TempDir Path folder) {
        Run.of("convert", SCENE, folder.resolve("baked.scene.json"), "--mods", MODS, "--trust");

        assertThat(folder.resolve("models/fence.obj"))
                .hasSameBinaryContentAs(MODS.resolve("wind/assets/models/fence.obj"));
    }
}
