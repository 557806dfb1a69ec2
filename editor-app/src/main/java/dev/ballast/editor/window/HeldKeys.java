package dev.ballast.editor.window;

import dev.ballast.editor.action.Actions;
import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;

/** Keeps a held shortcut from running again and again. JavaFX reports each repeat as a press, with no release between. */
final class HeldKeys {
    private final Actions actions;
    private @Nullable KeyCode held;
    private boolean repeating;

    private HeldKeys(Actions actions) {
        this.actions = actions;
    }

    static void install(Actions actions, Scene scene) {
        HeldKeys keys = new HeldKeys(actions);
        scene.addEventFilter(KeyEvent.KEY_PRESSED, keys::pressed);
        scene.addEventFilter(KeyEvent.KEY_RELEASED, event -> keys.held = null);
        // The release goes to whichever window has the focus by then, such as a file dialog.
        scene.getWindow().focusedProperty().subscribe(focused -> keys.held = null);
        // A handler comes after the controls, so that text boxes still repeat, and before the shortcuts.
        scene.addEventHandler(KeyEvent.KEY_PRESSED, keys::dropRepeat);
    }

    private void pressed(KeyEvent event) {
        repeating = event.getCode() == held;
        held = event.getCode();
    }

    private void dropRepeat(KeyEvent event) {
        if (repeating
                && actions.all().stream()
                        .filter(action -> !action.repeatsWhileHeld())
                        .flatMap(action -> action.allShortcuts().stream())
                        .anyMatch(keys -> KeyCombination.valueOf(keys).match(event))) {
            event.consume();
        }
    }
}
