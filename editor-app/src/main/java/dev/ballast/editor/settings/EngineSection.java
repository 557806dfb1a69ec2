package dev.ballast.editor.settings;

import dev.ballast.backend.Backend;
import dev.ballast.backend.BackendManifest;
import dev.ballast.backend.Capability;
import dev.ballast.editor.document.Document;
import dev.ballast.editor.field.Controls;
import dev.ballast.editor.field.Section;
import dev.ballast.editor.field.Subject;
import dev.ballast.geometry.Dimension;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.project.Project;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.RadioButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;

/** The installed engines of one world side by side, with what each can do, and the choice among them. */
final class EngineSection extends Section {
    private final Document document;
    private final Dimension dimension;
    private final Subject settings;
    private final OverrideNote note;
    private final GridPane table = new GridPane();
    private final Map<Backend, RadioButton> choices = new LinkedHashMap<>();

    EngineSection(Document document, Dimension dimension, Subject settings) {
        super(
                "section-engine-" + dimension.key(),
                dimension.label() + " Engine",
                "The engine that runs the " + dimension.label() + " world. It can be changed while the scene plays.");
        this.document = document;
        this.dimension = dimension;
        this.settings = settings;
        note = new OverrideNote(document, PhysicsSettings.backend(dimension));
        table.getStyleClass().add("engines");
        rows().addAll(List.of(note, table));
    }

    void refresh() {
        Project project = document.project();
        List<Backend> installed = project.backends().in(dimension);
        if (!installed.equals(List.copyOf(choices.keySet()))) {
            fill(installed);
        }
        // Every scene has a 3D world, so the lack of an engine for it is worth a note; for 2D it is not.
        Controls.show(this, !installed.isEmpty() || dimension == Dimension.THREE_D);
        Optional<Backend> chosen =
                project.backends().choose(dimension, project.settings().get(PhysicsSettings.backend(dimension)));
        choices.forEach((backend, choice) -> choice.setSelected(chosen.equals(Optional.of(backend))));
        note.show(SettingsNotes.ofEngine(project, document.scene(), dimension));
    }

    private void fill(List<Backend> installed) {
        choices.clear();
        table.getChildren().clear();
        Controls.show(table, !installed.isEmpty());
        List<Capability> capabilities = Capability.of(dimension);
        table.addColumn(0, rowLabel("Run with"), Controls.paragraph("Version", "detail", "version"));
        capabilities.forEach(capability -> table.addColumn(0, rowLabel(capability.label())));
        ToggleGroup group = new ToggleGroup();
        for (Backend backend : installed) {
            RadioButton choice = choiceOf(backend.manifest());
            choice.setToggleGroup(group);
            choices.put(backend, choice);
            table.addColumn(
                    choices.size(),
                    choice,
                    Controls.paragraph(backend.manifest().version(), "detail", "version"));
            capabilities.forEach(capability -> table.addColumn(choices.size(), mark(backend, capability)));
        }
    }

    private static Label rowLabel(String text) {
        Label label = Controls.paragraph(text, "detail");
        label.setMinWidth(USE_PREF_SIZE);
        return label;
    }

    private RadioButton choiceOf(BackendManifest manifest) {
        RadioButton choice = new RadioButton(manifest.displayName());
        choice.setId("backend-" + manifest.id());
        choice.setMnemonicParsing(false);
        choice.setWrapText(true);
        GridPane.setHgrow(choice, Priority.ALWAYS);
        Runnable choose = () -> settings.edit(
                "Change Engine", (owner, values) -> values.with(PhysicsSettings.backend(dimension), manifest.id()));
        // The arrow keys select a radio button without firing it, and a click on the selected one does neither.
        choice.setOnMouseClicked(click -> choose.run());
        choice.selectedProperty().addListener((value, was, selected) -> {
            if (selected && !isChosen(manifest)) {
                choose.run();
            }
        });
        return choice;
    }

    private boolean isChosen(BackendManifest manifest) {
        Project project = document.project();
        return project.backends()
                .choose(dimension, project.settings().get(PhysicsSettings.backend(dimension)))
                .filter(backend -> backend.manifest().id().equals(manifest.id()))
                .isPresent();
    }

    private static Node mark(Backend backend, Capability capability) {
        boolean can = backend.capabilities().contains(capability);
        FontIcon mark = new FontIcon(can ? MaterialDesignC.CHECK : MaterialDesignM.MINUS);
        mark.setId("can-" + backend.manifest().id() + "-" + capability.id());
        mark.setAccessibleText(can ? "Yes" : "No");
        mark.getStyleClass().add(can ? "can" : "cannot");
        return mark;
    }
}
