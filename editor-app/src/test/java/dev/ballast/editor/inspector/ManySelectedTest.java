package dev.ballast.editor.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.editor.document.Gesture;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class ManySelectedTest extends InspectorFixture {
    private static final int COUNT = 250;

    @Test
    void aLargeSelectionTakesAPresetAndCatchesUpWithADrag() {
        Entity[] crates = IntStream.range(0, COUNT)
                .mapToObj(i -> crate("c" + i).with(Entity.POSITION, new Vector3d(i % 16 * 5, 0, i / 16 * 5)))
                .toArray(Entity[]::new);
        String[] ids = Stream.of(crates).map(Entity::id).toArray(String[]::new);
        load(Scene.of(crates));
        select(ids);
        Label mass = shown("#material-mass");

        click("#material-wood");
        await(() -> mass.getText().startsWith(600 * COUNT + " kg"));
        assertThat(textOf("#material-state")).isEqualTo("Wood");

        Gesture drag = read(() -> document.begin("Scale"));
        for (double height : List.of(1.5, 2.0, 3.0)) {
            interact(() -> drag.preview(scene -> Scene.of(scene.entities().stream()
                    .map(crate -> crate.with(Entity.SCALE, new Vector3d(1, height, 1)))
                    .toArray(Entity[]::new))));
        }
        await(() -> mass.getText().startsWith(3 * 600 * COUNT + " kg"));
        assertThat(typed("#field-entity-scale-y")).isEqualTo("3");
        assertThat(typed("#field-entity-position-x")).isEmpty();
    }
}
