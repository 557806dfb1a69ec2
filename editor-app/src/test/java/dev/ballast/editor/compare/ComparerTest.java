package dev.ballast.editor.compare;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.comparison.Comparison;
import dev.ballast.comparison.Outcome;
import dev.ballast.comparison.TestEngine;
import dev.ballast.comparison.Tolerance;
import dev.ballast.comparison.Yard;
import dev.ballast.component.Collider;
import dev.ballast.editor.HeadlessEditor;
import dev.ballast.editor.document.Document;
import dev.ballast.editor.play.Ghost;
import dev.ballast.editor.play.Playback;
import dev.ballast.scene.SceneChange;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ComparerTest {
    private final HeadlessEditor editor = new HeadlessEditor();
    private final Document document = editor.document();
    private final Playback playback = editor.workspace().playback();
    private final Comparer comparer = new Comparer(editor.workspace());

    @BeforeEach
    void load() {
        document.load(null, Yard.on(TestEngine.ignoringRestitution()), Yard.bouncing());
        editor.settle();
    }

    @AfterEach
    void stop() {
        playback.stop();
    }

    @Test
    void aRunUnderWayIsComparedWithItsEditsForItsLengthAndGoesOnAsItWas() {
        seek(10);
        document.edit("Deaden", scene -> scene.update("ball", ball -> ball.with(Collider.RESTITUTION, 0.0)));
        seek(80);
        Comparison comparison = compare();

        assertThat(comparison.trial().steps()).isEqualTo(80);
        assertThat(comparison.outcome()).contains(Outcome.AGREES);
        assertThat(playback.status()).isEqualTo(Playback.Status.PAUSED);
        assertThat(playback.frameProperty().get().orElseThrow().step()).isEqualTo(80);
        assertThat(playback.timeline().ghostsProperty().get())
                .extracting(Ghost::name)
                .containsExactly("Dull");
        assertThat(comparer.staleProperty().get()).isFalse();
        playback.stop();
        assertThat(comparer.staleProperty().get()).isTrue();
    }

    @Test
    void theReportIsStaleOnlyWhileTheSceneDiffersAndGoesWithItsScene() {
        compare();
        editor.await(() -> playback.status() == Playback.Status.PAUSED);
        assertThat(playback.frameProperty().get().orElseThrow().step())
                .as("where the ghosts end")
                .isEqualTo(60);
        playback.stop();
        assertThat(comparer.staleProperty().get()).isFalse();
        document.edit("Delete", scene -> new SceneChange.Remove("crate").applyTo(scene));
        assertThat(comparer.staleProperty().get()).isTrue();
        document.undo();
        assertThat(comparer.staleProperty().get()).isFalse();
        load();
        assertThat(comparer.comparisonProperty().get()).isEmpty();
    }

    @Test
    void cancellingLeavesNoReportAndStartsNoPlay() {
        comparer.compare(3600, Tolerance.DEFAULT);
        comparer.jobProperty().get().orElseThrow().cancel();

        assertThat(comparer.jobProperty().get()).isEmpty();
        assertThat(editor.workspace().jobs().running()).isEmpty();
        assertThat(comparer.comparisonProperty().get()).isEmpty();
        assertThat(playback.status()).isEqualTo(Playback.Status.STOPPED);
    }

    private Comparison compare() {
        comparer.compare(1, Tolerance.DEFAULT);
        editor.await(() -> comparer.comparisonProperty().get().isPresent());
        return comparer.comparisonProperty().get().orElseThrow();
    }

    private void seek(long step) {
        playback.seek(step);
        editor.await(() -> playback.frameProperty()
                .get()
                .filter(frame -> frame.step() == step)
                .isPresent());
    }
}
