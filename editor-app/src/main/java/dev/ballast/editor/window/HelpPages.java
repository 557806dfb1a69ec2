package dev.ballast.editor.window;

import dev.ballast.editor.action.Action;
import dev.ballast.editor.action.Actions;
import dev.ballast.project.Project;
import dev.ballast.release.Release;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** What the Help menu shows. */
final class HelpPages {
    private HelpPages() {}

    static Dialogs.Page shortcuts(Actions actions) {
        long rowsInAll = actions.all().stream()
                .filter(action -> action.shortcut().isPresent())
                .count();
        GridPane left = new GridPane(20, 4);
        GridPane right = new GridPane(20, 4);
        for (Actions.Menu menu : Actions.Menu.values()) {
            List<Action> listed = actions.in(menu).stream()
                    .flatMap(section -> section.actions().stream())
                    .filter(action -> action.shortcut().isPresent())
                    .toList();
            if (!listed.isEmpty()) {
                addGroup(left.getRowCount() < rowsInAll / 2 ? left : right, MainMenu.titleOf(menu), listed);
            }
        }
        return new Dialogs.Page("Keyboard shortcuts", new HBox(40, left, right));
    }

    static Dialogs.Page about(Project project) {
        String engines = project.backends().all().stream()
                .map(backend -> backend.manifest().toString())
                .collect(Collectors.joining(", "));
        GridPane facts = new GridPane();
        facts.getStyleClass().add("form");
        facts.addRow(0, Dialogs.caption("Engines"), new Label(engines.isEmpty() ? "None installed" : engines));
        facts.addRow(
                1,
                Dialogs.caption("Java"),
                new Label(System.getProperty("java.version") + ", JavaFX " + System.getProperty("javafx.version")));
        facts.addRow(2, Dialogs.caption("Licence"), new Label("MIT"));
        return new Dialogs.Page(
                Release.title(),
                new VBox(
                        12,
                        Dialogs.paragraph(
                                "A physics scene editor. Author a scene, play it, and change its engine while it runs."),
                        facts));
    }

    private static void addGroup(GridPane table, String title, List<Action> actions) {
        Label heading = new Label(title);
        heading.getStyleClass().add("group-heading");
        table.addRow(table.getRowCount(), heading);
        actions.forEach(
                action -> table.addRow(table.getRowCount(), new Label(action.name()), Dialogs.caption(keysOf(action))));
    }

    private static String keysOf(Action action) {
        return Stream.of(action.shortcut(), action.alternativeShortcut())
                .flatMap(Optional::stream)
                .map(keys -> KeyCombination.valueOf(keys).getDisplayText())
                .collect(Collectors.joining("  or  "));
    }
}
