package dev.ballast.editor.field;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.geometry.BoundingBox;
import javafx.geometry.Rectangle2D;
import org.junit.jupiter.api.Test;

class DropDownTest {
    private static double topAt(double controlTop, double height) {
        return DropDown.top(new BoundingBox(0, controlTop, 100, 20), height, new Rectangle2D(0, 0, 1280, 720));
    }

    @Test
    void itGoesAboveItsControlOnlyWhereThatAloneHasRoom() {
        assertThat(topAt(300, 200)).isEqualTo(322);
        assertThat(topAt(600, 200)).isEqualTo(398);
        assertThat(topAt(300, 500)).isEqualTo(322);
    }
}
