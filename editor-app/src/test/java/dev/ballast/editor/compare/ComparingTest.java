package dev.ballast.editor.compare;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.comparison.TestEngine;
import dev.ballast.comparison.Yard;
import dev.ballast.comparison.report.Sheet;
import dev.ballast.editor.EditorFixture;
import dev.ballast.editor.play.Ghost;
import dev.ballast.editor.play.Playback;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.control.TableView;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ComparingTest extends EditorFixture {
    @Test
    void oneClickComparesAndPlaysARowLeadsToTheBounceAndThePageIsExported(@TempDir Path folder) {
        interact(() -> document.load(null, Yard.on(TestEngine.ignoringRestitution()), Yard.bouncing()));
        settle();
        Playback playback = workspace.playback();
        click("#engine-3d", "#menu-compare-engines-3d");
        await(() -> playback.frameProperty().get().isPresent());
        assertThat(textOf("#compare-verdict")).isEqualTo("The choice of engine changes this scene.");

        run("stop");
        click("differs");
        await(() -> playback.frameProperty()
                .get()
                .filter(frame -> frame.step() == Yard.BOUNCE_STEP)
                .isPresent());
        assertThat(read(() -> document.selection().ids())).containsExactly("ball");
        assertThat(read(() -> playback.timeline().ghostsProperty().get()))
                .extracting(Ghost::name)
                .containsExactly("Dull");

        click("#compare-real-only");
        TableView<Sheet.Row> table = shown("#compare-rows");
        assertThat(read(() -> List.copyOf(table.getItems())))
                .flatExtracting(Sheet.Row::entities)
                .containsExactly("ball");

        picker.willChoose(folder.resolve("report.html"));
        click("#compare-export");
        settle();
        assertThat(folder.resolve("report.html")).content().contains("ball is first");

        doubleClickOn("#compare-tolerance").write("wide\n");
        await(() -> textOf("#compare-refusal").startsWith("The tolerance of position must be a number above 0"));
        doubleClickOn("#compare-tolerance").write("300\n");
        await(() -> textOf("#compare-verdict").equals("The engines agree."));
    }
}
