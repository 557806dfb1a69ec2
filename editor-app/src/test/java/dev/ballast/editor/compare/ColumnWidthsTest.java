package dev.ballast.editor.compare;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.editor.compare.ColumnWidths.Wish;
import java.util.List;
import org.junit.jupiter.api.Test;

class ColumnWidthsTest {
    private final List<Wish> wishes = List.of(new Wish(300, true), new Wish(90, true), new Wish(120, false));

    @Test
    void columnsThatFitKeepTheirWidths() {
        assertThat(ColumnWidths.within(600, wishes)).containsExactly(300.0, 90.0, 120.0);
    }

    @Test
    void theWidestTextGivesWayFirst() {
        assertThat(ColumnWidths.within(400, wishes)).containsExactly(190.0, 90.0, 120.0);
    }

    @Test
    void numbersNeverGiveWayAndTextStaysReadable() {
        assertThat(ColumnWidths.within(100, wishes)).containsExactly(64.0, 64.0, 120.0);
    }
}
