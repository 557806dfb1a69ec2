package dev.ballast.editor.drop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.editor.HeadlessEditor;
import dev.ballast.editor.document.Document;
import dev.ballast.editor.document.Selection;
import dev.ballast.editor.job.Job;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class DropActionTest {
    private static final Scene START = Scene.of(DropTest.FLOOR, DropTest.box("prop", 0, 1.5));

    private final HeadlessEditor editor = new HeadlessEditor();
    private final Document document = editor.document();
    private final List<Job> jobs = editor.workspace().jobs().running();

    @BeforeEach
    void startFalling() {
        DropAction.declare(editor.workspace());
        document.load(null, document.project(), START);
        document.select(Selection.of("prop"));
        editor.workspace().actions().get("drop").run();
        editor.await(() -> height() < 1.5);
    }

    @Test
    void theFallIsShownAndKeptAsOneUndoStep() {
        assertThat(document.isModified()).isFalse();

        editor.await(jobs::isEmpty);

        assertThat(height()).isCloseTo(0.5, within(0.02));
        document.undo();
        assertThat(document.scene()).isEqualTo(START);
    }

    @Test
    void cancellingPutsEverythingBack() {
        jobs.get(0).cancel();

        assertThat(document.scene()).isEqualTo(START);
        assertThat(document.undoLabelProperty().get()).isEmpty();
    }

    @Test
    void anotherEditEndsTheDropAndIsKept() {
        document.edit("Add", scene -> scene.add(Entity.of("new")));

        assertThat(jobs).isEmpty();
        assertThat(document.scene()).isEqualTo(START.add(Entity.of("new")));
    }

    private double height() {
        return document.scene().worldPose("prop").position().y();
    }
}
