package dev.ballast.editor.settings;

import dev.ballast.editor.control.Stylesheets;
import dev.ballast.editor.document.Document;
import dev.ballast.editor.field.Controls;
import dev.ballast.editor.field.Notices;
import dev.ballast.editor.field.PropertyRow;
import dev.ballast.editor.field.Section;
import dev.ballast.editor.field.Surroundings;
import dev.ballast.editor.workspace.EngineActions;
import dev.ballast.editor.workspace.Workspace;
import dev.ballast.geometry.Dimension;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.scene.Property;
import dev.ballast.scene.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The project's physics settings. Each change takes effect at once, and is written to the project's file. */
final class PhysicsPage extends BorderPane {
    private static final List<Property<?>> STEPPING = List.of(
            PhysicsSettings.GRAVITY, PhysicsSettings.TICK_RATE, PhysicsSettings.SUBSTEPS, PhysicsSettings.TIME_SCALE);

    private final Workspace workspace;
    private final Document document;
    private final SettingsSubject settings;
    private final LayersPage layers;
    private final TabPane tabs;
    private final List<Runnable> refreshers = new ArrayList<>();
    private final Notices failure = new Notices("settings-failure");
    private final Label destination = Controls.stretch(Controls.paragraph("", "detail"));

    PhysicsPage(Surroundings surroundings, Runnable close) {
        workspace = surroundings.workspace();
        document = workspace.document();
        settings = new SettingsSubject(document, this::save);
        setId("physics-settings");
        Controls.styleAsForm(this);
        getStyleClass().add("settings");
        getStylesheets().add(Stylesheets.of(PhysicsPage.class, "settings.css"));

        Notices notLoaded = new Notices("backend-failures");
        refreshers.add(() -> notLoaded.show(SettingsNotes.ofFailures(document.project())));
        VBox sections = new VBox(simulationSection(surroundings), notLoaded);
        for (Dimension dimension : Dimension.values()) {
            EngineSection engines =
                    new EngineSection(document, dimension, settings, () -> EngineActions.compare(workspace));
            refreshers.add(engines::refresh);
            sections.getChildren().add(engines);
        }
        layers = new LayersPage(surroundings, settings);
        refreshers.add(layers::refresh);
        tabs = new TabPane(tab("tab-physics", "Physics", sections), tab("tab-layers", "Layers", layers));
        tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        tabs.setMinSize(0, 0);
        setCenter(tabs);
        setBottom(new VBox(failure, footer(close)));

        Runnable refreshSoon = Controls.coalesced(this::refresh);
        document.projectProperty().addListener((value, before, after) -> refreshSoon.run());
        document.sceneProperty().map(Scene::settings).addListener((value, before, after) -> refreshSoon.run());
        document.loadsProperty().addListener((value, before, after) -> failure.show(List.of()));
        refresh();
    }

    /** The width and height of the collision matrix, which can be more than the page has. */
    ObservableValue<Number> matrixSide() {
        return layers.matrixSide();
    }

    void showLayers() {
        tabs.getSelectionModel().selectLast();
        tabs.requestFocus();
    }

    private static Tab tab(String id, String name, Node content) {
        ScrollPane scroll = new ScrollPane(content);
        scroll.setFitToWidth(true);
        Tab tab = new Tab(name, scroll);
        tab.setId(id);
        return tab;
    }

    private Section simulationSection(Surroundings surroundings) {
        Section section = new Section("section-simulation", "Simulation", PhysicsSettings.KEYS.help());
        for (Property<?> property : STEPPING) {
            PropertyRow row = new PropertyRow(property, surroundings);
            OverrideNote note = new OverrideNote(document, property);
            section.rows().addAll(List.of(row, note));
            refreshers.add(() -> row.show(settings));
            refreshers.add(() -> note.show(SettingsNotes.ofOverride(document.scene(), property)));
        }
        return section;
    }

    private Node footer(Runnable close) {
        Button button = new Button("Close");
        button.setId("settings-close");
        button.setCancelButton(true);
        button.setMinWidth(USE_PREF_SIZE);
        button.setOnAction(event -> close.run());
        HBox footer = new HBox(destination, button);
        footer.getStyleClass().add("footer");
        return footer;
    }

    private void refresh() {
        refreshers.forEach(Runnable::run);
        destination.setText(document.project()
                .root()
                .map(root -> "Changes apply at once, and are saved in project.toml in the folder \""
                        + Objects.requireNonNullElse(root.getFileName(), root) + "\".")
                .orElse("Changes apply at once, and are written to project.toml when the scene is first saved."));
    }

    private void save(PhysicsSettings changed) {
        failure.show(List.of());
        workspace.changeSettings(
                changed,
                reason -> failure.show(List.of(new Notices.Notice(
                        Notices.Tone.ERROR, "The change is in effect, but is not saved. " + reason))));
    }
}
