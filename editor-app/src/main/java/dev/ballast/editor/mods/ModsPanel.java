package dev.ballast.editor.mods;

import atlantafx.base.theme.Styles;
import dev.ballast.editor.control.ActionControls;
import dev.ballast.editor.control.FirstRow;
import dev.ballast.editor.control.Stylesheets;
import dev.ballast.editor.document.Selection;
import dev.ballast.editor.field.Controls;
import dev.ballast.editor.files.ModSession;
import dev.ballast.editor.workspace.Workspace;
import dev.ballast.mod.ModInfo;
import dev.ballast.mod.internal.ModChange;
import dev.ballast.mod.internal.ModSet;
import dev.ballast.mod.internal.PatchedScene;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.Tab;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** The mods in their order beside what they change. Its tab is there only while mods are applied. */
public final class ModsPanel extends VBox {
    private final ModSession session;
    private final ListView<ModInfo> mods = new ListView<>();
    private final ListView<ModChange> changes = new ListView<>();
    private final Label saving = new Label();
    private final ToggleButton conflicts = new ToggleButton();

    private ModsPanel(Workspace workspace, ModSession session) {
        this.session = session;
        setId("mods");
        getStylesheets().add(Stylesheets.of(ModsPanel.class, "mods.css"));
        mods.setId("mod-list");
        FirstRow.selectOnDown(mods);
        mods.setCellFactory(list -> new ModRow(session));
        mods.setPlaceholder(new Label("There is no mod in this folder."));
        changes.setId("mod-changes");
        FirstRow.selectOnDown(changes);
        changes.setCellFactory(list -> new ChangeRow());
        changes.placeholderProperty()
                .bind(conflicts.selectedProperty().map(only -> new Label(only ? "No conflicts." : "No changes.")));
        changes.getSelectionModel()
                .selectedItemProperty()
                .subscribe(change -> Optional.ofNullable(change)
                        .flatMap(ModChange::entity)
                        .filter(workspace.document().scene()::contains)
                        .ifPresent(id -> workspace.document().select(Selection.of(id))));
        saving.setId("mod-saving");
        saving.setMnemonicParsing(false);
        saving.setMaxWidth(Double.MAX_VALUE);
        saving.setTooltip(Controls.tooltip(""));
        saving.getTooltip().textProperty().bind(saving.textProperty());
        HBox.setHgrow(saving, Priority.ALWAYS);
        conflicts.setId("mod-conflicts");
        conflicts.getStyleClass().addAll(Styles.SMALL, Styles.FLAT);
        conflicts.setMinWidth(USE_PREF_SIZE);
        HBox bar = new HBox(saving, conflicts);
        Stream.of("new-mod", "reload-mods", "trust-mods", "close-mods")
                .forEach(id -> bar.getChildren()
                        .add(ActionControls.button(workspace.actions().get(id))));
        bar.getStyleClass().add("bar");
        HBox lists = new HBox(mods, changes);
        HBox.setHgrow(changes, Priority.ALWAYS);
        setVgrow(lists, Priority.ALWAYS);
        getChildren().addAll(bar, lists);
        session.mods()
                .subscribe(applied ->
                        mods.getItems().setAll(applied.map(ModSet::all).orElse(List.of())));
        Stream.of(
                        session.mods(),
                        session.scene(),
                        mods.getSelectionModel().selectedItemProperty(),
                        conflicts.selectedProperty())
                .forEach(source -> source.subscribe((before, now) -> refresh()));
    }

    /** Takes the way to add a tab. */
    public static void install(Workspace workspace, ModSession session, Consumer<Tab> tabs) {
        Tab tab = new Tab("Mods", new ModsPanel(workspace, session));
        tab.setId("tab-mods");
        session.mods().map(Optional::isPresent).subscribe((before, applied) -> {
            if (applied) {
                tabs.accept(tab);
                tab.getTabPane().getSelectionModel().select(tab);
            } else {
                tab.getTabPane().getTabs().remove(tab);
            }
        });
    }

    private void refresh() {
        Optional<PatchedScene> scene = session.scene().getValue();
        List<ModChange> all = scene.map(PatchedScene::changes).orElse(List.of());
        Optional<String> chosen =
                Optional.ofNullable(mods.getSelectionModel().getSelectedItem()).map(ModInfo::id);
        conflicts.setText("Conflicts ("
                + all.stream().filter(change -> change.conflict().isPresent()).count() + ")");
        changes.getItems()
                .setAll(all.stream()
                        .filter(change -> conflicts.isSelected()
                                ? change.conflict().isPresent()
                                : chosen.orElse(change.mod()).equals(change.mod()))
                        .toList());
        saving.setText(scene.flatMap(PatchedScene::patchFile)
                .map(file -> "Save writes " + file.subpath(file.getNameCount() - 3, file.getNameCount()))
                .orElse("The last mod wins. To save changes, choose Edit beside a mod."));
    }
}
