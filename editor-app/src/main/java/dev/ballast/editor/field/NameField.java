package dev.ballast.editor.field;

import dev.ballast.editor.document.Document;
import dev.ballast.scene.Lookup;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** Picks one of the names that a declaration offers for the selected entity, such as a clip of its model. */
final class NameField extends PickerField {
    private final Lookup<List<String>> names;

    NameField(FieldSpec spec, Lookup<List<String>> names) {
        super(spec);
        this.names = names;
    }

    @Override
    Optional<String> nameOf(String value) {
        return Optional.of(value);
    }

    @Override
    void open(Slot slot) {
        Document document = spec.surroundings().document();
        spec.remark().attempt(() -> {
            List<SearchPopup.Option> options = new ArrayList<>(List.of(noneOption(slot)));
            try {
                List<String> offered = names.about(
                        document.selection().primary().orElseThrow(),
                        document.scene(),
                        document.project().assets());
                offered.forEach(name -> options.add(option(MaterialDesignT.TAG_OUTLINE, name, "", slot, name)));
                SearchPopup.open(button, options, lineOf(slot, offered));
            } catch (IOException e) {
                throw new IllegalArgumentException(e.getMessage(), e);
            }
        });
    }
}
