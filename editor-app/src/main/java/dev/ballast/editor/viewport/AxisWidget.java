package dev.ballast.editor.viewport;

import dev.ballast.editor.viewport.camera.Axis;
import dev.ballast.editor.viewport.camera.View;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.Background;
import javafx.scene.layout.BackgroundFill;
import javafx.scene.layout.CornerRadii;
import javafx.scene.layout.Pane;
import javafx.scene.paint.Color;
import javafx.scene.shape.Line;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Shows which way the world's axes point. A click on an end looks at the scene from that side. */
final class AxisWidget extends Pane {
    private static final double RADIUS = 40;
    private static final double ARM = 28;
    private static final double BALL = 8.5;

    private record End(Vector3dc direction, Line arm, Node ball) {}

    private final List<End> ends = new ArrayList<>();

    AxisWidget(Consumer<Vector3dc> lookFrom) {
        setId("axis-widget");
        setPrefSize(2 * RADIUS, 2 * RADIUS);
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        for (Axis axis : Axis.values()) {
            add(axis, 1, lookFrom);
            add(axis, -1, lookFrom);
        }
    }

    void show(View view) {
        for (End end : ends) {
            Vector3d seen = view.toEye().transformDirection(end.direction(), new Vector3d());
            end.arm().setEndX(RADIUS + ARM * seen.x);
            end.arm().setEndY(RADIUS - ARM * seen.y);
            end.arm().setViewOrder(0.01 - seen.z);
            end.ball().setTranslateX(RADIUS + ARM * seen.x);
            end.ball().setTranslateY(RADIUS - ARM * seen.y);
            end.ball().setViewOrder(-seen.z);
        }
    }

    private void add(Axis axis, int sign, Consumer<Vector3dc> lookFrom) {
        Color color = Palette.color(axis.rgb());
        Vector3dc direction = axis.direction().mul(sign);
        Line arm = new Line(RADIUS, RADIUS, RADIUS, RADIUS);
        arm.setStroke(color);
        arm.setStrokeWidth(2);
        arm.setVisible(sign > 0);
        arm.setManaged(false);

        Label ball = new Label(sign > 0 ? axis.name() : "");
        double size = sign > 0 ? 2 * BALL : 1.5 * BALL;
        ball.setId("look-from-" + (sign > 0 ? "" : "minus-") + axis.name().toLowerCase(Locale.ROOT));
        ball.getStyleClass().add("axis-end");
        ball.setBackground(new Background(
                new BackgroundFill(color.deriveColor(0, 1, 1, sign > 0 ? 1 : 0.4), new CornerRadii(BALL), null)));
        ball.setMinSize(size, size);
        ball.setMaxSize(size, size);
        ball.relocate(-size / 2, -size / 2);
        ball.setTooltip(new Tooltip("Look from " + (sign > 0 ? "+" : "-") + axis.name()));
        ball.setOnMouseClicked(event -> {
            if (event.isStillSincePress()) {
                lookFrom.accept(direction);
            }
        });
        ends.add(new End(direction, arm, ball));
        getChildren().addAll(arm, ball);
    }
}
