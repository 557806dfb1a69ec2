package dev.ballast.editor.field;

import dev.ballast.scene.Component;
import dev.ballast.scene.Property;
import dev.ballast.scene.Unit;
import dev.ballast.scene.ValueType;
import dev.ballast.scene.internal.Spelling;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javafx.scene.control.Hyperlink;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** The row of a key that nothing declares. It is kept as it is until the user edits, renames or removes it. */
public final class UnknownKeyRow extends FormRow {

    private final String key;
    private final TextBox box;
    private final Remark remark = new Remark();
    private final Hyperlink rename;
    private Runnable renaming = () -> {};
    private Runnable removal = () -> {};

    public UnknownKeyRow(String component, String key, Surroundings surroundings) {
        this.key = key;
        String id = PropertyRow.idOf(component, key);
        box = new TextBox(
                new FieldSpec(id, ValueType.TEXT, Optional.empty(), remark, surroundings), new JsonNotation());
        rename = Controls.link(id + "-rename", () -> remark.attempt(renaming));
        getStyleClass().add("unknown");
        label.setText(key);
        label.setTooltip(Controls.tooltip("This key is unknown. It has no effect, and is saved as it is."));
        value.getChildren().add(box);
        corner.getChildren()
                .add(Controls.iconButton(
                        id + "-remove", MaterialDesignC.CLOSE, "Remove this key", () -> remark.attempt(removal)));
        getChildren().addAll(rename, remark);
    }

    /** Shows the key's values, and offers to move them to the nearest of the declared keys, if no owner has set that. */
    public void show(Subject subject, List<Property<?>> declared) {
        List<Component> all = subject.samples().stream().map(Sample::values).toList();
        String label = "Change " + key;
        box.show(new Slot(
                subject.owners(),
                all.stream().map(this::dataOf).toList(),
                Unit.NONE,
                Slot.ANY,
                Scope.WHOLE,
                change -> subject.edit(label, storing(change)),
                () -> subject.preview(label).taking(this::storing)));
        removal = () ->
                subject.edit("Remove " + key, (owner, held) -> held.values().without(key));
        Optional<String> nearest = Spelling.likelyMeant(
                        key, declared.stream().map(Property::key).toList())
                .filter(known -> all.stream().noneMatch(values -> values.data().containsKey(known)));
        Controls.show(rename, nearest.isPresent());
        nearest.ifPresent(known -> {
            rename.setText("Rename to \"" + known + "\"");
            renaming = () -> subject.edit(
                    "Rename " + key,
                    (owner, held) -> held.values().data().containsKey(key)
                            ? held.values().without(key).withData(known, dataOf(held.values()))
                            : held.values());
        });
    }

    private Object dataOf(Component values) {
        return values.data().getOrDefault(key, Slot.LEFT_OUT);
    }

    private Subject.Change storing(UnaryOperator<Object> change) {
        return (owner, held) -> held.values().withData(key, change.apply(dataOf(held.values())));
    }
}
