package dev.ballast.editor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.editor.play.Playback;
import dev.ballast.geometry.Dimension;
import dev.ballast.simulation.Frame;
import dev.ballast.simulation.Simulation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.LongStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Switches one world's engine in the real window, and checks the other against a run in which nothing was switched. */
class TwoWorldsJourneyTest extends EditorFixture {
    @ParameterizedTest
    @CsvSource({"THREE_D, jolt, bullet, rotor", "TWO_D, box2d, dyn4j, drum"})
    void oneWorldChangesEngineInMidPlayWhileTheOtherGoesOnUndisturbed(
            Dimension switched, String from, String to, String motorised, @TempDir Path folder) throws IOException {
        open(Files.copy(SAMPLES.resolve("two-worlds.scene.json"), folder.resolve("main.scene.json")));
        Blueprint unswitched = read(() -> workspace.blueprint().getValue());
        click("#play");
        await(() -> workspace.playback().status() == Playback.Status.RUNNING && frame().step() > 30);
        assertThat(read(() -> engineOf(switched))).isEqualTo(from);

        click("#engine-" + switched.key(), "#menu-engine-" + to);
        await(() -> engineOf(switched).equals(to));
        long afterSwitch = read(this::frame).step();
        await(() -> frame().step() > afterSwitch + 30);
        Frame shown = read(this::frame);
        click("#stop");

        try (Simulation reference = Simulation.start(unswitched)) {
            LongStream.range(0, shown.step()).forEach(step -> reference.step());
            Frame expected = reference.frame();
            assertThat(unswitched.bodies().stream().filter(body -> body.dimension() != switched))
                    .hasSizeGreaterThan(10)
                    .allSatisfy(body ->
                            assertThat(shown.body(body.id())).as(body.id()).isEqualTo(expected.body(body.id())));
            assertThat(shown.body(motorised).orElseThrow().angularVelocity().length())
                    .as("the switched world's motor runs on")
                    .isCloseTo(
                            expected.body(motorised)
                                    .orElseThrow()
                                    .angularVelocity()
                                    .length(),
                            withinPercentage(20));
        }
    }

    private String engineOf(Dimension dimension) {
        return frame().backend(dimension).orElseThrow().id();
    }

    private Frame frame() {
        return workspace.playback().frameProperty().get().orElseThrow();
    }
}
