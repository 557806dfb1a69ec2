package dev.ballast.editor.plot;

import dev.ballast.editor.control.TabStop;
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
    private static final int VALUES_IN_A_ROW = 2;

    private final Inks inks;
    private final GridPane grid = new GridPane();
    private final List<Canvas> samples = new ArrayList<>();
    private final List<Label> values = new ArrayList<>();
    private List<?> layout = List.of();

    Legend(Inks inks) {
        this.inks = inks;
        setId("plot-legend");
        setContent(grid);
        TabStop.forReading(this);
        grid.getStyleClass().add("plot-values");
    }

    void show(Plot plot, double time) {
        List<Line> lines = plot.lines().stream()
                .filter(line -> !plot.shownOf(line).isEmpty())
                .toList();
        List<?> wanted = lines.stream()
                .map(line -> List.of(line.subject(), nameOf(line), plot.shownOf(line)))
                .toList();
        if (!wanted.equals(layout)) {
            layout = wanted;
            grid.getChildren().clear();
            samples.clear();
            values.clear();
            lines.forEach(line -> add(line, plot.shownOf(line)));
        }
        Iterator<Label> cells = values.iterator();
        for (int i = 0; i < lines.size(); i++) {
            Line line = lines.get(i);
            GraphicsContext pen = samples.get(i).getGraphicsContext2D();
            pen.clearRect(0, 0, SAMPLE_WIDTH, SAMPLE_HEIGHT);
            inks.dip(pen, plot, line);
            pen.strokeLine(0, SAMPLE_HEIGHT / 2, SAMPLE_WIDTH, SAMPLE_HEIGHT / 2);
            plot.shownOf(line)
                    .forEach(
                            quantity -> cells.next().setText(Digits.of(line.valueAt(quantity, time), quantity.unit())));
        }
    }

    private void add(Line line, List<Quantity> quantities) {
        int row = grid.getRowCount();
        Canvas sample = new Canvas(SAMPLE_WIDTH, SAMPLE_HEIGHT);
        samples.add(sample);
        Label name = cell(line, "plot-name", nameOf(line));
        name.setText(nameOf(line));
        name.setGraphic(sample);
        grid.add(name, 0, row);
        for (int i = 0; i < quantities.size(); i++) {
            Label value = cell(line, "plot-value", quantities.get(i).label());
            value.setId("plot-" + quantities.get(i).id() + "-" + line.subject() + "-" + line.run());
            values.add(value);
            grid.add(value, 1 + i % VALUES_IN_A_ROW, row + i / VALUES_IN_A_ROW);
        }
    }

    private static String nameOf(Line line) {
        return line.ghost().map(Ghost::name).orElse(line.name()).replaceAll("\\R", " ");
    }

    private static Label cell(Line line, String styleClass, String help) {
        Label label = new Label();
        label.getStyleClass().add(styleClass);
        line.ghost().ifPresent(ghost -> label.getStyleClass().add("plot-muted"));
        label.setTooltip(Controls.tooltip(help));
        return label;
    }
}
