package dev.ballast.editor.field;

import java.util.List;
import java.util.Optional;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;

/** A button that names what a value refers to, and opens a searchable list of what else it could. */
abstract class PickerField implements Field {
    final FieldSpec spec;
    final Button button;
    private final Label text = new Label();

    PickerField(FieldSpec spec) {
        this.spec = spec;
        button = Controls.fieldButton(spec.id(), text, MaterialDesignM.MAGNIFY);
    }

    /** Returns the name of what a value refers to; nothing where that is missing. */
    abstract Optional<String> nameOf(String value);

    abstract void open(Slot slot);

    @Override
    public final Region node() {
        return button;
    }

    @Override
    public final void show(Slot slot) {
        Optional<String> value = slot.common()
                .filter(data -> data instanceof String name && !name.isEmpty())
                .map(String.class::cast);
        Optional<String> name = value.flatMap(this::nameOf);
        String otherwise =
                slot.common().isEmpty() ? Controls.MIXED : slot.common().get() == Slot.LEFT_OUT ? nothing() : "None";
        text.setText(name.or(() -> value.map(missing -> "Missing: " + missing)).orElse(otherwise));
        button.pseudoClassStateChanged(Controls.PLACEHOLDER, value.isEmpty());
        button.pseudoClassStateChanged(Controls.INVALID, value.isPresent() && name.isEmpty());
        button.setOnAction(event -> open(slot));
    }

    /** Returns the line that clears the value. */
    final SearchPopup.Option noneOption(Slot slot) {
        return option(
                MaterialDesignC.CANCEL, nothing(), "", slot, spec.leftOut().isPresent() ? Slot.LEFT_OUT : "");
    }

    final SearchPopup.Option option(Ikon icon, String title, String detail, Slot slot, Object value) {
        return new SearchPopup.Option(icon, title, detail, () -> spec.remark().attempt(() -> slot.set(value)));
    }

    /** Returns the line of the value that all share, where these values follow the {@link #noneOption}; or else 0. */
    static int lineOf(Slot slot, List<String> values) {
        return slot.common().map(values::indexOf).orElse(-1) + 1;
    }

    private String nothing() {
        return spec.leftOut().orElse("None");
    }
}
