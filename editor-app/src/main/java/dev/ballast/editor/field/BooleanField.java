package dev.ballast.editor.field;

import java.util.Optional;
import javafx.scene.control.CheckBox;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;

/** A check box, which shows a dash where the values are mixed. */
final class BooleanField implements Field {
    private final CheckBox box = new CheckBox();
    private final HBox line = Controls.line(box);
    private final Remark remark;

    BooleanField(FieldSpec spec) {
        remark = spec.remark();
        box.setId(spec.id());
    }

    @Override
    public Region node() {
        return line;
    }

    @Override
    public void show(Slot slot) {
        connect(box, slot, remark);
    }

    static void connect(CheckBox box, Slot slot, Remark remark) {
        Optional<Object> value = slot.common();
        box.setIndeterminate(value.isEmpty());
        box.setSelected(value.equals(Optional.of(true)));
        box.setOnAction(event -> remark.attempt(() -> slot.set(box.isSelected())));
    }
}
