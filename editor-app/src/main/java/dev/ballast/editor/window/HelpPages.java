package dev.ballast.editor.window;

import dev.ballast.editor.action.Actions;
import dev.ballast.project.Project;
import dev.ballast.release.Release;
import java.util.stream.Collectors;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;

/** What the Help menu shows. */
final class HelpPages {
    private HelpPages() {}

    static Dialogs.Page shortcuts(Actions actions) {
        return new Dialogs.Page("Shortcuts", new ShortcutsPage(actions));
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
}
