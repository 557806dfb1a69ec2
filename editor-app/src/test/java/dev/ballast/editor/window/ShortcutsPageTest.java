package dev.ballast.editor.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.editor.EditorFixture;
import dev.ballast.editor.action.ShortcutSheet;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Region;
import org.junit.jupiter.api.Test;

class ShortcutsPageTest extends EditorFixture {
    private static final String INTRODUCTION = """
        # Shortcuts

        <!-- Written by ShortcutsPageTest from the editor's actions. Run it with -Dballast.rewrite=true after changing one. -->

        F1 shows this list in the editor. On macOS, read Command for Ctrl.

        **Ctrl+Shift+P** or **Ctrl+K** finds any command by a few letters of its name or its menu: `fit box`, or `sa` for Save As.
        What you chose lately comes first, and what cannot be used right now is dimmed.

        While you type in a text box, single keys and Ctrl+A, C, V, X, Y and Z are the box's own. The one exception is a field of
        the inspector in which nothing has been typed yet: there, Undo and Redo act on the scene.
        """;

    @Test
    void theManualListsWhatIsDeclared() throws IOException {
        StringBuilder text = new StringBuilder(INTRODUCTION);
        for (ShortcutSheet.Topic topic : ShortcutSheet.of(workspace.actions())) {
            text.append("\n## ").append(topic.title()).append("\n\n| To | Use |\n| --- | --- |\n");
            topic.rows()
                    .forEach(row ->
                            text.append("| " + row.effect() + " | " + String.join(" or ", row.inputs()) + " |\n"));
        }
        Path page = SAMPLES.resolveSibling("docs").resolve("shortcuts.md");
        if (Boolean.getBoolean("ballast.rewrite")) {
            Files.writeString(page, text);
        }

        assertThat(Files.readString(page))
                .as("Run this test with -Dballast.rewrite=true to rewrite the page")
                .isEqualToNormalizingNewlines(text);
    }

    @Test
    void manyShortcutsFitASmallWindowAndCanBeSearched() {
        interact(() -> {
            IntStream.range(0, 80)
                    .forEach(i -> workspace.actions().addGesture("Topic " + i / 8, "Effect " + i, "Alt+drag"));
            stage.setWidth(1000);
            stage.setHeight(640);
        });
        await(() -> stage.getScene().getHeight() <= 640);
        type(KeyCode.F1);
        Region dialog = shown("#dialog");

        assertThat(read(() -> stage.getScene()
                        .getRoot()
                        .getLayoutBounds()
                        .contains(dialog.localToScene(dialog.getLayoutBounds()))))
                .isTrue();
        write("f6");
        assertThat(read(() -> lookup(".shortcut").queryAll())).hasSize(1);
        type(KeyCode.ESCAPE);
        await(() -> dialog.getScene() == null);
    }
}
