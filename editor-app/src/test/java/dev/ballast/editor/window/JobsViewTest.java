package dev.ballast.editor.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.component.Collider;
import dev.ballast.editor.EditorFixture;
import dev.ballast.editor.document.Selection;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import javafx.scene.input.KeyCode;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class JobsViewTest extends EditorFixture {
    @Test
    void escapeCancelsADropAndKeepEndsItEarly() {
        Entity floor = Entity.of("floor").with(Collider.COMPONENT).with(Entity.POSITION, new Vector3d(0, -900, 0));
        Scene start = Scene.of(floor, Entity.of("prop").with(Collider.COMPONENT));
        load(start);
        interact(() -> document.select(Selection.of("prop")));

        type(KeyCode.F9);
        await(() -> !document.scene().equals(start));
        type(KeyCode.ESCAPE);
        assertThat(read(() ->
                        document.scene().equals(start) && document.selection().contains("prop")))
                .isTrue();

        click("#drop");
        await(() -> !document.scene().equals(start));
        click("#job-keep");
        await(document::isModified);
        assertThat(textOf("#status-message")).startsWith("Dropped 1 prop. 1 had not come to rest");
    }
}
