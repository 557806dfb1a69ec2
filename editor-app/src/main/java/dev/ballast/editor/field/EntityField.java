package dev.ballast.editor.field;

import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** Picks an entity by its name. Its parent, and failing that its id, tells namesakes apart. */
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
        Function<Entity, String> place = entity -> scene.parent(entity.id())
                .map(parent -> "in " + scene.entity(parent).displayName())
                .orElse("");
        Function<Entity, List<String>> look = entity -> List.of(entity.displayName(), place.apply(entity));
        Map<List<String>, Long> alike =
                scene.entities().stream().collect(Collectors.groupingBy(look, Collectors.counting()));
        for (Entity entity : scene.entities()) {
            String id = alike.getOrDefault(look.apply(entity), 0L) > 1 ? entity.id() + " " : "";
            options.add(option(
                    MaterialDesignC.CUBE_OUTLINE,
                    entity.displayName(),
                    (id + place.apply(entity)).strip(),
                    slot,
                    entity.id()));
        }
        SearchPopup.open(
                button,
                options,
                lineOf(slot, scene.entities().stream().map(Entity::id).toList()));
    }
}
