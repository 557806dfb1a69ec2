package dev.ballast.editor.plot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.editor.EditorFixture;
import dev.ballast.editor.document.Selection;
import dev.ballast.editor.play.Playback;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Label;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlotsTest extends EditorFixture {
    @Test
    void aFallIsPlottedScrubbedKeptAfterStopAndExported(@TempDir Path folder) throws IOException {
        load(Scene.of(Runs.box("box", 0, 10).with(Entity.NAME, "Crate")));
        interact(() -> document.select(Selection.of("box")));
        click("#tab-plots");
        await(() -> lookup("#plots-empty").queryLabeled().getText().startsWith("Press Play"));

        interact(() -> workspace.playback().seek(60));
        awaitSpeed("9.810 m/s");
        Node chart = shown("#chart-speed");
        Bounds bounds = read(() -> chart.localToScreen(chart.getLayoutBounds()));
        // The axis has margins of 50 and 14 pixels.
        clickOn(bounds.getCenterX() + 18, bounds.getCenterY());
        awaitSpeed("4.905 m/s");
        assertThat(read(() ->
                        workspace.playback().frameProperty().get().orElseThrow().step()))
                .isEqualTo(30);

        interact(() -> workspace.playback().stop());
        clickOn(bounds.getMinX() + 5, bounds.getCenterY());
        awaitSpeed("0.000 m/s");
        assertThat(read(() -> workspace.playback().status())).isEqualTo(Playback.Status.STOPPED);

        Path file = folder.resolve("fall.csv");
        picker.willChoose(file);
        click("#plot-height", "#plot-energy", "#plots-export");
        await(() -> Files.exists(file));
        assertThat(Files.readAllLines(file))
                .hasSize(62)
                .startsWith("Time (s),Speed of Crate (m/s),Energy of Crate (J)", "0,0,196.2");

        picker.willChoose(file.resolve("below-a-file.csv"));
        click("#plots-export");
        await(() -> workspace.log().messages().stream()
                .anyMatch(message -> message.text().startsWith("The plots were not exported.")));
    }

    private void awaitSpeed(String text) {
        await(() -> lookup("#plot-speed-0-0")
                .tryQueryAs(Label.class)
                .filter(label -> label.getText().equals(text))
                .isPresent());
    }
}
