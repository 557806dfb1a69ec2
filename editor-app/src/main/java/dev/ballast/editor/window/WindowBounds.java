package dev.ballast.editor.window;

import dev.ballast.editor.preferences.Preferences;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.geometry.Rectangle2D;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;

/** Opens the window at the size at which it was closed, as far as the screen allows. */
final class WindowBounds {
    private static final double MIN_WIDTH = 900;
    private static final double MIN_HEIGHT = 540;

    private WindowBounds() {}

    static void remember(Stage stage, Preferences preferences) {
        DoubleProperty width = preferences.number("window.width", 1440);
        DoubleProperty height = preferences.number("window.height", 900);
        BooleanProperty maximized = preferences.flag("window.maximized", false);
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        stage.setMinWidth(MIN_WIDTH);
        stage.setMinHeight(MIN_HEIGHT);
        stage.setWidth(Math.min(Math.max(width.get(), MIN_WIDTH), screen.getWidth()));
        stage.setHeight(Math.min(Math.max(height.get(), MIN_HEIGHT), screen.getHeight()));
        stage.setX(screen.getMinX() + (screen.getWidth() - stage.getWidth()) / 2);
        stage.setY(screen.getMinY() + (screen.getHeight() - stage.getHeight()) / 2);
        stage.setMaximized(maximized.get());
        stage.addEventHandler(WindowEvent.WINDOW_HIDING, event -> {
            maximized.set(stage.isMaximized());
            if (!stage.isMaximized()) {
                width.set(stage.getWidth());
                height.set(stage.getHeight());
            }
        });
    }
}
