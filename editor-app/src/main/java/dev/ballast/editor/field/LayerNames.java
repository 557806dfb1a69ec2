package dev.ballast.editor.field;

import dev.ballast.project.Layers;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.scene.Data;
import dev.ballast.scene.Scene;
import dev.ballast.scene.ValueType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** The names of a project's layers, each beside its number. Clearing one leaves the others where they are. */
public final class LayerNames extends VBox {
    private static final int ROWS = Layers.COUNT / 2;

    private final List<TextBox> boxes = new ArrayList<>();
    private final GridPane grid = new GridPane();
    private final PropertyRow malformed;

    public LayerNames(Surroundings surroundings) {
        String id = PropertyRow.idOf(Scene.SETTINGS, PhysicsSettings.LAYERS.key());
        FieldSpec spec = new FieldSpec(id, ValueType.TEXT, Optional.empty(), new Remark(), surroundings);
        spec.remark().setId(id + "-refusal");
        for (int layer = 0; layer < Layers.COUNT; layer++) {
            Label number = new Label(String.valueOf(layer));
            number.getStyleClass().add("index");
            TextBox name = new TextBox(spec.part(String.valueOf(layer), ValueType.TEXT), TextBox.words(String::strip));
            GridPane.setHgrow(name, Priority.ALWAYS);
            grid.addRow(layer % ROWS, number, name);
            boxes.add(name);
        }
        malformed = new PropertyRow(PhysicsSettings.LAYERS, surroundings);
        Controls.show(malformed, false);
        getStyleClass().addAll("aside", "layer-names");
        getChildren().addAll(spec.remark(), grid, malformed);
    }

    public void show(Subject settings) {
        PropertyValues values = new PropertyValues(settings, PhysicsSettings.LAYERS);
        boolean sound = values.fitsItsControl();
        Controls.show(grid, sound);
        Controls.show(malformed, !sound);
        if (sound) {
            Slot names = values.slot();
            IntStream.range(0, Layers.COUNT)
                    .forEach(layer -> boxes.get(layer)
                            .show(names.part(
                                    layer,
                                    all -> nameIn(all, layer),
                                    (all, name) -> renamed(all, layer, (String) name))));
        } else {
            malformed.show(settings);
        }
    }

    private static Object nameIn(Object names, int layer) {
        List<?> list = (List<?>) names;
        return layer < list.size() ? list.get(layer) : "";
    }

    private static Object renamed(Object names, int layer, String name) {
        if (name.matches("\\d+")) {
            throw new IllegalArgumentException("A layer's name cannot be a number.");
        }
        for (int other = 0; other < Layers.COUNT; other++) {
            if (other != layer
                    && !name.isEmpty()
                    && name.equalsIgnoreCase(nameIn(names, other).toString().strip())) {
                throw new IllegalArgumentException(
                        "Layer " + other + " is called " + Data.describe(name) + " already.");
            }
        }
        return Slot.edited(names, list -> {
            list.addAll(Collections.nCopies(Math.max(0, layer + 1 - list.size()), ""));
            list.set(layer, name);
            while (!list.isEmpty() && list.get(list.size() - 1).equals("")) {
                list.remove(list.size() - 1);
            }
        });
    }
}
