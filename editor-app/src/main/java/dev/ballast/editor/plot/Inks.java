package dev.ballast.editor.plot;

import dev.ballast.editor.play.Ghost;
import dev.ballast.recording.Subjects;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.Group;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.shape.StrokeLineJoin;
import javafx.scene.text.Text;

/** The theme's colours, for a canvas, which no style sheet reaches. It shows nothing, but must be in the scene. */
final class Inks extends Group {
    private static final double[][] DASHES = {{}, {5, 4}, {1.5, 3.5}, {9, 3, 2, 3}, {12, 5}};
    private static final double LINE_WIDTH = 1.5;

    private final Text muted = ink("ink-muted");
    private final Text grid = ink("ink-grid");
    private final List<Text> subjects =
            IntStream.range(0, Subjects.MOST).mapToObj(i -> ink("ink-" + i)).toList();

    Inks(Runnable changed) {
        setManaged(false);
        getChildren().forEach(ink -> ((Text) ink).fillProperty().subscribe(fill -> changed.run()));
    }

    Color muted() {
        return (Color) muted.getFill();
    }

    Color grid() {
        return (Color) grid.getFill();
    }

    /** Each run has its dashes. Colour tells the entities apart, or the runs where there is one entity. */
    void dip(GraphicsContext pen, Plot plot, Line line) {
        Color own = (Color) subjects.get(line.subject()).getFill();
        pen.setStroke(line.ghost()
                .map(ghost -> plot.hasOneSubject() ? of(ghost) : own.deriveColor(0, 1, 1, 0.7))
                .orElse(own));
        pen.setLineWidth(LINE_WIDTH);
        pen.setLineCap(StrokeLineCap.BUTT);
        pen.setLineJoin(StrokeLineJoin.BEVEL);
        pen.setLineDashes(DASHES[line.run() == 0 ? 0 : 1 + (line.run() - 1) % (DASHES.length - 1)]);
    }

    /** A ghost's colour is made for the viewport, and may be too pale for a light panel. */
    private Color of(Ghost ghost) {
        Color colour = Color.rgb(ghost.rgb() >> 16 & 0xff, ghost.rgb() >> 8 & 0xff, ghost.rgb() & 0xff);
        return colour.equals(Color.WHITE) ? muted() : grid().getBrightness() > 0.5 ? colour.darker() : colour;
    }

    private Text ink(String styleClass) {
        Text ink = new Text();
        ink.getStyleClass().add(styleClass);
        getChildren().add(ink);
        return ink;
    }
}
