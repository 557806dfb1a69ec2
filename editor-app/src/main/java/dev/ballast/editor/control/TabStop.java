package dev.ballast.editor.control;

import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.MouseEvent;

/** Lets Tab reach what no menu repeats. */
public final class TabStop {
    private TabStop() {}

    /** A click on the button still leaves the keys with the viewport or the field that had them. */
    public static <N extends Node> N of(N button) {
        button.setFocusTraversable(true);
        // A press takes the focus only to a button that Tab can reach.
        button.addEventFilter(MouseEvent.MOUSE_PRESSED, press -> {
            button.setFocusTraversable(false);
            Platform.runLater(() -> button.setFocusTraversable(true));
        });
        return button;
    }

    /** For a pane of mere text, which the arrow keys could otherwise not scroll. */
    public static void forReading(ScrollPane pane) {
        pane.setFocusTraversable(true);
        pane.getStyleClass().add("reader");
    }
}
