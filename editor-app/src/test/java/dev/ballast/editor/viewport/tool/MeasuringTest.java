package dev.ballast.editor.viewport.tool;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.component.Collider;
import dev.ballast.editor.viewport.handle.Pointing;
import dev.ballast.scene.Scene;
import java.util.List;
import org.junit.jupiter.api.Test;

class MeasuringTest extends Desk {
    @Test
    void theRulerSnapsToVerticesAndChangesNothing() {
        open(Scene.of(box("slab", 4, 1, 3)));
        run("tool-ruler");

        click(at(-1.97, 0.5, -1.46), at(2.03, 0.48, 1.5));

        assertThat(captions(Pointing.away(picture()))).containsExactly("5 m\nX 4 m   Z 3 m");
        drag(on("span-end"), at(2, 0.5, -1.5));
        assertThat(captions(Pointing.away(picture()))).containsExactly("4 m");
        assertThat(document.undoLabelProperty().get()).isEmpty();
    }

    @Test
    void theProbeShowsWhatARayAndABallMeetAndFollowsEdits() {
        open(Scene.of(SPACE)
                .add(placed(box("Wall", 1, 4, 1), 2, 0, 0), "space")
                .add(box("Zone", 1, 4, 1).with(Collider.SENSOR, true), "space"));
        camera = FLAT;
        run("tool-probe", "snap-steps");

        click(at(-3, 0, 0), at(4, 0, 0));
        awaitCaption("Wall after 4.5 m\nNormal -1, 0");
        choose("probe-form-sphere");
        awaitCaption("Wall after 4.25 m\nNormal -1, 0");
        document.edit("Delete", scene -> scene.remove("Wall"));
        awaitCaption("No hit in 7 m");
        choose("probe-sensors");
        awaitCaption("Zone after 2.25 m\nNormal -1, 0");
    }

    @Test
    void inPlayTheProbeMeetsBodiesWhereTheyAre() {
        open(Scene.of(SPACE)
                .add(placed(CRATE, 0, 3, 0), "space")
                .add(placed(box("floor", 9, 1, 1), 0, -1, 0), "space"));
        camera = FLAT;
        run("tool-probe", "snap-steps");
        click(at(-3, 0, 0), at(4, 0, 0));

        editor.workspace().playback().step(120);

        awaitCaption("crate after 2.5 m\nNormal -1, 0");
        editor.workspace().playback().stop();
    }

    private void awaitCaption(String expected) {
        editor.await(() -> captions(Pointing.away(picture())).equals(List.of(expected)));
    }
}
