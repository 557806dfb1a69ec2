package dev.ballast.editor.viewport;

import dev.ballast.editor.viewport.camera.View;
import dev.ballast.editor.viewport.handle.Handle;
import dev.ballast.editor.viewport.handle.Manipulator;
import java.util.ArrayList;
import java.util.List;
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
        List<Polygon> polygons = new ArrayList<>();
        for (Handle handle : manipulator.handles()) {
            handle.figure(view).ifPresent(figure -> {
                boolean active = manipulator.isActive(handle);
                Color color = (active ? ACTIVE : Palette.color(figure.rgb()))
                        .deriveColor(0, 1, 1, active || !manipulator.isHolding() ? 1 : 0.3);
                Polygon polygon = new Polygon(figure.corners().stream()
                        .flatMapToDouble(corner -> DoubleStream.of(corner.x(), corner.y()))
                        .toArray());
                polygon.setId(handle.id());
                polygon.setFill(color.deriveColor(0, 1, 1, figure.fill()));
                polygon.setStroke(color);
                polygon.setStrokeLineJoin(StrokeLineJoin.ROUND);
                polygons.add(polygon);
            });
        }
        getChildren().setAll(polygons);
    }
}
