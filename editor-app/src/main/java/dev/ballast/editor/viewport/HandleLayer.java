package dev.ballast.editor.viewport;

import dev.ballast.editor.viewport.camera.View;
import dev.ballast.editor.viewport.handle.Figure;
import dev.ballast.editor.viewport.handle.Handle;
import dev.ballast.editor.viewport.handle.Manipulator;
import dev.ballast.editor.viewport.handle.Sketch;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.paint.Color;
import javafx.scene.shape.Polygon;
import javafx.scene.shape.Polyline;
import javafx.scene.shape.StrokeLineJoin;

/** The top layer. It can change without the solids or the lines being drawn again. */
final class HandleLayer extends Group {
    private static final Color ACTIVE = Color.web("#ffe14d");
    private static final double CAPTION_GAP = 10;

    HandleLayer() {
        setManaged(false);
        setMouseTransparent(true);
    }

    void draw(Sketch sketch, Manipulator manipulator) {
        List<Node> nodes = new ArrayList<>();
        sketch.figures().forEach(figure -> add(figure, Palette.color(figure.rgb()), 1, nodes));
        List<Handle> handles = manipulator.handles();
        for (int i = handles.size() - 1; i >= 0; i--) {
            Handle handle = handles.get(i);
            boolean active = manipulator.isActive(handle);
            Color own = Palette.color(handle.figure().rgb());
            Color highlight = handle.figure().rgb() == Sketch.YELLOW ? Color.WHITE : ACTIVE;
            add(handle.figure(), active ? highlight : own, active || !manipulator.isHolding() ? 1 : 0.3, nodes)
                    .setId(handle.id());
        }
        getChildren().setAll(nodes);
        sketch.captions().forEach(caption -> add(caption, sketch.view()));
    }

    private static Node add(Figure figure, Color color, double opacity, List<Node> nodes) {
        // A dark rim keeps a red arrow visible on a red solid.
        nodes.add(outline(figure, Color.gray(0, 0.45 * opacity), 0, figure.width() + 2));
        nodes.add(outline(figure, color.deriveColor(0, 1, 1, opacity), figure.fill(), figure.width()));
        return nodes.get(nodes.size() - 1);
    }

    private void add(Sketch.Caption caption, View view) {
        Label label = new Label(caption.text());
        label.setMnemonicParsing(false);
        label.getStyleClass().addAll("glass", "caption");
        getChildren().add(label);
        label.applyCss();
        label.autosize();
        double x = caption.at().x() + (caption.centered() ? -label.getWidth() / 2 : CAPTION_GAP);
        double y = caption.at().y() - (caption.centered() ? label.getHeight() / 2 : label.getHeight() + CAPTION_GAP);
        label.relocate(Math.rint(Math.min(x, view.width() - label.getWidth())), Math.rint(Math.max(0, y)));
    }

    private static Node outline(Figure figure, Color color, double fill, double strokeWidth) {
        double[] points = figure.corners().stream()
                .flatMapToDouble(corner -> DoubleStream.of(corner.x(), corner.y()))
                .toArray();
        var outline = figure.isArea() ? new Polygon(points) : new Polyline(points);
        outline.setFill(fill > 0 ? color.deriveColor(0, 1, 1, fill) : null);
        outline.setStroke(color);
        outline.setStrokeWidth(strokeWidth);
        outline.setStrokeLineJoin(StrokeLineJoin.ROUND);
        return outline;
    }
}
