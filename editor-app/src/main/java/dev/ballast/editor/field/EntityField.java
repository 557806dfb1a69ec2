package dev.ballast.editor.field;

import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** Picks an entity by its name. Its parent and its id tell namesakes apart. */
final class EntityField extends PickerField {
    EntityField(FieldSpec spec) {
        super(spec);
    }

    @Override
    Optional<String> nameOf(String id) {
        return spec.surroundings().document().scene().find(id).map(Entity::displayName);
    }

    @Override
    void open(Slot slot) {
        Scene scene = spec.surroundings().document().scene();
        List<SearchPopup.Option> options = new ArrayList<>(List.of(noneOption(slot)));
        for (Entity entity : scene.entities()) {
            String place = scene.parent(entity.id())
                    .map(parent -> "in " + scene.entity(parent).displayName() + " · ")
                    .orElse("");
            options.add(
                    option(MaterialDesignC.CUBE_OUTLINE, entity.displayName(), place + entity.id(), slot, entity.id()));
        }
        SearchPopup.open(button, options);
    }
}
