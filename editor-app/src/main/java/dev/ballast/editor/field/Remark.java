package dev.ballast.editor.field;

import javafx.scene.control.Label;

/** The line under a row that says why an entry was refused, or else what is wrong with the stored value. */
final class Remark extends Label {
    private String refusal = "";
    private String fault = "";

    Remark() {
        getStyleClass().add("remark");
        setWrapText(true);
        setMinHeight(USE_PREF_SIZE);
        update();
    }

    /** Runs an edit, and tells whether it was accepted. */
    boolean attempt(Runnable edit) {
        try {
            edit.run();
            clearRefusal();
            return true;
        } catch (IllegalArgumentException e) {
            refuse(PropertyHelp.reasonOf(e));
            return false;
        }
    }

    void refuse(String reason) {
        refusal = reason;
        update();
    }

    void clearRefusal() {
        refuse("");
    }

    void setFault(String text) {
        fault = text;
        update();
    }

    private void update() {
        setText(refusal.isEmpty() ? fault : refusal);
        Controls.show(this, !getText().isEmpty());
    }
}
