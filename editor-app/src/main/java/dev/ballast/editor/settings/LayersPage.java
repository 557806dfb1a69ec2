package dev.ballast.editor.settings;

import dev.ballast.editor.document.Document;
import dev.ballast.editor.field.Controls;
import dev.ballast.editor.field.PropertyRow;
import dev.ballast.editor.field.Section;
import dev.ballast.editor.field.Surroundings;
import dev.ballast.project.Layers;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.scene.Property;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.CheckBox;
import javafx.scene.layout.VBox;

/** The project's layers: their names, the collision matrix, and the names they had before. */
final class LayersPage extends VBox {
    private static final List<Integer> ALL =
            IntStream.range(0, Layers.COUNT).boxed().toList();

    private final Document document;
    private final SettingsSubject settings;
    private final LayerNames names;
    private final OverrideNote note;
    private final MatrixSection matrix;
    private final FormerNamesSection former;
    private final Map<Property<?>, PropertyRow> malformed = new LinkedHashMap<>();
    private final CheckBox showAll = new CheckBox("Show all 32");
    /** A layer that was shown stays until another scene is opened, so that no row goes from under the pointer. */
    private final SortedSet<Integer> listed = new TreeSet<>();

    LayersPage(Surroundings surroundings, SettingsSubject settings) {
        this.settings = settings;
        document = surroundings.workspace().document();
        names = new LayerNames(surroundings, settings);
        note = new OverrideNote(document, PhysicsSettings.LAYERS);
        matrix = new MatrixSection(document, settings);
        former = new FormerNamesSection(surroundings.workspace(), settings);
        Stream.of(PhysicsSettings.LAYERS, PhysicsSettings.FORMER_LAYERS, PhysicsSettings.IGNORE)
                .forEach(key -> malformed.put(key, new PropertyRow(key, surroundings)));
        showAll.setId("layers-show-all");
        showAll.setMinWidth(USE_PREF_SIZE);
        showAll.setOnAction(event -> refresh());
        Section section = new Section("section-layers", "Names", PhysicsSettings.LAYERS.help());
        section.addTool(showAll);
        section.rows().add(note);
        malformed.values().forEach(row -> section.rows().add(new VBox(row)));
        section.rows().add(names);
        getStyleClass().add("layers-page");
        getChildren().addAll(section, matrix, former);
        document.loadsProperty().addListener((value, before, after) -> listed.clear());
    }

    ObservableValue<Number> matrixSide() {
        return matrix.side();
    }

    void refresh() {
        PhysicsSettings current = document.project().settings();
        Layers layers = current.layers();
        listed.addAll(LayerEdits.inUse(layers));
        List<Integer> shown = showAll.isSelected() ? ALL : List.copyOf(listed);
        malformed.forEach((key, row) -> {
            Controls.show(
                    row.getParent(),
                    current.values().isSet(key) && current.values().find(key).isEmpty());
            if (row.getParent().isVisible()) {
                row.show(settings);
            }
        });
        note.show(SettingsNotes.ofLayers(document.project(), document.scene()));
        names.show(layers, shown);
        matrix.show(shown);
        former.show(layers);
    }
}
