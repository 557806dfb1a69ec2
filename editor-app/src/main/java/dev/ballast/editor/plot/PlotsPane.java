package dev.ballast.editor.plot;

import dev.ballast.editor.control.Stylesheets;
import dev.ballast.editor.field.Controls;
import dev.ballast.recording.Subjects;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import javafx.animation.AnimationTimer;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;

/** The Plots tab: a choice of quantities, their charts, and the values at the cursor. It works only while it shows. */
final class PlotsPane extends BorderPane {
    private static final long READING_NANOS_PER_FRAME = 4_000_000;
    private static final long NANOS_BETWEEN_DRAWINGS = 60_000_000;
    private static final double WIDEST_LEGEND = 0.4;

    private final PlotModel model;
    private final ObservableValue<Boolean> showing;
    private final Map<Quantity, ToggleButton> toggles = new EnumMap<>(Quantity.class);
    private final Label status = new Label();
    private final Label empty = new Label();
    private final Button showAll = new Button("Whole Run");
    private final Button export = new Button("Export CSV…");
    private final ChartGrid charts;
    private final Legend legend;
    private final HBox content;
    private final AnimationTimer timer = new AnimationTimer() {
        @Override
        public void handle(long now) {
            refresh(now);
        }
    };
    private long drawnAt;

    PlotsPane(PlotModel model, ObservableValue<Boolean> showing, Runnable exporter) {
        this.model = model;
        this.showing = showing;
        setId("plots");
        getStylesheets().add(Stylesheets.of(PlotsPane.class, "plots.css"));
        Inks inks = new Inks(this::wake);
        charts = new ChartGrid(quantity -> new Chart(quantity, model, inks));
        legend = new Legend(inks);
        legend.maxWidthProperty().bind(widthProperty().multiply(WIDEST_LEGEND));
        content = new HBox(charts, legend);
        HBox.setHgrow(charts, Priority.ALWAYS);
        empty.setId("plots-empty");
        empty.setWrapText(true);
        StackPane centre = new StackPane(inks, content, empty);
        centre.setMinSize(0, 0);
        setTop(bar(exporter));
        setCenter(centre);
        model.changesProperty().subscribe(count -> wake());
        showing.subscribe(shown -> wake());
    }

    private HBox bar(Runnable exporter) {
        HBox bar = new HBox();
        bar.setId("plots-bar");
        for (Quantity quantity : Quantity.values()) {
            ToggleButton toggle = new ToggleButton(quantity.label());
            toggle.setId("plot-" + quantity.id());
            toggle.setTooltip(Controls.tooltip(quantity.help()));
            toggle.setOnAction(event -> model.choose(quantity, toggle.isSelected()));
            toggles.put(quantity, toggle);
            bar.getChildren().add(toggle);
        }
        status.setId("plots-status");
        status.getStyleClass().add("plot-muted");
        showAll.setId("plots-whole");
        showAll.setOnAction(event -> model.showAll());
        export.setId("plots-export");
        export.setOnAction(event -> exporter.run());
        for (Button button : List.of(showAll, export)) {
            button.setMinWidth(USE_PREF_SIZE);
        }
        bar.getChildren().addAll(Controls.stretch(status), showAll, export);
        return bar;
    }

    private void wake() {
        if (showing.getValue()) {
            timer.start();
        }
    }

    private void refresh(long now) {
        if (!showing.getValue()) {
            timer.stop();
            return;
        }
        if (now - drawnAt < NANOS_BETWEEN_DRAWINGS) {
            charts.placeCursor();
            return;
        }
        Plot plot = model.update();
        long deadline = System.nanoTime() + READING_NANOS_PER_FRAME;
        boolean whole = model.curves().catchUp(plot, () -> System.nanoTime() < deadline);
        if (whole) {
            timer.stop();
            drawnAt = now;
        }
        showBar(plot, whole);
        Optional<String> emptiness = model.emptiness();
        empty.setText(emptiness.orElse(""));
        empty.setVisible(emptiness.isPresent());
        content.setVisible(emptiness.isEmpty());
        charts.show(plot);
        legend.show(plot, model.cursorTime());
    }

    private void showBar(Plot plot, boolean whole) {
        toggles.forEach((quantity, toggle) -> {
            Controls.show(toggle, plot.offered().contains(quantity));
            toggle.setSelected(plot.shown().contains(quantity));
        });
        Controls.show(getTop(), !plot.offered().isEmpty());
        Controls.show(showAll, model.isZoomed());
        export.setDisable(plot.shown().isEmpty());
        status.setText((whole ? "" : "Reading…  ·  ")
                + (plot.crowded() ? "First " + Subjects.MOST + " of the selection  ·  " : "")
                + (model.isKept() ? "Last run  ·  " : "")
                + String.format(Locale.ROOT, "%.2f s", model.cursorTime()));
    }
}
