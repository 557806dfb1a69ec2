package dev.ballast.editor.window;

import dev.ballast.editor.preferences.Preferences;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.geometry.Rectangle2D;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;

/** Opens the window at the size at which it was closed, as far as the screen allows. */
final class WindowBounds {
    private static final double MIN_WIDTH = 900;
    private static final double MIN_HEIGHT = 540;
    private static final double TITLE_BAR = 32;

    private WindowBounds() {}

    /** Gives a stage its scene. It is the scene that is sized, as some window managers ignore a stage's own size. */
    static Scene fill(Stage stage, Parent root, Preferences preferences) {
        DoubleProperty width = preferences.number("window.width", 1440);
        DoubleProperty height = preferences.number("window.height", 900);
        BooleanProperty maximized = preferences.flag("window.maximized", false);
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        Scene scene = new Scene(
                root,
                Math.min(Math.max(width.get(), MIN_WIDTH), screen.getWidth()),
                Math.min(Math.max(height.get(), MIN_HEIGHT), screen.getHeight() - TITLE_BAR));
        stage.setScene(scene);
        stage.setMaximized(maximized.get());
        stage.addEventHandler(WindowEvent.WINDOW_SHOWN, event -> {
            stage.setMinWidth(MIN_WIDTH);
            stage.setMinHeight(MIN_HEIGHT);
        });
        stage.addEventHandler(WindowEvent.WINDOW_HIDING, event -> {
            maximized.set(stage.isMaximized());
            if (!stage.isMaximized()) {
                width.set(scene.getWidth());
                height.set(scene.getHeight());
            }
        });
        return scene;
    }
}
