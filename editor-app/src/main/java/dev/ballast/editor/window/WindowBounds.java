package dev.ballast.editor.window;

import dev.ballast.editor.preferences.Preferences;
import javafx.animation.AnimationTimer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.geometry.Rectangle2D;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.paint.Color;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;

/** Opens the window at the size at which it was closed, as far as the screen allows. */
final class WindowBounds {
    private static final double MIN_WIDTH = 900;
    private static final double MIN_HEIGHT = 540;
    private static final double TITLE_BAR = 32;

    private WindowBounds() {}

    /** Gives a stage a scene of the remembered size. */
    static Scene fill(Stage stage, Parent root, Preferences preferences) {
        DoubleProperty width = preferences.number("window.width", 1440);
        DoubleProperty height = preferences.number("window.height", 900);
        BooleanProperty maximized = preferences.flag("window.maximized", false);
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        Scene scene = new Scene(
                root,
                Math.min(Math.max(width.get(), MIN_WIDTH), screen.getWidth()),
                Math.min(Math.max(height.get(), MIN_HEIGHT), screen.getHeight() - TITLE_BAR));
        // The window shows this until its first picture, and where it grows.
        scene.setFill(Color.gray(preferences.darkTheme().get() ? 0.1 : 0.95));
        stage.setScene(scene);
        stage.setMaximized(maximized.get());
        stage.setMinWidth(MIN_WIDTH);
        stage.setMinHeight(MIN_HEIGHT);
        Insistence insistence = new Insistence(stage, scene.getWidth(), scene.getHeight());
        stage.addEventHandler(WindowEvent.WINDOW_SHOWN, event -> insistence.start());
        stage.addEventHandler(WindowEvent.WINDOW_HIDING, event -> {
            maximized.set(stage.isMaximized());
            if (!stage.isMaximized()) {
                width.set(scene.getWidth());
                height.set(scene.getHeight());
            }
        });
        return scene;
    }

    /** On Linux, JavaFX can lose a race with the window manager, and a new window then drops to its smallest size. */
    private static final class Insistence extends AnimationTimer {
        private static final int PULSES = 90;

        private final Stage stage;
        private final double width;
        private final double height;
        private int pulse;

        Insistence(Stage stage, double width, double height) {
            this.stage = stage;
            this.width = width;
            this.height = height;
        }

        @Override
        public void handle(long now) {
            if (++pulse == PULSES || !stage.isShowing()) {
                stop();
            } else if (stage.getWidth() <= MIN_WIDTH
                    && stage.getHeight() <= MIN_HEIGHT + TITLE_BAR
                    && !stage.isMaximized()) {
                Scene scene = stage.getScene();
                stage.setWidth(width + 2 * scene.getX());
                stage.setHeight(height + scene.getY());
            }
        }
    }
}
