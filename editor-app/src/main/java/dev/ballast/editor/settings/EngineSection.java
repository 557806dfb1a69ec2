package dev.ballast.editor.settings;

import dev.ballast.backend.Backend;
import dev.ballast.backend.BackendManifest;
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
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.RadioButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;

/** The installed engines of one world side by side, with what each can do, and the choice among them. */
final class EngineSection extends Section {
    private final Document document;
    private final Dimension dimension;
    private final Subject settings;
    private final OverrideNote note;
    private final GridPane table = new GridPane();
    private final Map<Backend, RadioButton> choices = new LinkedHashMap<>();
    private final Hyperlink more;
    private final Button compare = new Button("Compare on This Scene");
    private boolean inFull;

    EngineSection(Document document, Dimension dimension, Subject settings, Runnable compareEngines) {
        super(
                "section-engine-" + dimension.key(),
                dimension.label() + " Engine",
                "The engine that runs the " + dimension.label() + " world. It can be changed while the scene plays.");
        this.document = document;
        this.dimension = dimension;
        this.settings = settings;
        note = new OverrideNote(document, PhysicsSettings.backend(dimension));
        table.getStyleClass().add("engines");
        more = Controls.link("capabilities-" + dimension.key(), () -> {
            inFull = !inFull;
            choices.clear();
            refresh();
        });
        compare.setId("settings-compare-" + dimension.key());
        compare.setTooltip(
                Controls.tooltip("Runs the scene on every engine, and reports what a change of engine would do."));
        compare.setOnAction(event -> compareEngines.run());
        HBox links = new HBox(more, Controls.stretch(new Region()), compare);
        links.getStyleClass().addAll("aside", "engine-links");
        rows().addAll(List.of(note, table, links));
    }

    void refresh() {
        Project project = document.project();
        List<Backend> installed = project.backends().in(dimension);
        if (!installed.equals(List.copyOf(choices.keySet()))) {
            fill(installed);
        }
        Controls.show(table, !installed.isEmpty());
        Controls.show(more, !installed.isEmpty());
        Controls.show(compare, installed.size() > 1);
        more.setText(inFull ? "Show less" : "Show every capability");
        Optional<Backend> chosen =
                project.backends().choose(dimension, project.settings().get(PhysicsSettings.backend(dimension)));
        choices.forEach((backend, choice) -> choice.setSelected(chosen.equals(Optional.of(backend))));
        note.show(SettingsNotes.ofEngine(project, document.scene(), dimension));
    }

    private void fill(List<Backend> installed) {
        choices.clear();
        table.getChildren().clear();
        ToggleGroup group = new ToggleGroup();
        installed.forEach(backend -> choices.put(backend, choiceOf(backend.manifest())));
        group.getToggles().addAll(choices.values());
        CapabilityTable.addRow(table, "Run with", choices.values().stream());
        CapabilityTable.addRow(
                table,
                "Version",
                installed.stream()
                        .map(backend -> Controls.paragraph(backend.manifest().version(), "detail")));
        CapabilityTable.addTo(table, dimension, installed, inFull);
    }

    private RadioButton choiceOf(BackendManifest manifest) {
        RadioButton choice = new RadioButton(manifest.displayName());
        choice.setId("backend-" + manifest.id());
        choice.setMnemonicParsing(false);
        choice.setWrapText(true);
        choice.setPrefWidth(80);
        choice.setMinSize(70, USE_PREF_SIZE);
        choice.setMaxWidth(Double.MAX_VALUE);
        GridPane.setHgrow(choice, Priority.ALWAYS);
        Runnable choose = () -> settings.edit(
                "Change Engine",
                (owner, held) -> held.values().with(PhysicsSettings.backend(dimension), manifest.id()));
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
}
