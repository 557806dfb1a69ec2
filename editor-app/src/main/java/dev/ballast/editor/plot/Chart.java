package dev.ballast.editor.plot;

import java.math.BigDecimal;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import javafx.geometry.VPos;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Label;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Font;
import javafx.scene.text.TextAlignment;

/** One quantity against time, with the timeline's cursor. */
final class Chart extends Region {
    private static final double LEFT = 50;
    private static final double RIGHT = 14;
    private static final double TOP = 24;
    private static final double BOTTOM = 20;
    private static final double TIME_TICK_ROOM = 46;
    private static final double VALUE_TICK_ROOM = 26;
    private static final double ZOOM_PER_PIXEL = 0.006;
    private static final Font FONT = Font.font(11);

    private final Quantity quantity;
    private final PlotModel model;
    private final Inks inks;
    private final Canvas canvas = new Canvas();
    private final Rectangle cursor = new Rectangle(1, 1);
    private Plot plot = Plot.EMPTY;
    private Span span = new Span(0, 1);

    Chart(Quantity quantity, PlotModel model, Inks inks) {
        this.quantity = quantity;
        this.model = model;
        this.inks = inks;
        setId("chart-" + quantity.id());
        getStyleClass().add("plot-chart");
        cursor.getStyleClass().add("plot-cursor");
        Label title = new Label(quantity.label() + " (" + quantity.unit() + ")");
        title.relocate(LEFT, 3);
        canvas.setManaged(false);
        cursor.setManaged(false);
        getChildren().addAll(canvas, cursor, title);
        setOnMousePressed(event -> {
            requestFocus();
            scrub(event);
        });
        setOnMouseDragged(this::scrub);
        setOnMouseReleased(event -> {
            // A busy window misses the last moves of a drag.
            if (!event.isStillSincePress()) {
                scrub(event);
            }
        });
        setOnScroll(event -> {
            model.zoom(Math.exp(-ZOOM_PER_PIXEL * event.getDeltaY()));
            event.consume();
        });
    }

    void show(Plot shown) {
        plot = shown;
        span = model.span();
        draw();
    }

    void placeCursor() {
        double share = span.shareOf(model.cursorTime());
        cursor.setX(Math.floor(LEFT + Math.max(0, Math.min(1, share)) * innerWidth()));
        cursor.setY(TOP);
        cursor.setHeight(innerHeight());
    }

    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        if (canvas.getWidth() != getWidth() || canvas.getHeight() != getHeight()) {
            canvas.setWidth(getWidth());
            canvas.setHeight(getHeight());
            draw();
        }
    }

    private void scrub(MouseEvent event) {
        if (event.getButton() == MouseButton.PRIMARY) {
            // A zoomed axis follows the cursor, so a drag past its edge must not run away.
            double reach = model.isZoomed() ? 0.02 : 0;
            model.scrubTo(span.at(Math.max(-reach, Math.min(1 + reach, (event.getX() - LEFT) / innerWidth()))));
        }
    }

    private void draw() {
        GraphicsContext pen = canvas.getGraphicsContext2D();
        pen.clearRect(0, 0, canvas.getWidth(), canvas.getHeight());
        List<Line> lines = plot.linesOf(quantity);
        List<List<Series.Point>> outlines = lines.stream()
                .map(line -> model.curves().outline(line, quantity, span, (int) innerWidth()))
                .toList();
        DoubleSummaryStatistics values = outlines.stream()
                .flatMap(List::stream)
                .mapToDouble(Series.Point::value)
                .filter(Double::isFinite)
                .summaryStatistics();
        int most = Math.max(2, (int) (innerHeight() / VALUE_TICK_ROOM));
        Ticks ticks =
                values.getCount() == 0 ? Ticks.around(0, 1, 1) : Ticks.around(values.getMin(), values.getMax(), most);
        drawAxes(pen, ticks);
        if (values.getCount() == 0 && plot.end() > 0) {
            pen.fillText("Not recorded here", LEFT + innerWidth() / 2, TOP + innerHeight() / 2);
        }
        // The present run goes on top of its ghosts.
        for (int i = lines.size() - 1; i >= 0; i--) {
            inks.dip(pen, plot, lines.get(i));
            drawCurve(pen, outlines.get(i), ticks.span());
        }

        placeCursor();
    }

    private void drawAxes(GraphicsContext pen, Ticks ticks) {
        pen.setFont(FONT);
        pen.setTextBaseline(VPos.CENTER);
        pen.setTextAlign(TextAlignment.RIGHT);
        for (BigDecimal value : ticks.values()) {
            double y = Math.floor(y(value.doubleValue(), ticks.span()));
            pen.setFill(inks.grid());
            pen.fillRect(LEFT, y, innerWidth(), 1);
            pen.setFill(inks.muted());
            pen.fillText(value.toPlainString(), LEFT - 6, y, LEFT - 8);
        }
        pen.setTextAlign(TextAlignment.CENTER);
        for (BigDecimal time :
                Ticks.within(span, (int) (innerWidth() / TIME_TICK_ROOM)).values()) {
            double x = Math.floor(x(time.doubleValue()));
            pen.setFill(inks.grid());
            pen.fillRect(x, TOP, 1, innerHeight());
            pen.setFill(inks.muted());
            pen.fillText(time.stripTrailingZeros().toPlainString() + " s", x, TOP + innerHeight() + BOTTOM / 2 + 1);
        }
    }

    private void drawCurve(GraphicsContext pen, List<Series.Point> points, Span range) {
        pen.beginPath();
        for (int i = 0; i < points.size(); i++) {
            Series.Point point = points.get(i);
            if (Double.isNaN(point.value())) {
                continue;
            }
            double x = x(point.time());
            double y = y(point.value(), range);
            if (i > 0 && !Double.isNaN(points.get(i - 1).value())) {
                pen.lineTo(x, y);
            } else {
                // A value between two gaps still shows, as a dot.
                pen.moveTo(x - 1, y);
                pen.lineTo(x + 0.5, y);
            }
        }
        pen.stroke();
    }

    private double x(double time) {
        return LEFT + span.shareOf(time) * innerWidth();
    }

    private double y(double value, Span range) {
        return TOP + (1 - range.shareOf(value)) * innerHeight();
    }

    private double innerWidth() {
        return Math.max(1, getWidth() - LEFT - RIGHT);
    }

    private double innerHeight() {
        return Math.max(1, getHeight() - TOP - BOTTOM);
    }
}
