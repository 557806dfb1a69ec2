package dev.ballast.editor.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.editor.EditorFixture;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import org.junit.jupiter.api.Test;

class CommandPaletteTest extends EditorFixture {
    @Test
    void aCommandIsFoundByTypingAndThenOfferedFirst() {
        push(KeyCode.SHORTCUT, KeyCode.K).write("dupl").type(KeyCode.ENTER);
        assertThat(textOf("#palette-footer")).isEqualTo("This command cannot be used right now");

        push(KeyCode.SHORTCUT, KeyCode.A).write("add crate").type(KeyCode.ENTER);
        assertThat(textOf("#status-entities")).isEqualTo("1 entity");

        push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.P);
        click("#palette-results .list-cell:selected");
        assertThat(textOf("#status-entities")).isEqualTo("2 entities");

        push(KeyCode.SHORTCUT, KeyCode.K).type(KeyCode.ESCAPE);
        assertThat(read(() -> lookup("#palette").tryQuery())).isEmpty();
    }

    @Test
    void keysThatEditTextRunNoShortcut() {
        run("add-crate");
        List<String> fired = new CopyOnWriteArrayList<>();
        interact(() -> Stream.of(
                        "W",
                        "Shift+W",
                        "Alt+W",
                        "3",
                        "Delete",
                        "Shortcut+A",
                        "Shortcut+C",
                        "Shortcut+V",
                        "Shortcut+X",
                        "Shortcut+Z",
                        "F12")
                .forEach(keys ->
                        stage.getScene().getAccelerators().put(KeyCombination.valueOf(keys), () -> fired.add(keys))));
        TextInputControl box = shown("#tree-search");
        clickOn(box).type(KeyCode.W, KeyCode.DIGIT3, KeyCode.DELETE).push(KeyCode.SHIFT, KeyCode.W);
        Stream.of(KeyCode.A, KeyCode.C, KeyCode.X, KeyCode.V, KeyCode.V, KeyCode.Z)
                .forEach(key -> push(KeyCode.SHORTCUT, key));

        assertThat(this.<String>read(box::getText)).isEqualToIgnoringCase("w3w");
        push(KeyCode.ALT, KeyCode.W).type(KeyCode.F12);
        assertThat(fired).containsExactly("F12");
    }
}
