package dev.ballast.editor.viewport;

import dev.ballast.editor.action.Action;
import dev.ballast.editor.control.ActionControls;
import java.util.List;
import javafx.application.ConditionalFeature;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableBooleanValue;
import javafx.event.Event;
import javafx.geometry.Insets;
import javafx.geometry.Orientation;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Separator;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;

/** The controls and texts that float over the picture. Between them, the pointer reaches the viewport. */
final class Chrome extends StackPane {
    private static final String HINT =
            "Drag to orbit · Shift+drag to pan · Scroll to zoom\nRight button + WASDQE to fly · F to frame";
    private static final String FLAT_HINT = "Drag to pan · Scroll to zoom\nF to frame · 2 for the 3D view";
    private static final String NO_3D = """
            Solids cannot be shown, because JavaFX found no 3D graphics here. It needs OpenGL 2, or Direct3D 9 on \
            Windows: install or update the graphics driver (Mesa will do on Linux). Wireframes and editing still work.""";
    private static final double MARGIN = 10;

    Chrome(List<Action> tools, Legend legend, AxisWidget axes, ObservableBooleanValue flat) {
        setPickOnBounds(false);
        setPadding(new Insets(MARGIN));
        setMinSize(0, 0);

        HBox bar = new HBox();
        for (int i = 0; i < tools.size(); i++) {
            if (i > 0
                    && tools.get(i).checked().isPresent()
                            != tools.get(i - 1).checked().isPresent()) {
                bar.getChildren().add(new Separator(Orientation.VERTICAL));
            }
            bar.getChildren().add(ActionControls.button(tools.get(i)));
        }
        bar.getStyleClass().addAll("glass", "tools");
        bar.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        bar.setOnMousePressed(Event::consume);

        Label hint = new Label();
        hint.textProperty().bind(Bindings.when(flat).then(FLAT_HINT).otherwise(HINT));
        hint.getStyleClass().addAll("glass", "hint");
        hint.setMinWidth(USE_PREF_SIZE);
        hint.setMouseTransparent(true);
        hint.visibleProperty()
                .bind(widthProperty()
                        .greaterThan(
                                hint.widthProperty().add(legend.widthProperty()).add(3 * MARGIN)));

        axes.visibleProperty()
                .bind(widthProperty()
                        .greaterThan(
                                bar.widthProperty().add(axes.widthProperty()).add(2 * MARGIN))
                        .and(Bindings.not(flat)));
        legend.opacityProperty()
                .bind(widthProperty()
                        .greaterThan(legend.widthProperty().add(2 * MARGIN))
                        .map(fits -> fits ? 1 : 0));

        place(bar, Pos.TOP_LEFT);
        place(axes, Pos.TOP_RIGHT);
        place(legend, Pos.BOTTOM_LEFT);
        place(hint, Pos.BOTTOM_RIGHT);
        if (!Platform.isSupported(ConditionalFeature.SCENE3D)) {
            Label notice = new Label(NO_3D);
            notice.setId("viewport-no-3d");
            notice.getStyleClass().addAll("glass", "notice");
            notice.setMouseTransparent(true);
            setMargin(notice, new Insets(48, 0, 0, 0));
            place(notice, Pos.TOP_LEFT);
        }
    }

    private void place(Node node, Pos corner) {
        setAlignment(node, corner);
        getChildren().add(node);
    }
}
