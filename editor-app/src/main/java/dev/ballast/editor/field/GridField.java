package dev.ballast.editor.field;

import dev.ballast.scene.Interval;
import dev.ballast.scene.ValueType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import javafx.geometry.HPos;
import javafx.geometry.Rectangle2D;
import javafx.scene.control.Label;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Rows of numbers, such as heights: their counts, a map, and boxes for a few at a time, so that size costs no controls. */
final class GridField implements Field {
    private static final int SHOWN = 5;
    private static final int MOST_POINTS = 1025;

    private final NumberField columnCount;
    private final NumberField rowCount;
    private final HBox counts;
    private final GridMap map = new GridMap((column, row) -> moveTo(column - SHOWN / 2, row - SHOWN / 2));
    private final List<Label> columnNumbers = new ArrayList<>();
    private final List<Label> rowNumbers = new ArrayList<>();
    private final List<NumberField> cells = new ArrayList<>();
    private final VBox body;
    private final VBox details;
    private @Nullable Slot slot;
    private int left;
    private int top;

    GridField(FieldSpec spec) {
        columnCount = NumberField.tagged(spec, "cols");
        rowCount = NumberField.tagged(spec, "rows");
        counts = Controls.line(columnCount.node(), rowCount.node());
        counts.setId(spec.id());
        map.setId(spec.id() + "-map");
        GridPane table = new GridPane(2, 2);
        for (int i = 0; i < SHOWN; i++) {
            table.add(index(columnNumbers), i + 1, 0);
            table.add(index(rowNumbers), 0, i + 1);
        }
        for (int i = 0; i < SHOWN * SHOWN; i++) {
            NumberField cell = NumberField.plain(spec.part(i % SHOWN + "-" + i / SHOWN, ValueType.NUMBER));
            GridPane.setHgrow(cell.node(), Priority.ALWAYS);
            table.add(cell.node(), i % SHOWN + 1, i / SHOWN + 1);
            cells.add(cell);
        }
        table.addEventFilter(KeyEvent.KEY_PRESSED, this::keyPressed);
        body = new VBox(3, map, table);
        body.getStyleClass().addAll("item", "number-grid");
        details = new VBox(body);
    }

    @Override
    public Region node() {
        return counts;
    }

    @Override
    public Optional<Region> details() {
        return Optional.of(details);
    }

    @Override
    public void show(Slot next) {
        slot = next;
        boolean oneRow = !next.scope().axes().z();
        Controls.show(rowCount.node(), !oneRow);
        columnCount.show(count(
                next,
                "columns",
                2,
                NumberGrid::columns,
                (grid, columns) ->
                        grid.resampled(columns, Math.max(1, grid.rows().size()))));
        rowCount.show(count(
                next,
                "rows",
                1,
                grid -> grid.rows().size(),
                (grid, rows) -> grid.resampled(Math.max(2, grid.columns()), rows)));
        NumberGrid first = NumberGrid.of(next.values().get(0));
        boolean editable = first.columns() > 0
                && next.values().stream()
                        .map(NumberGrid::of)
                        .allMatch(grid -> grid.columns() == first.columns()
                                && grid.rows().size() == first.rows().size());
        Controls.show(body, editable);
        if (editable) {
            showPart(next, oneRow ? NumberGrid.of(first.rows().subList(0, 1)) : first);
        }
    }

    private void showPart(Slot whole, NumberGrid grid) {
        int across = Math.min(SHOWN, grid.columns());
        int down = Math.min(SHOWN, grid.rows().size());
        left = Math.max(0, Math.min(left, grid.columns() - across));
        top = Math.max(0, Math.min(top, grid.rows().size() - down));
        map.show(grid, new Rectangle2D(left, top, across, down));
        for (int i = 0; i < SHOWN; i++) {
            columnNumbers.get(i).setText(String.valueOf(left + i + 1));
            rowNumbers.get(i).setText(String.valueOf(top + i + 1));
            Controls.show(columnNumbers.get(i), i < across);
            Controls.show(rowNumbers.get(i), i < down && down > 1);
        }
        for (int i = 0; i < cells.size(); i++) {
            boolean shown = i % SHOWN < across && i / SHOWN < down;
            Controls.show(cells.get(i).node(), shown);
            if (shown) {
                cells.get(i).show(cell(whole, left + i % SHOWN, top + i / SHOWN));
            }
        }
    }

    private void moveTo(int column, int row) {
        left = column;
        top = row;
        if (slot != null) {
            show(slot);
        }
    }

    /** Page Up and Page Down move through the rows, and with Shift through the columns. */
    private void keyPressed(KeyEvent key) {
        int by = switch (key.getCode()) {
            case PAGE_UP -> -SHOWN;
            case PAGE_DOWN -> SHOWN;
            default -> 0;
        };
        if (by != 0) {
            moveTo(key.isShiftDown() ? left + by : left, key.isShiftDown() ? top : top + by);
            key.consume();
        }
    }

    private static Slot cell(Slot whole, int column, int row) {
        return whole.part(
                List.of(column, row),
                data -> NumberGrid.of(data).at(column, row),
                (data, number) -> NumberGrid.of(data).with(column, row, number));
    }

    private static Slot count(
            Slot whole,
            String name,
            int least,
            Function<NumberGrid, Integer> read,
            BiFunction<NumberGrid, Integer, Object> resize) {
        return whole.part(
                        name,
                        data -> read.apply(NumberGrid.of(data)).doubleValue(),
                        (data, count) -> resize.apply(NumberGrid.of(data), (int) Math.round((Double) count)))
                .counting(new Interval(least, MOST_POINTS));
    }

    private static Label index(List<Label> into) {
        Label label = new Label();
        label.getStyleClass().add("index");
        label.setMinWidth(Region.USE_PREF_SIZE);
        GridPane.setHalignment(label, HPos.CENTER);
        into.add(label);
        return label;
    }
}
