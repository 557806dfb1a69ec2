package dev.ballast.editor.field;

import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** Shows what a left-out key means, on a button that sets it; once it is set, shows its own field. */
final class OptionalField implements Field {
    private final FieldSpec spec;
    private final Field whenSet;
    private final Label meaning = new Label();
    private final Button set;
    private final HBox line;

    OptionalField(FieldSpec spec, Field whenSet) {
        this.spec = spec;
        this.whenSet = whenSet;
        set = Controls.fieldButton(spec.id() + "-set", meaning, MaterialDesignP.PLUS);
        set.getStyleClass().add("left-out");
        set.setTooltip(Controls.tooltip("Click to give it a value."));
        line = Controls.line(set, whenSet.node());
    }

    @Override
    public Region node() {
        return line;
    }

    @Override
    public void show(Slot slot) {
        boolean allSet = !slot.values().contains(Slot.LEFT_OUT);
        boolean focused = line.isFocusWithin();
        Controls.show(whenSet.node(), allSet);
        Controls.show(set, !allSet);
        whenSet.details().ifPresent(details -> Controls.show(details, allSet));
        meaning.setText(slot.common().isPresent() ? spec.leftOut().orElseThrow() : Controls.MIXED);
        set.setOnAction(event -> spec.remark().attempt(() -> slot.change(starting -> starting)));
        if (allSet) {
            whenSet.show(slot);
        } else if (focused) {
            set.requestFocus();
        }
    }

    @Override
    public Optional<Region> details() {
        return whenSet.details();
    }

    @Override
    public void scrubWith(Node label) {
        whenSet.scrubWith(label);
    }

    @Override
    public boolean showsUnit() {
        return set.isVisible() || whenSet.showsUnit();
    }
}
