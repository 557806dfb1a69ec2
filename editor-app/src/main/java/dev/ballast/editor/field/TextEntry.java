package dev.ballast.editor.field;

import dev.ballast.scene.Unit;
import dev.ballast.scene.ValueType;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.layout.VBox;

/** A box for a text that is no declared property. Under it stands the reason why an entry was refused. */
public final class TextEntry extends VBox {
    private final TextBox box;
    private final Remark remark = new Remark();
    private final Consumer<String> write;
    private String shown = "";

    /** Takes the way to store a text, which refuses by throwing an {@link IllegalArgumentException}. */
    public TextEntry(String id, String hint, Surroundings surroundings, Consumer<String> write) {
        this.write = write;
        remark.setId(id + "-remark");
        box = new TextBox(
                new FieldSpec(id, ValueType.TEXT, Optional.empty(), remark, surroundings),
                TextBox.words(String::strip));
        box.setHint(hint);
        getChildren().addAll(box, remark);
        Controls.stretch(this);
    }

    public void show(String text) {
        shown = text;
        remark.clearRefusal();
        box.show(new Slot(
                this,
                List.of(text),
                Unit.NONE,
                Slot.ANY,
                Scope.WHOLE,
                change -> write.accept(change.apply(shown).toString()),
                () -> {
                    throw new IllegalStateException("A text cannot be dragged.");
                }));
    }
}
