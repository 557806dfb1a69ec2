package dev.ballast.editor.field;

import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;

/** A small picture of a grid, light where it is high, with a frame round a part. One row is drawn from the side. */
final class GridMap extends Region {
    private static final int MOST_SAMPLES = 64;
    private static final Color LOW = Color.web("#1f3a4d");
    private static final Color HIGH = Color.web("#dfe9d0");
    private static final Color FRAME = Color.web("#ff9f1c");

    private final Canvas canvas = new Canvas();
    private NumberGrid grid = NumberGrid.of(List.of());
    private Rectangle2D part = Rectangle2D.EMPTY;

    /** Takes what to do with the column and the row that the user points at. */
    GridMap(BiConsumer<Integer, Integer> pointed) {
        canvas.setManaged(false);
        getChildren().add(canvas);
        setMinWidth(0);
        Tooltip.install(this, Controls.tooltip("Click or drag to choose which numbers are shown below."));
        for (var type : List.of(MouseEvent.MOUSE_PRESSED, MouseEvent.MOUSE_DRAGGED)) {
            addEventHandler(
                    type,
                    event -> pointed.accept((int) (event.getX() / getWidth() * grid.columns()), (int)
                            (event.getY() / getHeight() * grid.rows().size())));
        }
        layoutBoundsProperty().addListener((bounds, before, after) -> paint());
    }

    void show(NumberGrid shown, Rectangle2D framed) {
        grid = shown;
        part = framed;
        setPrefHeight(grid.rows().size() == 1 ? 40 : 96);
        paint();
    }

    private void paint() {
        canvas.setWidth(getWidth());
        canvas.setHeight(getHeight());
        GraphicsContext pen = canvas.getGraphicsContext2D();
        pen.clearRect(0, 0, getWidth(), getHeight());
        pen.setFill(LOW);
        pen.fillRect(0, 0, getWidth(), getHeight());
        int across = Math.min(MOST_SAMPLES, grid.columns());
        int down = Math.min(MOST_SAMPLES / 2, grid.rows().size());
        if (across == 0) {
            return;
        }
        double[] samples = IntStream.range(0, across * down)
                .mapToDouble(i -> grid.at(
                        i % across * grid.columns() / across,
                        i / across * grid.rows().size() / down))
                .toArray();
        double least = Arrays.stream(samples).min().orElseThrow();
        double span = Arrays.stream(samples).max().orElseThrow() - least;
        double width = getWidth() / across;
        double height = getHeight() / down;
        for (int i = 0; i < samples.length; i++) {
            double level = span > 0 ? (samples[i] - least) / span : 0.5;
            int row = i / across;
            double top = down == 1 ? (0.9 - 0.8 * level) * height : row * height;
            pen.setFill(LOW.interpolate(HIGH, down == 1 ? 0.7 : level));
            pen.fillRect(Math.floor(i % across * width), Math.floor(top), Math.ceil(width) + 1, Math.ceil(height) + 1);
        }
        paintFrame(
                pen,
                (getWidth() - 2) / grid.columns(),
                (getHeight() - 2) / grid.rows().size());
    }

    private void paintFrame(GraphicsContext pen, double cellWidth, double cellHeight) {
        pen.setStroke(FRAME);
        pen.setLineWidth(2);
        pen.strokeRect(
                1 + part.getMinX() * cellWidth,
                1 + part.getMinY() * cellHeight,
                part.getWidth() * cellWidth,
                part.getHeight() * cellHeight);
    }
}
