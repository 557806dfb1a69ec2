package dev.ballast.editor.viewport;

import dev.ballast.editor.action.Action;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableBooleanValue;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;

/** Says what the keys and the mouse do in a game's picture while they steer nothing. */
final class OnlookerHint extends Label {
    OnlookerHint(Action takeControl, ObservableBooleanValue steering, String moreHints) {
        setId("onlooker-hint");
        getStyleClass().addAll("glass", "keys");
        setMouseTransparent(true);
        StackPane.setAlignment(this, Pos.BOTTOM_CENTER);
        StackPane.setMargin(this, new Insets(10));
        visibleProperty().bind(Bindings.not(steering));
        String offer = "A click or " + takeControl.shortcut().orElseThrow() + " takes control";
        textProperty()
                .bind(takeControl
                        .enabled()
                        .map(possible -> (possible ? offer : "Drag moves the view · Scroll zooms") + moreHints));
    }
}
