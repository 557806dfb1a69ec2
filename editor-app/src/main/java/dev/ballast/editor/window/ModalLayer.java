package dev.ballast.editor.window;

import dev.ballast.editor.control.Focus;
import java.util.Optional;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.event.EventHandler;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBoxBase;
import javafx.scene.control.ListView;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.util.Subscription;

/**
 * Shows cards over the dimmed window, and keeps the mouse and the keys on the topmost. They are not windows of their
 * own, because on Linux JavaFX sometimes opens those too small to show their buttons.
 */
final class ModalLayer extends StackPane {
    ModalLayer() {
        visibleProperty().bind(Bindings.isNotEmpty(getChildren()));
    }

    ObservableValue<Boolean> isOpen() {
        return visibleProperty();
    }

    /** Shows a card, and returns what closes it. Enter presses the focused or the main button, and Esc the way out. */
    Runnable open(Region card, Button main, Button wayOut) {
        EventHandler<KeyEvent> answer = event -> {
            if (event.getCode() == KeyCode.ENTER) {
                (event.getTarget() instanceof Button focused ? focused : main).fire();
            } else if (event.getCode() == KeyCode.ESCAPE) {
                wayOut.fire();
            }
        };
        card.addEventHandler(KeyEvent.KEY_PRESSED, answer);
        // These controls swallow Enter and Esc, even where they have no use for them.
        card.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            boolean swallows = event.getTarget() instanceof ListView
                    || event.getTarget() instanceof TextArea
                    || (event.getTarget() instanceof ComboBoxBase<?> box && !box.isShowing());
            if (swallows && (event.getCode() == KeyCode.ENTER || event.getCode() == KeyCode.ESCAPE)) {
                answer.handle(event);
                event.consume();
            }
        });
        return show(new StackPane(card), card, main);
    }

    /** Shows a card that asks no question, so that Esc or a click beside it closes it. Returns what closes it. */
    Runnable openAtTop(Region card, Node focus) {
        StackPane scrim = new StackPane(card);
        scrim.setAlignment(Pos.TOP_CENTER);
        setMargin(card, new Insets(72, 0, 0, 0));
        Runnable close = show(scrim, card, focus);
        card.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                close.run();
            }
        });
        scrim.setOnMousePressed(event -> {
            if (scrim.equals(event.getTarget())) {
                close.run();
            }
        });
        return close;
    }

    private Runnable show(StackPane scrim, Region card, Node main) {
        card.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        scrim.getStyleClass().add("scrim");
        scrim.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() != KeyCode.TAB) {
                event.consume();
            }
        });
        Optional<Node> focusBefore = Optional.ofNullable(getScene().getFocusOwner());
        getChildren().add(scrim);
        // A text box ignores keys until it has its skin, and on a busy machine they can come before the next pulse.
        scrim.applyCss();
        main.requestFocus();
        Subscription trap = scrim.focusWithinProperty()
                .subscribe((was, within) -> Platform.runLater(() -> {
                    if (!getChildren().isEmpty()
                            && getChildren().indexOf(scrim) == getChildren().size() - 1
                            && !Focus.isWithin(getScene().getFocusOwner(), scrim)) {
                        Focus.firstStopIn(card).orElse(main).requestFocus();
                    }
                }));
        return () -> {
            trap.unsubscribe();
            getChildren().remove(scrim);
            focusBefore.ifPresent(Node::requestFocus);
        };
    }
}
