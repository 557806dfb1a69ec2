package dev.ballast.editor.inspector;

import dev.ballast.component.Prefab;
import dev.ballast.editor.action.Action;
import dev.ballast.editor.document.Selection;
import dev.ballast.editor.field.Controls;
import dev.ballast.editor.workspace.Workspace;
import dev.ballast.scene.Entity;
import java.util.List;
import java.util.Map;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignH;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** Above a prefab instance or a generated entity: whose it is, and the commands that concern the prefab. */
final class PrefabBar extends VBox {
    private static final List<Map.Entry<String, String>> COMMANDS = List.of(
            Map.entry("prefab-open", "Open"),
            Map.entry("prefab-apply", "Apply"),
            Map.entry("prefab-revert", "Revert"),
            Map.entry("prefab-unpack", "Unpack"));

    private final Workspace workspace;
    private final Hyperlink owner;
    private final HBox commands = new HBox();
    private final VBox detached = new VBox();
    private List<Entity> owners = List.of();

    PrefabBar(Workspace workspace) {
        this.workspace = workspace;
        owner = Controls.link(
                "select-instance",
                () -> workspace
                        .document()
                        .select(Selection.of(owners.stream().map(Entity::id).toList())));
        owner.setTooltip(Controls.tooltip("What you change on a part is stored on the whole. Click to select that."));
        commands.getStyleClass().add("presets");
        getStyleClass().addAll("aside", "prefab-bar");
        getChildren().addAll(owner, commands, detached);
    }

    void show(Inspection inspection) {
        owners = inspection.owners();
        boolean prefab = inspection.components().contains(Prefab.COMPONENT.name())
                || owners.stream().anyMatch(whole -> whole.has(Prefab.COMPONENT));
        Controls.show(this, prefab || !owners.isEmpty());
        Controls.show(commands, prefab);
        owner.setGraphic(new FontIcon(prefab ? MaterialDesignP.PACKAGE_VARIANT_CLOSED : MaterialDesignH.HUMAN));
        Controls.show(owner, !owners.isEmpty());
        owner.setText("Part of " + (owners.size() == 1 ? owners.get(0).displayName() : owners.size() + " instances"));
        detached.getChildren()
                .setAll(inspection.detached().stream()
                        .map(type -> Controls.link(
                                "restore-" + type.name(),
                                (prefab ? "Bring back the prefab's " : "Bring back its ") + type.label(),
                                () -> inspection.revert(type.name())))
                        .toList());
        Controls.show(detached, !detached.getChildren().isEmpty());
        // The actions are declared after the panels are made.
        if (isVisible() && commands.getChildren().isEmpty()) {
            COMMANDS.forEach(command ->
                    workspace.actions().find(command.getKey()).ifPresent(action -> add(action, command.getValue())));
        }
    }

    private void add(Action action, String text) {
        Button button = Controls.stretch(new Button(text));
        button.setId("inspector-" + action.id());
        button.setTooltip(Controls.tooltip(action.name()));
        // Revert and Apply disable themselves, which would pass the keys on to the next button. The menu has them all.
        button.setFocusTraversable(false);
        button.disableProperty().bind(action.enabled().map(enabled -> !enabled));
        button.setOnAction(event -> action.run());
        commands.getChildren().add(button);
    }
}
