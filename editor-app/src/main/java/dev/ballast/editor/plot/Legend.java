package dev.ballast.editor.plot;

import dev.ballast.editor.field.Controls;
import dev.ballast.editor.play.Ghost;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.GridPane;

/** Names each line, beside a sample of its stroke and its values at the cursor. */
final class Legend extends ScrollPane {
    private static final double SAMPLE_WIDTH = 22;
    private static final double SAMPLE_HEIGHT = 8;

    private final Inks inks;
    private final GridPane grid = new GridPane();
    private final List<Canvas> samples = new ArrayList<>();
    private final List<Label> values = new ArrayList<>();
    private List<Object> layout = List.of();

    Legend(Inks inks) {
        this.inks = inks;
        setId("plot-legend");
        setContent(grid);
        grid.getStyleClass().add("plot-values");
    }

    void show(Plot plot, double time) {
        List<Object> wanted = List.of(
                plot.shown(),
                plot.lines().stream()
                        .map(line -> List.of(line.id(), nameOf(line)))
                        .toList());
        if (!wanted.equals(layout)) {
            layout = wanted;
            rebuild(plot);
        }
        Iterator<Label> cells = values.iterator();
        for (int row = 0; row < plot.lines().size(); row++) {
            Line line = plot.lines().get(row);
            GraphicsContext pen = samples.get(row).getGraphicsContext2D();
            pen.clearRect(0, 0, SAMPLE_WIDTH, SAMPLE_HEIGHT);
            inks.dip(pen, plot, line);
            pen.strokeLine(0, SAMPLE_HEIGHT / 2, SAMPLE_WIDTH, SAMPLE_HEIGHT / 2);
            plot.shown()
                    .forEach(quantity -> cells.next()
                            .setText(
                                    line.quantities().contains(quantity)
                                            ? Digits.of(line.valueAt(quantity, time))
                                            : ""));
        }
    }

    private void rebuild(Plot plot) {
        grid.getChildren().clear();
        samples.clear();
        values.clear();
        for (int column = 0; column < plot.shown().size(); column++) {
            Quantity quantity = plot.shown().get(column);
            Label unit = cell(quantity.unit(), "plot-value", "plot-muted");
            unit.setTooltip(Controls.tooltip(quantity.label()));
            grid.add(unit, column + 1, 0);
        }
        for (Line line : plot.lines()) {
            Canvas sample = new Canvas(SAMPLE_WIDTH, SAMPLE_HEIGHT);
            samples.add(sample);
            Label name =
                    line.run() == 0 ? cell(nameOf(line), "plot-name") : cell(nameOf(line), "plot-name", "plot-muted");
            name.setGraphic(sample);
            name.setTooltip(Controls.tooltip(nameOf(line)));
            grid.add(name, 0, samples.size());
            for (int column = 0; column < plot.shown().size(); column++) {
                Label value = cell("", "plot-value");
                value.setId("plot-" + plot.shown().get(column).id() + "-" + line.subject() + "-" + line.run());
                values.add(value);
                grid.add(value, column + 1, samples.size());
            }
        }
    }

    private static String nameOf(Line line) {
        return line.ghost().map(Ghost::name).orElse(line.name()).replaceAll("\\R", " ");
    }

    private static Label cell(String text, String... styleClasses) {
        Label label = new Label(text);
        label.getStyleClass().addAll(styleClasses);
        return label;
    }
}
