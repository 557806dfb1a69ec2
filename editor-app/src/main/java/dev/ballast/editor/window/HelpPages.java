package dev.ballast.editor.window;

import dev.ballast.editor.action.Action;
import dev.ballast.editor.action.Actions;
import dev.ballast.project.Project;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.geometry.Orientation;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;

/** What the Help menu shows. */
final class HelpPages {
    private HelpPages() {}

    static Dialogs.Page shortcuts(Actions actions) {
        FlowPane columns = new FlowPane(Orientation.VERTICAL, 40, 14);
        columns.setPrefWrapLength(400);
        for (Actions.Menu menu : Actions.Menu.values()) {
            GridPane table = new GridPane(16, 4);
            Label title = new Label(MainMenu.titleOf(menu));
            title.getStyleClass().add("text-bold");
            table.addRow(0, title);
            actions.in(menu).stream()
                    .flatMap(section -> section.actions().stream())
                    .filter(action -> action.shortcut().isPresent())
                    .forEach(action -> {
                        Label name = new Label(action.name());
                        name.setMinWidth(150);
                        table.addRow(table.getRowCount(), name, ModelForm.caption(keysOf(action)));
                    });
            if (table.getRowCount() > 1) {
                columns.getChildren().add(table);
            }
        }
        return new Dialogs.Page("Keyboard shortcuts", columns);
    }

    static Dialogs.Page about(Project project) {
        String engines = project.backends().all().stream()
                .map(backend -> backend.manifest().toString())
                .collect(Collectors.joining(", "));
        GridPane facts = new GridPane();
        facts.getStyleClass().add("form");
        facts.addRow(0, ModelForm.caption("Engines"), new Label(engines));
        facts.addRow(
                1,
                ModelForm.caption("Java"),
                new Label(System.getProperty("java.version") + ", JavaFX " + System.getProperty("javafx.version")));
        facts.addRow(2, ModelForm.caption("Licence"), new Label("MIT"));
        return new Dialogs.Page(
                "Ballast",
                new VBox(
                        12,
                        Dialogs.paragraph(
                                "A physics scene editor. Author a scene, play it, and change its engine while it runs."),
                        facts));
    }

    private static String keysOf(Action action) {
        return Stream.of(action.shortcut(), action.alternativeShortcut())
                .flatMap(Optional::stream)
                .map(keys -> KeyCombination.valueOf(keys).getDisplayText())
                .collect(Collectors.joining("  or  "));
    }
}
