package dev.ballast.editor.settings;

import dev.ballast.editor.field.Controls;
import dev.ballast.project.Layers;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.transform.Rotate;
import org.jspecify.annotations.Nullable;

/** A triangle with a check box for each pair of layers. Columns run backwards, so that every row starts at its name. */
final class LayerMatrix extends Pane {
    /** Told that the user wants two layers to collide, or not. */
    @FunctionalInterface
    interface Listener {
        void set(int a, int b, boolean collide);
    }

    private record Cell(int row, int column, CheckBox box) {}

    private static final PseudoClass POINTED = PseudoClass.getPseudoClass("pointed");
    private static final PseudoClass DENSE = PseudoClass.getPseudoClass("dense");
    private static final int MOST_AT_FULL_SIZE = 12;
    private static final double FULL_PITCH = 24;
    private static final double DENSE_PITCH = 17;
    private static final double LONGEST_NAME = 110;
    private static final double GAP = 6;

    private final Listener listener;
    private final List<Label> rowNames = new ArrayList<>();
    private final List<Label> columnNames = new ArrayList<>();
    private final List<Cell> cells = new ArrayList<>();
    private final Region rowBand = new Region();
    private final Region columnBand = new Region();
    private final Tooltip pair = Controls.tooltip("");
    private List<Integer> shown = List.of();
    private @Nullable Cell pointed;

    LayerMatrix(Listener listener) {
        this.listener = listener;
        setId("layer-matrix");
        getStyleClass().add("layer-matrix");
        setMinSize(USE_PREF_SIZE, USE_PREF_SIZE);
        setMaxWidth(USE_PREF_SIZE);
        Stream.of(rowBand, columnBand).forEach(band -> band.getStyleClass().add("band"));
        setOnMouseExited(event -> point(null));
        addEventFilter(KeyEvent.KEY_PRESSED, this::leaveOnTab);
    }

    /** There are up to 528 boxes, so Tab passes by the rest, and the arrow keys move among them. */
    private void leaveOnTab(KeyEvent press) {
        if (press.getCode() == KeyCode.TAB) {
            cells.forEach(cell -> cell.box().setFocusTraversable(false));
            Platform.runLater(() -> cells.forEach(cell -> cell.box().setFocusTraversable(true)));
        }
    }

    void show(Layers layers, List<Integer> wanted) {
        if (!wanted.equals(shown)) {
            shown = wanted;
            build();
        }
        for (int i = 0; i < shown.size(); i++) {
            rowNames.get(i).setText(LayerEdits.labelOf(layers, shown.get(i)));
            columnNames.get(i).setText(LayerEdits.labelOf(layers, layerOfColumn(i)));
        }
        for (Cell cell : cells) {
            cell.box().setSelected(LayerEdits.collide(layers, shown.get(cell.row()), layerOfColumn(cell.column())));
            cell.box()
                    .setAccessibleText(rowNames.get(cell.row()).getText() + " / "
                            + columnNames.get(cell.column()).getText());
        }
    }

    private int layerOfColumn(int column) {
        return shown.get(shown.size() - 1 - column);
    }

    private void build() {
        point(null);
        Stream.of(rowNames, columnNames, cells).forEach(List::clear);
        pseudoClassStateChanged(DENSE, shown.size() > MOST_AT_FULL_SIZE);
        for (int row = 0; row < shown.size(); row++) {
            Label across = new Label();
            across.setAlignment(Pos.CENTER_RIGHT);
            rowNames.add(across);
            Label upright = new Label();
            upright.getTransforms().add(new Rotate(-90));
            columnNames.add(upright);
            for (int column = 0; column < shown.size() - row; column++) {
                cells.add(cell(row, column));
            }
        }
        getChildren().setAll(rowBand, columnBand);
        getChildren().addAll(rowNames);
        getChildren().addAll(columnNames);
        getChildren().addAll(cells.stream().map(Cell::box).toList());
    }

    private Cell cell(int row, int column) {
        int a = shown.get(row);
        int b = layerOfColumn(column);
        CheckBox box = new CheckBox();
        Cell cell = new Cell(row, column, box);
        box.setId("collide-" + a + "-" + b);
        box.setTooltip(pair);
        box.setOnAction(event -> listener.set(a, b, box.isSelected()));
        box.setOnMouseEntered(event -> point(cell));
        box.focusVisibleProperty().addListener((value, was, focused) -> point(focused ? cell : null));
        return cell;
    }

    /** Lights the row and the column of a box, which leads the eye to their names. */
    private void point(@Nullable Cell cell) {
        pointed = cell;
        rowBand.setVisible(cell != null);
        columnBand.setVisible(cell != null);
        for (int i = 0; i < rowNames.size(); i++) {
            rowNames.get(i).pseudoClassStateChanged(POINTED, cell != null && cell.row() == i);
            columnNames.get(i).pseudoClassStateChanged(POINTED, cell != null && cell.column() == i);
        }
        if (cell != null) {
            pair.setText(cell.box().getAccessibleText());
            placeBands();
        }
    }

    private double pitch() {
        return shown.size() > MOST_AT_FULL_SIZE ? DENSE_PITCH : FULL_PITCH;
    }

    private double margin() {
        double longest =
                rowNames.stream().mapToDouble(name -> name.prefWidth(-1)).max().orElse(0);
        return Math.ceil(Math.min(LONGEST_NAME, longest)) + GAP;
    }

    @Override
    protected double computePrefWidth(double height) {
        return margin() + shown.size() * pitch();
    }

    @Override
    protected double computePrefHeight(double width) {
        return computePrefWidth(-1);
    }

    @Override
    protected void layoutChildren() {
        double margin = margin();
        double pitch = pitch();
        for (int i = 0; i < shown.size(); i++) {
            rowNames.get(i).resizeRelocate(0, margin + i * pitch, margin - GAP, pitch);
            columnNames.get(i).resizeRelocate(margin + i * pitch, margin - GAP, margin - GAP, pitch);
        }
        for (Cell cell : cells) {
            cell.box().resizeRelocate(margin + cell.column() * pitch, margin + cell.row() * pitch, pitch, pitch);
        }
        placeBands();
    }

    private void placeBands() {
        if (pointed != null) {
            double x = margin() + pointed.column() * pitch();
            double y = margin() + pointed.row() * pitch();
            rowBand.resizeRelocate(0, y, x + pitch(), pitch());
            columnBand.resizeRelocate(x, 0, pitch(), y);
        }
    }
}
