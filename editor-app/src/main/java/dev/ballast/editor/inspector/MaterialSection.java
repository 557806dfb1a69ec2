package dev.ballast.editor.inspector;

import dev.ballast.editor.edit.MaterialPreset;
import dev.ballast.editor.edit.Matter;
import dev.ballast.editor.field.Controls;
import dev.ballast.editor.field.FormRow;
import dev.ballast.editor.field.Section;
import dev.ballast.scene.Data;
import dev.ballast.scene.internal.Spelling;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;

/** The material presets, with the one that the selection matches lit, and the mass that results. */
final class MaterialSection extends Section {
    private final Map<MaterialPreset, ToggleButton> buttons = new EnumMap<>(MaterialPreset.class);
    private final Label state = new Label();
    private final Label mass = Controls.paragraph("");
    private final FormRow massRow = FormRow.of("Resulting mass", mass);
    private final Label partly = Controls.paragraph(
            "A body has one density, so a part of it takes only friction and restitution.", "detail", "aside");

    MaterialSection() {
        super(
                "section-material",
                "Material",
                "Sets density, friction and restitution together. On a body or a group, it sets all that is in it.");
        HBox presets = new HBox();
        presets.getStyleClass().addAll("aside", "presets");
        for (MaterialPreset preset : MaterialPreset.values()) {
            ToggleButton button = Controls.stretch(new ToggleButton(preset.label()));
            button.setId("material-" + Spelling.fold(preset.name()));
            button.setTooltip(
                    Controls.tooltip("Density " + Data.format(preset.density()) + " kg/m³ (in 2D, kg/m²)\nFriction "
                            + Data.format(preset.friction()) + "\nRestitution " + Data.format(preset.restitution())));
            buttons.put(preset, button);
            presets.getChildren().add(button);
        }
        state.setId("material-state");
        state.getStyleClass().addAll("detail", "header-note");
        state.setMinWidth(USE_PREF_SIZE);
        mass.setId("material-mass");
        addTool(state);
        rows().addAll(List.of(presets, massRow, partly));
    }

    void show(Inspection inspection) {
        Matter matter = inspection.matter();
        Controls.show(this, !matter.isEmpty());
        MaterialSummary summary = MaterialSummary.of(matter, inspection.blueprint());
        state.setText(summary.state());
        mass.setText(summary.mass());
        Controls.show(massRow, !summary.mass().isEmpty());
        Controls.show(partly, matter.hasPartOfABody());
        buttons.forEach((preset, button) -> {
            button.setSelected(summary.preset().equals(Optional.of(preset)));
            button.setOnAction(event -> {
                // A click on the lit one changes nothing, so no refresh would light it again.
                button.setSelected(true);
                inspection.make(preset);
            });
        });
    }
}
