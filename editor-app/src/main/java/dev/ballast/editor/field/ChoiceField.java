package dev.ballast.editor.field;

import dev.ballast.geometry.Dimension;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ListCell;
import javafx.scene.layout.Region;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;

/** A drop-down list of a choice's names, led by what leaving it out means. */
final class ChoiceField implements Field {

    private final ComboBox<Object> box = Controls.stretch(new ComboBox<>());
    private final FieldSpec spec;
    private Scope scope = Scope.WHOLE;
    private @Nullable Object stored;

    ChoiceField(FieldSpec spec) {
        this.spec = spec;
        box.setId(spec.id());
        box.setPromptText(Controls.MIXED);
        // The usual cell shows nothing, not even the prompt, for a value that is not in the list.
        box.setButtonCell(new ListCell<>() {
            @Override
            protected void updateItem(@Nullable Object choice, boolean empty) {
                super.updateItem(choice, empty);
                setText(box.getConverter().toString(choice));
            }
        });
        ChoiceKeys.install(box, () -> box.setValue(stored));
        offerChoices();
    }

    /** Fills the list afresh, which is what makes a combo box ask for its texts again. */
    private void offerChoices() {
        box.getItems().clear();
        spec.leftOut().ifPresent(meaning -> box.getItems().add(Slot.LEFT_OUT));
        box.getItems().addAll(spec.type().choices());
        box.setConverter(new StringConverter<>() {
            @Override
            public String toString(@Nullable Object choice) {
                if (choice instanceof String name) {
                    Dimension world = scope.foreignChoices().get(name);
                    return ChoiceWords.label(spec.type(), name, scope.flat())
                            + (world == null ? "" : " (" + world.label() + " only)");
                }
                return choice == Slot.LEFT_OUT ? spec.leftOut().orElseThrow() : Controls.MIXED;
            }

            @Override
            public Object fromString(String text) {
                return spec.type().normalize(text);
            }
        });
    }

    @Override
    public Region node() {
        return box;
    }

    @Override
    public void show(Slot slot) {
        stored = slot.common().orElse(null);
        box.setOnAction(null);
        if (!scope.equals(slot.scope())) {
            scope = slot.scope();
            box.setValue(null);
            offerChoices();
        }
        box.setValue(stored);
        box.pseudoClassStateChanged(Controls.PLACEHOLDER, !(stored instanceof String));
        box.setOnAction(event -> store(slot));
        box.setOnHidden(event -> store(slot));
    }

    /** The lines that the arrow keys pass in an open list are not chosen yet. */
    private void store(Slot slot) {
        Object choice = box.getValue();
        if (!box.isShowing() && box.getItems().contains(choice) && !choice.equals(stored)) {
            spec.remark().attempt(() -> slot.set(choice));
        }
    }
}
