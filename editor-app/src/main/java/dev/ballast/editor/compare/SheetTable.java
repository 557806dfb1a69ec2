package dev.ballast.editor.compare;

import atlantafx.base.theme.Tweaks;
import dev.ballast.comparison.Outcome;
import dev.ballast.comparison.report.Sheet;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.text.Font;
import javafx.scene.text.Text;
import org.jspecify.annotations.Nullable;

/** Shows one table of a report. A click or an arrow key visits a row. */
final class SheetTable extends TableView<Sheet.Row> {
    private static final Font CELL_FONT = Font.font(12);
    private static final Font HEADING_FONT = Font.font(11);
    private static final double CELL_PADDING = 12;
    private static final double SCROLL_BAR = 12;
    private static final int ROWS_MEASURED = 200;

    private List<Measured> measured = List.of();

    SheetTable(Consumer<Sheet.Row> visit) {
        setId("compare-rows");
        setMinSize(0, 0);

        getStyleClass().add(Tweaks.EDGE_TO_EDGE);
        setRowFactory(table -> {
            TableRow<Sheet.Row> row = new TableRow<>();
            row.setOnMouseClicked(click -> Optional.ofNullable(row.getItem()).ifPresent(visit));
            return row;
        });
        widthProperty().subscribe(this::fitColumns);
        setOnKeyReleased(key -> {
            if (key.getCode().isNavigationKey()) {
                Optional.ofNullable(getSelectionModel().getSelectedItem()).ifPresent(visit);
            }
        });
    }

    void show(Sheet sheet) {
        getItems().clear();
        getColumns()
                .setAll(IntStream.range(0, sheet.columns().size())
                        .mapToObj(index -> columnOf(sheet, index))
                        .toList());
        measured = IntStream.range(0, sheet.columns().size())
                .mapToObj(index -> measure(sheet, index))
                .toList();
        fitColumns();
        getItems().setAll(sheet.rows());
        setPlaceholder(new Label(sheet.whenEmpty()));
        scrollTo(0);
    }

    /** Where the table is too wide, the headings of numbers take two lines before any cell does. */
    private void fitColumns() {
        double room = getWidth() - SCROLL_BAR;
        boolean tight = measured.stream()
                        .mapToDouble(column -> column.wish(false).width())
                        .sum()
                > room;
        List<Double> widths = ColumnWidths.within(
                room, measured.stream().map(column -> column.wish(tight)).toList());
        for (int i = 0; i < widths.size(); i++) {
            getColumns().get(i).setText(measured.get(i).heading(tight));
            getColumns().get(i).setPrefWidth(widths.get(i));
        }
    }

    private static Measured measure(Sheet sheet, int index) {
        double widest = sheet.rows().stream()
                .limit(ROWS_MEASURED)
                .mapToDouble(row -> widthOf(row.cells().get(index), CELL_FONT))
                .reduce(0, Math::max);
        return new Measured(sheet.columns().get(index), widest);
    }

    private static TableColumn<Sheet.Row, Sheet.Row> columnOf(Sheet sheet, int index) {
        Sheet.Column kind = sheet.columns().get(index);
        TableColumn<Sheet.Row, Sheet.Row> column = new TableColumn<>(kind.heading());
        column.setSortable(false);
        column.setReorderable(false);
        column.getStyleClass().add(kind.numeric() ? Tweaks.ALIGN_RIGHT : Tweaks.ALIGN_LEFT);
        column.setCellValueFactory(cell -> new ReadOnlyObjectWrapper<>(cell.getValue()));
        column.setCellFactory(any -> new Cell(index, kind.heading().equals(Sheet.VERDICT)));
        return column;
    }

    private static double widthOf(String words, Font font) {
        Text text = new Text(words);
        text.setFont(font);
        return Math.ceil(text.getLayoutBounds().getWidth());
    }

    static void tint(Node node, Optional<Outcome> outcome) {
        for (Outcome each : Outcome.values()) {
            node.pseudoClassStateChanged(PseudoClass.getPseudoClass(each.key()), outcome.equals(Optional.of(each)));
        }
    }

    private record Measured(Sheet.Column kind, double widestCell) {
        String heading(boolean tight) {
            return tight && kind.numeric() ? kind.heading().replaceFirst(" (?=\\S+$)", "\n") : kind.heading();
        }

        ColumnWidths.Wish wish(boolean tight) {
            double widest = Math.max(widestCell, widthOf(heading(tight), HEADING_FONT));
            return new ColumnWidths.Wish(CELL_PADDING + widest, !kind.numeric());
        }
    }

    private static final class Cell extends TableCell<Sheet.Row, Sheet.Row> {

        /** A padding would not do, as JavaFX takes it from the text twice. */
        private static final double LEADING = 6;

        private final int index;
        private final boolean tinted;

        Cell(int index, boolean tinted) {
            this.index = index;
            this.tinted = tinted;
            setWrapText(true);
        }

        /** A row asks without giving a width, which would leave the text on one line. */
        @Override
        protected double computePrefHeight(double width) {
            return super.computePrefHeight(getTableColumn().getWidth()) + LEADING;
        }

        @Override
        protected void updateItem(Sheet.@Nullable Row row, boolean empty) {
            super.updateItem(row, empty);
            String text = row == null || index >= row.cells().size()
                    ? ""
                    : row.cells().get(index);
            setText(text);
            tint(this, row == null || !tinted ? Optional.empty() : row.outcome());
        }
    }
}
