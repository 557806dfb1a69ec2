package dev.ballast.editor.control;

import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** With nothing selected, Down goes to a list's second row, and so never comes to the only one. */
public final class FirstRow {
    private FirstRow() {}

    public static void selectOnDown(ListView<?> list) {
        list.addEventFilter(KeyEvent.KEY_PRESSED, press -> {
            if (press.getCode() == KeyCode.DOWN && list.getSelectionModel().isEmpty()) {
                list.getSelectionModel().selectFirst();
                list.scrollTo(0);
                press.consume();
            }
        });
    }
}
