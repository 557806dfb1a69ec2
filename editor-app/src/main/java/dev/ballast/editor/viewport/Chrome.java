package dev.ballast.editor.viewport;

import dev.ballast.editor.action.Action;
import dev.ballast.editor.viewport.camera.Camera;
import dev.ballast.editor.viewport.tool.Toolbox;
import java.util.stream.Stream;
import javafx.application.ConditionalFeature;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.value.ObservableBooleanValue;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** The controls and texts that float over the picture. Between them, the pointer reaches the viewport. */
final class Chrome extends StackPane {

    private static final String NO_3D = """
            Solids cannot be shown, because JavaFX found no 3D graphics here. It needs OpenGL 2, or Direct3D 9 on \
            Windows: install or update the graphics driver (Mesa will do on Linux). Wireframes and editing still work.""";
    private static final double MARGIN = 10;
    private static final double GAP = 6;
    private static final double HINT_HEIGHT = 22;
    private static final double CAMERA_HINT_WIDTH = 300;

    private final Label hint = new Label();
    private final Label cameraHint = new Label();
    private final DoubleProperty toolRoom = new SimpleDoubleProperty();

    Chrome(
            HBox bar,
            Toolbox toolbox,
            Action control,
            Node sectionBar,
            Legend legend,
            AxisWidget axes,
            ObservableBooleanValue flat) {
        setPickOnBounds(false);
        setPadding(new Insets(MARGIN));
        setMinSize(0, 0);
        VBox options = new VBox(GAP, Bars.options(toolbox), sectionBar, Bars.playOffers(toolbox, control));
        Region strip = Bars.tools(toolbox, toolRoom);
        toolRoom.bind(heightProperty().subtract(bar.heightProperty()).subtract(MARGIN + 2 * GAP + HINT_HEIGHT));
        HBox tools = new HBox(GAP, strip, options);
        VBox bars = new VBox(GAP, bar, tools);
        bars.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        bars.setMinSize(0, 0);
        Stream.of(options, tools, bars).forEach(holder -> holder.setPickOnBounds(false));
        HBox hints = hints();
        setMargin(legend, new Insets(0, 0, HINT_HEIGHT - GAP / 2, 0));

        axes.visibleProperty()
                .bind(widthProperty()
                        .greaterThan(
                                bar.widthProperty().add(axes.widthProperty()).add(2 * MARGIN))
                        .and(Bindings.not(flat)));
        // In a low picture the tools reach down to the legend, which then stands beside them.
        legend.translateXProperty()
                .bind(Bindings.when(legend.layoutYProperty()
                                .lessThan(bars.layoutYProperty()
                                        .add(tools.layoutYProperty())
                                        .add(strip.heightProperty())))
                        .then(strip.widthProperty().add(GAP))
                        .otherwise(0));
        legend.opacityProperty()
                .bind(widthProperty()
                        .greaterThan(legend.widthProperty()
                                .add(legend.translateXProperty())
                                .add(2 * MARGIN))
                        .map(fits -> fits ? 1 : 0));

        // These are painted again with every picture, and seldom change.
        Stream.of(bar, strip, options, legend, hints).forEach(still -> still.setCache(true));
        place(legend, Pos.BOTTOM_LEFT);
        place(bars, Pos.TOP_LEFT);
        place(axes, Pos.TOP_RIGHT);
        place(hints, Pos.BOTTOM_LEFT);
        if (!Platform.isSupported(ConditionalFeature.SCENE3D)) {
            Label notice = new Label(NO_3D);
            notice.setId("viewport-no-3d");
            notice.getStyleClass().addAll("glass", "notice");
            notice.setMouseTransparent(true);
            setMargin(notice, new Insets(90, 0, 0, 48));
            place(notice, Pos.TOP_LEFT);
        }
    }

    void showHint(String forTool, Camera camera) {
        hint.setText(forTool);
        cameraHint.setText(
                switch (camera.projection()) {
                    case PERSPECTIVE -> "Middle or Alt+drag orbits · Right+WASD flies";
                    case ORTHOGRAPHIC -> "Middle or right drag pans · 5 for perspective";
                    case FLAT -> "Middle or right drag pans · 2 for the 3D view";
                });
    }

    /** Returns the strip along the bottom. The camera's hint gives way to the tool's. */
    private HBox hints() {
        hint.setId("viewport-hint");
        Region gap = new Region();
        HBox.setHgrow(gap, Priority.ALWAYS);
        HBox strip = new HBox(hint, gap, cameraHint);
        BooleanBinding fits =
                strip.widthProperty().greaterThan(hint.widthProperty().add(CAMERA_HINT_WIDTH));
        cameraHint.visibleProperty().bind(fits);
        cameraHint.managedProperty().bind(fits);
        hint.setMinWidth(USE_PREF_SIZE);
        strip.getStyleClass().add("hints");
        strip.setMinSize(0, HINT_HEIGHT);
        strip.setMaxHeight(HINT_HEIGHT);
        strip.setMouseTransparent(true);
        setMargin(strip, new Insets(-MARGIN));
        return strip;
    }

    private void place(Node node, Pos corner) {
        setAlignment(node, corner);
        getChildren().add(node);
    }
}
