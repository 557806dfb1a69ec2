package dev.ballast.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MainTest {
    @TempDir
    Path folder;

    @Test
    void helpAndVersionAreResults() {
        assertThat(Run.of("--help").out()).contains("simulate", "check", "convert", "backends", "screenshot");
        assertThat(Run.of("simulate", "--help").out()).contains("--switch=STEP:ID", "Default: 600");
        assertThat(Run.of("--version").out()).matches("Ballast \\d+\\.\\d+\\.\\d+\\R");
    }

    @ParameterizedTest
    @CsvSource({
        "simulat a.scene.json, The commands are simulate",
        "simulat, The commands are simulate",
        "gone.scene.json, no file or folder gone.scene.json",
        "simulate, SCENE",
        "simulate gone.scene.json, no such file",
        "check @gone --json, @gone",
        "screenshot gone.scene.json -o a.png, no such file",
        "screenshot gone.scene.json -o a.jpg, must end in .png"
    })
    void aMistakeGetsOneMessage(String line, String cause) {
        Run.of((Object[]) line.split(" ")).assertRefused(cause);
    }

    @Test
    void aScreenshotOfAnEntityThatIsNotThereIsRefused() {
        Path scene = Path.of(System.getProperty("ballast.root"), "scenes/knock-down.scene.json");

        Run.of("screenshot", scene, "-o", folder.resolve("a.png"), "--frame", "ghost")
                .assertRefused("no entity with the id \"ghost\"");
    }

    @Test
    void backendsListsEachWorldsEnginesWithTheDefaultFirst() throws IOException {
        JsonNode backends = Run.of("backends", "--json").json().get("backends");

        assertThat(backends.findValuesAsText("id")).containsExactly("jolt", "bullet", "box2d", "dyn4j");
        assertThat(backends.findValuesAsText("default")).containsExactly("true", "false", "true", "false");
        assertThat(backends.at("/1/capabilities").toString()).contains("\"mesh\"", "\"revoluteJoint\"");
        assertThat(Run.of("backends").out()).containsPattern("Box colliders +yes +yes");
    }

    @Test
    void checkPassesAWarningAndNamesTheNearestKey() throws IOException {
        Path scene = Run.scene(
                folder.resolve("a.scene.json"), "{id: 'a', name: 'Ramp', components: {collider: {fricton: 1}}}");

        Run run = Run.of("check", scene);

        assertThat(run.status()).isZero();
        assertThat(run.out()).startsWith(scene + ": warning: Ramp (a): ").contains("\"friction\"");
    }

    @Test
    void checkGoesOnPastAnUnreadableFileAndGivesTheWorstStatus() throws IOException {
        Path orphan = Run.scene(folder.resolve("a.scene.json"), "{id: 'a', parent: 'nobody'}");

        Run run = Run.of("check", folder.resolve("gone.scene.json"), orphan, "--json");

        assertThat(Run.of("check", orphan).status()).isEqualTo(1);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).hasLineCount(1).contains("gone.scene.json");
        assertThat(run.json().at("/problems/0/entity").asText()).isEqualTo("a");
        assertThat(run.json().at("/problems/0/file").asText()).isEqualTo(orphan.toString());
    }
}
