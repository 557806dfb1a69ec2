package dev.ballast.editor.field;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javafx.scene.control.CheckBox;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;

/** A check box for each of X, Y and Z. */
final class AxesField implements Field {
    private final List<CheckBox> boxes = new ArrayList<>();
    private final HBox line = Controls.line();
    private final Remark remark;

    AxesField(FieldSpec spec) {
        remark = spec.remark();
        for (String axis : List.of("x", "y", "z")) {
            CheckBox box = new CheckBox(axis.toUpperCase(Locale.ROOT));
            box.setId(spec.id() + "-" + axis);
            boxes.add(box);
        }
        line.setId(spec.id());
        line.getStyleClass().add("axes");
        line.getChildren().addAll(boxes);
    }

    @Override
    public Region node() {
        return line;
    }

    @Override
    public void show(Slot slot) {
        for (int axis = 0; axis < boxes.size(); axis++) {
            Controls.show(boxes.get(axis), slot.scope().axes().has(axis));
            BooleanField.connect(boxes.get(axis), slot.item(axis), remark);
        }
    }
}
