package dev.ballast.editor.window;

import dev.ballast.file.ProjectFile;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;

/** Asks for a new project's name and location, and shows the folder that they make. */
final class ProjectForm extends GridPane {
    /** What some system refuses in a folder's name. It is refused on all, so that a project can be shared. */
    private static final Pattern UNFIT_NAME = Pattern.compile("[\\\\/:*?\"<>|\\p{Cntrl}]|\\.$");

    private final TextField name = new TextField("New Project");
    private final TextField location = new TextField();
    private final ObservableValue<Optional<String>> objection;

    ProjectForm(Path start, Function<Path, Optional<Path>> browse) {
        getStyleClass().add("form");
        name.setId("project-name");
        location.setId("project-location");
        location.setText(start.toString());
        setHgrow(location, Priority.ALWAYS);
        Button choose = new Button("Browse…");
        choose.setId("project-browse");
        choose.setOnAction(
                event -> browse.apply(location().filter(Files::isDirectory).orElse(start))
                        .ifPresent(chosen -> location.setText(chosen.toString())));
        objection = Bindings.createObjectBinding(this::findObjection, name.textProperty(), location.textProperty());
        Label outcome = Dialogs.paragraph("");
        outcome.setId("project-outcome");
        outcome.textProperty()
                .bind(Bindings.createStringBinding(
                        () -> objection.getValue().orElseGet(() -> "The project will be in " + folder() + "."),
                        objection));
        addRow(0, Dialogs.caption("Name"), name);
        setColumnSpan(name, 2);
        addRow(1, Dialogs.caption("Location"), location, choose);
        add(outcome, 0, 2, 3, 1);
    }

    ObservableValue<Boolean> isIncomplete() {
        return objection.map(Optional::isPresent);
    }

    Path folder() {
        return location().orElseThrow().resolve(name.getText().strip());
    }

    void startTyping() {
        name.requestFocus();
        name.selectAll();
    }

    private Optional<Path> location() {
        String typed = location.getText().strip();
        return pathOf(typed.matches("~([/\\\\].*)?") ? System.getProperty("user.home") + typed.substring(1) : typed)
                .filter(Path::isAbsolute)
                .map(Path::normalize);
    }

    private Optional<String> findObjection() {
        String typed = name.getText().strip();
        if (typed.isEmpty()) {
            return Optional.of("Give the project a name.");
        }
        if (UNFIT_NAME.matcher(typed).find() || pathOf(typed).isEmpty()) {
            return Optional.of("A folder cannot have that name. Leave out \\ / : * ? \" < > | and a dot at the end.");
        }
        if (location().isEmpty()) {
            return Optional.of("The location must be the whole path of a folder.");
        }
        return Files.exists(folder().resolve(ProjectFile.NAME))
                ? Optional.of(folder() + " is a project already.")
                : Optional.empty();
    }

    private static Optional<Path> pathOf(String text) {
        try {
            return Optional.of(Path.of(text));
        } catch (InvalidPathException e) {
            return Optional.empty();
        }
    }
}
