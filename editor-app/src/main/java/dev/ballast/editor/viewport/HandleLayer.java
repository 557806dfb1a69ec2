package dev.ballast.editor.viewport;

import dev.ballast.editor.viewport.camera.View;
import dev.ballast.editor.viewport.handle.Figure;
import dev.ballast.editor.viewport.handle.Handle;
import dev.ballast.editor.viewport.handle.Manipulator;
import java.util.stream.DoubleStream;
import javafx.scene.Group;
import javafx.scene.paint.Color;
import javafx.scene.shape.Polygon;
import javafx.scene.shape.StrokeLineJoin;

/** The top layer. It can change without the solids or the lines being drawn again. */
final class HandleLayer extends Group {
    private static final Color ACTIVE = Color.web("#ffe14d");

    HandleLayer() {
        setManaged(false);
        setMouseTransparent(true);
    }

    void draw(View view, Manipulator manipulator) {
        getChildren().clear();
        for (Handle handle : manipulator.handles()) {
            handle.figure(view).ifPresent(figure -> {
                boolean active = manipulator.isActive(handle);
                double opacity = active || !manipulator.isHolding() ? 1 : 0.3;
                Color color = active ? ACTIVE : Palette.color(figure.rgb());
                // A dark rim keeps a red arrow visible on a red solid.
                Polygon rim = polygon(figure, Color.gray(0, 0.5 * opacity), 0, 3);
                Polygon face = polygon(figure, color.deriveColor(0, 1, 1, opacity), figure.fill(), 1);
                face.setId(handle.id());
                getChildren().addAll(rim, face);
            });
        }
    }

    private static Polygon polygon(Figure figure, Color color, double fill, double strokeWidth) {
        Polygon polygon = new Polygon(figure.corners().stream()
                .flatMapToDouble(corner -> DoubleStream.of(corner.x(), corner.y()))
                .toArray());
        polygon.setFill(color.deriveColor(0, 1, 1, fill));
        polygon.setStroke(color);
        polygon.setStrokeWidth(strokeWidth);
        polygon.setStrokeLineJoin(StrokeLineJoin.ROUND);
        return polygon;
    }
}
