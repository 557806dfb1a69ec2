package dev.ballast.editor.field;

import javafx.scene.control.ComboBox;
import javafx.scene.control.skin.ComboBoxListViewSkin;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** Gives a combo box the keys of the other popups: Enter and Space open its list and close it, and Esc cancels. */
final class ChoiceKeys {
    private ChoiceKeys() {}

    static <T> void install(ComboBox<T> box, Runnable cancel) {
        box.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (confirms(key)) {
                box.show();
                key.consume();
            }
        });
        // An open list gets the keys before its box does.
        box.skinProperty()
                .flatMap(skin ->
                        ((ComboBoxListViewSkin<?>) skin).getPopupContent().sceneProperty())
                .subscribe(list -> {
                    if (list != null && list != box.getScene()) {
                        list.addEventFilter(KeyEvent.KEY_PRESSED, key -> pressedInList(key, box, cancel));
                    }
                });
    }

    private static void pressedInList(KeyEvent key, ComboBox<?> box, Runnable cancel) {
        if (key.getCode() == KeyCode.ESCAPE) {
            cancel.run();
        } else if (!confirms(key)) {
            return;
        }
        box.hide();
        key.consume();
    }

    private static boolean confirms(KeyEvent key) {
        return (key.getCode() == KeyCode.ENTER || key.getCode() == KeyCode.SPACE) && !key.isShortcutDown();
    }
}
