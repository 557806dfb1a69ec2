package dev.ballast.comparison.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** One inline SVG plot. The page's style sheet colours all but its lines. */
final class Chart {
    private static final int LEFT = 58;
    private static final int RIGHT = 16;
    private static final int TOP = 10;
    private static final int BOTTOM = 26;

    private final int width;
    private final int height;
    private final Scale across;
    private final Scale up;
    private final StringBuilder marks = new StringBuilder();

    Chart(int width, int height, Scale across, Scale up) {
        this.width = width;
        this.height = height;
        this.across = across;
        this.up = up;
        for (double tick : across.ticks()) {
            rule("grid", x(tick), TOP, x(tick), height - BOTTOM);
            text("middle", x(tick), height - 8, across.label().apply(tick));
        }
        for (double tick : up.ticks()) {
            rule("grid", LEFT, y(tick), width - RIGHT, y(tick));
            text("end", LEFT - 7, y(tick) + 4, up.label().apply(tick));
        }
    }

    /** Returns a chart on which a metre is as long across as up. */
    static Chart map(int width, int height, Scale across, Scale up) {
        double aspect = (double) (width - LEFT - RIGHT) / (height - TOP - BOTTOM);
        return new Chart(width, height, across.widenedTo(up.span() * aspect), up.widenedTo(across.span() / aspect));
    }

    /** Draws a line, which breaks off where a value is not a number. */
    void line(List<Double> xs, List<Double> ys, int rgb) {
        marks.append(String.format(Locale.ROOT, "<path class=\"line\" stroke=\"#%06x\" d=\"%s\"/>", rgb, path(xs, ys)));
    }

    void band(List<Double> xs, List<Double> lows, List<Double> highs) {
        List<Double> around = new ArrayList<>(xs);
        List<Double> edge = new ArrayList<>(highs);
        for (int i = xs.size() - 1; i >= 0; i--) {
            around.add(xs.get(i));
            edge.add(lows.get(i));
        }
        marks.append(String.format(Locale.ROOT, "<path class=\"band\" d=\"%sZ\"/>", path(around, edge)));
    }

    void dot(double atX, double atY, int rgb) {
        if (Double.isFinite(atX + atY)) {
            marks.append(String.format(
                    Locale.ROOT, "<circle cx=\"%.1f\" cy=\"%.1f\" r=\"4\" fill=\"#%06x\"/>", x(atX), y(atY), rgb));
        }
    }

    void level(double value) {
        rule("limit", LEFT, y(value), width - RIGHT, y(value));
    }

    void moment(double value, String label) {
        rule("moment", x(value), TOP, x(value), height - BOTTOM);
        boolean early = across.shareOf(value) < 0.6;
        text(early ? "start" : "end", x(value) + (early ? 6 : -6), height - BOTTOM - 7, label);
    }

    String svg(String description) {
        return String.format(
                Locale.ROOT,
                "<svg viewBox=\"0 0 %d %d\" role=\"img\" aria-label=\"%s\">%s</svg>",
                width,
                height,
                Markup.escape(description),
                marks);
    }

    private String path(List<Double> xs, List<Double> ys) {
        StringBuilder path = new StringBuilder();
        String last = "";
        for (int i = 0; i < xs.size(); i++) {
            String point = Double.isFinite(xs.get(i) + ys.get(i))
                    ? String.format(Locale.ROOT, "%.1f %.1f", x(xs.get(i)), y(ys.get(i)))
                    : "";
            if (!point.isEmpty() && !point.equals(last)) {
                path.append(last.isEmpty() ? 'M' : 'L').append(point);
            }
            last = point;
        }
        return path.toString();
    }

    private void rule(String styleClass, double x1, double y1, double x2, double y2) {
        marks.append(String.format(
                Locale.ROOT, "<path class=\"%s\" d=\"M%.1f %.1fL%.1f %.1f\"/>", styleClass, x1, y1, x2, y2));
    }

    private void text(String anchor, double x, double y, String text) {
        marks.append(String.format(
                Locale.ROOT,
                "<text x=\"%.1f\" y=\"%.1f\" text-anchor=\"%s\">%s</text>",
                x,
                y,
                anchor,
                Markup.escape(text)));
    }

    private double x(double value) {
        return LEFT + across.shareOf(value) * (width - LEFT - RIGHT);
    }

    private double y(double value) {
        return height - BOTTOM - up.shareOf(value) * (height - TOP - BOTTOM);
    }
}
