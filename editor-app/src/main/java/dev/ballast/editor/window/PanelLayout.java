package dev.ballast.editor.window;

import dev.ballast.editor.action.Action;
import dev.ballast.editor.action.Actions;
import dev.ballast.editor.console.ConsolePanel;
import dev.ballast.editor.control.Focus;
import dev.ballast.editor.preferences.Preferences;
import dev.ballast.editor.timeline.TimelinePanel;
import dev.ballast.editor.workspace.Workspace;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.DoubleSupplier;
import java.util.function.DoubleUnaryOperator;
import javafx.beans.binding.Bindings;
import javafx.beans.property.DoubleProperty;
import javafx.geometry.Point2D;
import javafx.geometry.Pos;
import javafx.geometry.Side;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;

/** Docks the panels around the viewport. Each keeps the size that the user drags it to, and the viewport takes the rest. */
final class PanelLayout extends BorderPane {
    private static final double SMALLEST = 32;
    private static final double LARGEST_SHARE = 0.4;

    private final Preferences preferences;
    private final List<Runnable> resets = new ArrayList<>();
    private final StackPane frame = new StackPane();
    private final List<Node> editing;

    PanelLayout(Workspace workspace, Region tree, Region assets, Region viewport, Region console, Region inspector) {
        preferences = workspace.preferences();
        setMinSize(0, 0);
        TimelinePanel timeline = new TimelinePanel(workspace);
        editing = List.of(tree, assets, viewport, timeline, inspector);
        frame.getChildren().add(viewport);
        frame.setMinSize(0, 0);
        frame.getStyleClass().add("viewport-frame");
        BorderPane middle = new BorderPane(new BorderPane(withFocusLine(frame), null, null, timeline, null));
        middle.setMinSize(0, 0);
        middle.setBottom(dock("console", PanelFocus.follow(console), Side.TOP, ConsolePanel.USUAL_HEIGHT));
        setCenter(middle);
        BorderPane left = new BorderPane(titled("Scene", tree));
        left.setBottom(dock("assets", titled("Assets", assets), Side.TOP, 220));
        setLeft(dock("tree", left, Side.RIGHT, 250));
        setRight(dock("inspector", titled("Inspector", inspector), Side.LEFT, 350));
        Actions actions = workspace.actions();
        actions.add(Actions.Menu.VIEW, Action.of("reset-layout", "Reset Layout", () -> resets.forEach(Runnable::run)));
        actions.addSubmenu(
                Actions.Menu.VIEW,
                "Go to Panel",
                goTo("tree", "Scene Tree", 1, tree.lookup("#tree-rows")),
                goTo("assets", "Assets", 2, assets),
                goTo("viewport", "Viewport", 3, viewport),
                goTo("inspector", "Inspector", 4, inspector),
                goTo("tabs", "Bottom Tabs", 5, console.lookup("#console-tabs")));
    }

    private static Action goTo(String id, String name, int digit, Node panel) {
        return Action.of(
                        "go-to-" + id,
                        "Go to " + name,
                        () -> Focus.firstStopIn(panel).ifPresent(Node::requestFocus))
                .shortcut("Shortcut+" + digit);
    }

    /** The viewport has no title to show that it has the keyboard. */
    private static Region withFocusLine(Region content) {
        Region line = new Region();
        line.getStyleClass().add("focus-line");
        line.setMouseTransparent(true);

        StackPane.setAlignment(line, Pos.TOP_LEFT);
        StackPane holder = new StackPane(content, line);
        holder.getStyleClass().add("viewport-holder");
        return PanelFocus.follow(holder);
    }

    /** Puts something else where the viewport is, and disables the panels that edit the scene; or with nothing, ends that. */
    void showInPlaceOfTheScene(Optional<Region> other) {
        Node viewport = frame.getChildren().get(0);
        frame.getChildren().retainAll(viewport);
        other.ifPresent(frame.getChildren()::add);
        viewport.setVisible(other.isEmpty());
        editing.forEach(panel -> panel.setDisable(other.isPresent()));
        viewport.requestFocus();
    }

    private static Region titled(String title, Region content) {
        Label heading = new Label(title);
        heading.getStyleClass().add("panel-title");
        heading.setMaxWidth(Double.MAX_VALUE);
        BorderPane panel = new BorderPane(content, heading, null, null, null);
        panel.getStyleClass().add("titled-panel");
        return PanelFocus.follow(panel);
    }

    /** Gives a panel a grip on the side that faces the viewport. */
    private Node dock(String name, Region panel, Side gripSide, double usualSize) {
        DoubleProperty size = preferences.number("layout." + name, usualSize);
        resets.add(() -> size.set(usualSize));
        boolean tall = gripSide.isVertical();

        Region grip = new Region();
        grip.setId("grip-" + name);
        grip.getStyleClass().addAll("grip", gripSide.name().toLowerCase(Locale.ROOT));
        grip.setCursor(tall ? Cursor.H_RESIZE : Cursor.V_RESIZE);
        StackPane dock = new StackPane(panel, grip);
        dock.setId("dock-" + name);
        dock.getStyleClass().add("dock");
        dock.setMinSize(0, 0);

        DoubleSupplier largest = () -> tall ? getWidth() * LARGEST_SHARE : getHeight() * 2 * LARGEST_SHARE;
        double smallest = tall ? 5 * SMALLEST : SMALLEST;
        DoubleUnaryOperator allowed = wanted -> Math.max(smallest, Math.min(wanted, largest.getAsDouble()));
        (tall ? dock.prefWidthProperty() : dock.prefHeightProperty())
                .bind(Bindings.createDoubleBinding(
                        () -> allowed.applyAsDouble(size.get()), size, widthProperty(), heightProperty()));
        StackPane.setAlignment(grip, gripSide == Side.RIGHT ? Pos.TOP_RIGHT : Pos.TOP_LEFT);
        grip.setOnMouseDragged(event -> {
            Point2D at = dock.sceneToLocal(event.getSceneX(), event.getSceneY());
            size.set(allowed.applyAsDouble(
                    switch (gripSide) {
                        case RIGHT -> at.getX();
                        case LEFT -> dock.getWidth() - at.getX();
                        case TOP -> dock.getHeight() - at.getY();
                        case BOTTOM -> at.getY();
                    }));
        });
        return dock;
    }
}
