package dev.ballast.editor.keep;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.component.Collider;
import dev.ballast.component.RigidBody;
import dev.ballast.editor.EditorFixture;
import dev.ballast.scene.Scene;
import javafx.scene.input.KeyCode;
import javafx.stage.WindowEvent;
import org.junit.jupiter.api.Test;

class KeepPageTest extends EditorFixture {
    @Test
    void closingTheWindowAsksAndOnlyWhatIsTickedIsKept() {
        Scene start = Scene.of(Lab.body("ball"));
        load(start);

        run("step");
        interact(() -> document.edit(
                "Tune",
                scene -> scene.update(
                        "ball", ball -> ball.with(RigidBody.MASS, 12.0).with(Collider.FRICTION, 0.1))));

        interact(() -> stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST)));
        shown("#keep-changes");
        type(KeyCode.ESCAPE);
        await(() -> lookup("#keep-changes").tryQuery().isEmpty());
        assertThat(read(document::hasPlayEdits)).isTrue();

        click("#stop", "#keep-none");
        assertThat(read(shown("#dialog-yes")::isDisabled)).isTrue();
        click("#keep-ball-rigidBody-mass");
        assertThat(textOf("#keep-summary")).isEqualTo("1 edit ticked");
        type(KeyCode.ENTER);

        await(() -> !document.playingProperty().get());
        assertThat(read(document::authored)).isEqualTo(start.update("ball", ball -> ball.with(RigidBody.MASS, 12.0)));
    }
}
