package dev.ballast.editor.plot;

import java.util.EnumMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import javafx.scene.layout.Region;

/** The charts, side by side, and in more rows where they would be too narrow. */
final class ChartGrid extends Region {
    private static final double NARROWEST = 160;
    private static final double LOWEST = 90;

    private final Map<Quantity, Chart> charts = new EnumMap<>(Quantity.class);
    private final Function<Quantity, Chart> maker;

    ChartGrid(Function<Quantity, Chart> maker) {
        this.maker = maker;
        setMinSize(0, 0);
        setPrefSize(0, 0);
    }

    void show(Plot plot) {
        if (!charts.keySet().equals(Set.copyOf(plot.shown()))) {
            charts.keySet().retainAll(plot.shown());
            plot.shown().forEach(quantity -> charts.computeIfAbsent(quantity, maker));
            getChildren().setAll(charts.values());
        }
        charts.values().forEach(chart -> chart.show(plot));
    }

    void placeCursor() {
        charts.values().forEach(Chart::placeCursor);
    }

    @Override
    protected void layoutChildren() {
        int count = getChildren().size();
        int wanted = (int) Math.ceil(count / Math.max(1, Math.floor(getWidth() / NARROWEST)));
        int rows = Math.max(1, Math.min(wanted, (int) (getHeight() / LOWEST)));
        int columns = (count + rows - 1) / rows;
        for (int i = 0; i < count; i++) {
            double width = Math.floor(getWidth() / columns);
            double height = Math.floor(getHeight() / rows);
            int row = i / columns;
            getChildren().get(i).resizeRelocate(i % columns * width, row * height, width, height);
        }
    }
}
