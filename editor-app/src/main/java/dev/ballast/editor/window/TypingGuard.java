package dev.ballast.editor.window;

import java.util.EnumSet;
import java.util.Set;
import javafx.event.EventTarget;
import javafx.scene.Scene;
import javafx.scene.control.ComboBoxBase;
import javafx.scene.control.Spinner;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** Keeps the keys that type or edit text from also running a shortcut, while a text box has the focus. */
final class TypingGuard {
    private static final Set<KeyCode> TEXT_COMMANDS = EnumSet.of(
            KeyCode.A, KeyCode.C, KeyCode.V, KeyCode.X, KeyCode.Y, KeyCode.Z, KeyCode.BACK_SPACE, KeyCode.DELETE);
    private static final Set<KeyCode> LEAVING = EnumSet.of(KeyCode.TAB, KeyCode.ENTER, KeyCode.ESCAPE, KeyCode.ALT);

    private TypingGuard() {}

    /** The scene's handlers come after the controls and before the shortcuts, so a box can still pass a key on to its parent. */
    static void install(Scene scene) {
        scene.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (takesText(event.getTarget()) && editsText(event)) {
                event.consume();
            }
        });
    }

    private static boolean takesText(EventTarget target) {
        return target instanceof TextInputControl
                || (target instanceof ComboBoxBase<?> box && box.isEditable())
                || (target instanceof Spinner<?> spinner && spinner.isEditable());
    }

    private static boolean editsText(KeyEvent event) {
        KeyCode code = event.getCode();
        if (code.isFunctionKey() || LEAVING.contains(code)) {
            return false;
        }
        // Option on a Mac types letters, and so does AltGr, which reports Ctrl and Alt.
        return !event.isShortcutDown() || event.isAltDown() || TEXT_COMMANDS.contains(code) || code.isNavigationKey();
    }
}
