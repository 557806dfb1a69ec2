package dev.ballast.editor.timeline;

import dev.ballast.editor.play.Ghost;
import dev.ballast.recording.Mark;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;

/** Paints the track: its ruler, how far each run reaches, the marks and the cursor. */
record TrackPainter(GraphicsContext pen, TimeAxis axis, double width, boolean dark) {
    static final double HEIGHT = 32;
    static final double MARGIN = 8;
    static final double MARK_Y = 20;

    private static final double BAR_TOP = 14;
    private static final double BAR_HEIGHT = 12;
    private static final double PIXELS_PER_TICK = 56;
    private static final Font FONT = Font.font(10);
    private static final Color PLAY = Color.web("#f0a23c");

    double xOf(double time) {
        return MARGIN + axis.shareAt(time) * (width - 2 * MARGIN);
    }

    double shareAt(double x) {
        return Math.max(0, Math.min(1, (x - MARGIN) / (width - 2 * MARGIN)));
    }

    void ruler() {
        pen.clearRect(0, 0, width, HEIGHT);
        bar(axis.start(), axis.end(), BAR_TOP, BAR_HEIGHT, ink(0.07));
        pen.setFont(FONT);
        pen.setFill(ink(0.55));
        for (double tick : axis.ticks(width / PIXELS_PER_TICK)) {
            double x = Math.round(xOf(tick));
            pen.fillRect(x, BAR_TOP - 5, 1, 5);
            if (x < width - PIXELS_PER_TICK / 2) {
                pen.fillText(TimeAxis.label(tick), x + 4, BAR_TOP - 4);
            }
        }
    }

    /** The part before the cursor is the brighter: it is what a resumed run keeps. */
    void run(double cursor, double end) {
        bar(0, cursor, BAR_TOP, BAR_HEIGHT, ink(0.26));
        bar(cursor, end, BAR_TOP, BAR_HEIGHT, ink(0.11));
    }

    void ghosts(List<Ghost> ghosts) {
        double thickness = Math.min(2, (HEIGHT - BAR_TOP - BAR_HEIGHT - 1) / Math.max(1, ghosts.size()));
        for (int i = 0; i < ghosts.size(); i++) {
            int rgb = ghosts.get(i).rgb();
            bar(
                    0,
                    ghosts.get(i).recording().latest().time(),
                    BAR_TOP + BAR_HEIGHT + 1 + i * thickness,
                    thickness,
                    rgb == Ghost.EARLIER_RGB ? ink(0.6) : Color.rgb(rgb >> 16, (rgb >> 8) & 0xff, rgb & 0xff));
        }
    }

    void fork(double time, boolean approximate) {
        pen.setFill(approximate ? Color.web("#e5534b") : ink(0.8));
        pen.fillRect(Math.rint(xOf(time)), BAR_TOP, 1, HEIGHT - BAR_TOP);
    }

    /** Hits are ticks, so that a crowd of them reads as texture, and the rarer marks stand out on top as diamonds. */
    void marks(Stream<Mark> marks) {
        Set<List<Long>> painted = new HashSet<>();
        marks.filter(mark -> mark.time() >= axis.start() && mark.time() <= axis.end())
                .filter(mark -> painted.add(List.of(
                        Math.round(xOf(mark.time()) / 2), (long) mark.kind().hashCode())))
                .sorted(Comparator.comparing(Mark::kind))
                .forEach(mark -> {
                    double x = Math.round(xOf(mark.time()));
                    pen.setFill(colorOf(mark.kind(), dark));
                    if (mark.kind() == Mark.Kind.HIT) {
                        double half = Math.min(BAR_HEIGHT / 2, 2 + mark.strength() / 2);
                        pen.fillRect(x - 1, MARK_Y - half, 2, 2 * half);
                    } else {
                        pen.fillPolygon(
                                new double[] {x, x + 4.5, x, x - 4.5},
                                new double[] {MARK_Y - 5, MARK_Y, MARK_Y + 5, MARK_Y},
                                4);
                    }
                });
    }

    void cursor(double time) {
        double x = Math.round(xOf(time));
        pen.setFill(PLAY);
        pen.fillRect(x - 1, 3, 2, HEIGHT - 3);
        pen.fillPolygon(new double[] {x - 5, x + 5, x + 5, x, x - 5}, new double[] {2, 2, 7, 12, 7}, 5);
    }

    static Color colorOf(Mark.Kind kind, boolean dark) {
        Color color = Color.web(
                switch (kind) {
                    case HIT -> "#f2cc3d";
                    case TRIGGER -> "#25d3e0";
                    case TOUCH -> "#62e884";
                    case BREAK -> "#ff5a4f";
                    case EDIT -> "#6ea8ff";
                    case SWITCH -> "#c792ff";
                });
        return dark ? color : color.darker();
    }

    private void bar(double from, double to, double top, double height, Color color) {
        double left = xOf(Math.max(from, axis.start()));
        pen.setFill(color);
        pen.fillRect(left, top, Math.max(0, xOf(Math.min(to, axis.end())) - left), height);
    }

    private Color ink(double opacity) {
        return Color.gray(dark ? 0.95 : 0.1, opacity);
    }
}
