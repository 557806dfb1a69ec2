package dev.ballast.editor.console;

import dev.ballast.editor.action.Action;
import dev.ballast.editor.control.ContextMenus;
import dev.ballast.editor.control.FirstRow;
import dev.ballast.editor.document.Selection;
import dev.ballast.editor.files.SystemClipboard;
import dev.ballast.editor.workspace.Workspace;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Problem;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;

/** The Problems tab. A click selects a problem's entity, and a double click shows all that it concerns. */
final class ProblemsPane extends ListView<ProblemLine> {
    private final Workspace workspace;
    private final Set<String> openTopics = new HashSet<>();

    ProblemsPane(Workspace workspace) {
        this.workspace = workspace;
        setId("problems");
        FirstRow.selectOnDown(this);
        setPlaceholder(new Label("This scene has no problems."));
        setCellFactory(view -> {
            ProblemRow row = new ProblemRow(workspace, view);
            row.setOnMouseClicked(event -> {
                if (!row.isEmpty() && event.getButton() == MouseButton.PRIMARY) {
                    choose(row.getItem(), event.getClickCount() > 1);
                }
            });
            ContextMenus.offer(row, () -> row.isEmpty() ? List.of() : menuOf(row));
            return row;
        });
        setOnKeyPressed(event -> chosen().ifPresent(line -> press(event, line)));
        setOnKeyReleased(event -> chosen().filter(line -> event.getCode().isNavigationKey() && !line.isHeading())
                .ifPresent(line -> choose(line, false)));
        workspace.problems().subscribe(this::show);
        workspace.document().loadsProperty().subscribe((before, now) -> openTopics.clear());
        workspace.document().sceneProperty().subscribe((before, now) -> {
            // A rename changes no problem, only what its entity is called.
            if (!getItems().isEmpty() && isRenamed(before, now)) {
                refresh();
            }
        });
        show();
    }

    private static boolean isRenamed(dev.ballast.scene.Scene before, dev.ballast.scene.Scene now) {
        return now.entitiesDifferingFrom(before).stream()
                .anyMatch(id -> !before.find(id)
                        .map(Entity::displayName)
                        .equals(now.find(id).map(Entity::displayName)));
    }

    private Optional<ProblemLine> chosen() {
        return Optional.ofNullable(getSelectionModel().getSelectedItem());
    }

    private void show() {
        List<ProblemLine> lines = ProblemLine.of(workspace.problems().getValue(), openTopics);
        if (!lines.equals(getItems())) {
            Optional<ProblemLine> chosen = chosen();
            getItems().setAll(lines);
            chosen.flatMap(old -> lines.stream()
                            .filter(line -> isSameSubject(line, old))
                            .findFirst())
                    .ifPresent(getSelectionModel()::select);
        }
    }

    private static boolean isSameSubject(ProblemLine one, ProblemLine other) {
        return one.isHeading() == other.isHeading()
                && one.first().topic().equals(other.first().topic())
                && (one.isHeading() || one.first().entity().equals(other.first().entity()));
    }

    private void choose(ProblemLine line, boolean reveal) {
        if (line.isHeading()) {
            if (!openTopics.remove(line.first().topic())) {
                openTopics.add(line.first().topic());
            }
            show();
        } else if (!line.entities().isEmpty()) {
            workspace.document().select(Selection.of(reveal ? line.everyoneInvolved() : line.entities()));
            if (reveal) {
                workspace.actions().find("frame-selection").ifPresent(Action::run);
            }
        }
    }

    private List<Action> menuOf(ProblemRow row) {
        ProblemLine line = row.getItem();
        List<Action> actions = new ArrayList<>(row.actions());
        if (!line.isHeading() && !line.entities().isEmpty()) {
            actions.add(Action.of("reveal-problem", "Select and Frame", () -> choose(line, true)));
        }
        actions.add(Action.of("copy-problem", "Copy", () -> copy(line)));
        return actions;
    }

    private static void copy(ProblemLine line) {
        String text = line.problems().stream().map(Problem::message).collect(Collectors.joining("\n"));
        new SystemClipboard().setText(text);
    }

    private void press(KeyEvent event, ProblemLine line) {
        if (event.isShortcutDown() && event.getCode() == KeyCode.C) {
            copy(line);
            event.consume();
        } else if (event.getCode() == KeyCode.ENTER) {
            if (line.isHeading()) {
                choose(line, false);
            } else {
                workspace.fix(line.problems(), 0);
            }
            event.consume();
        }
    }
}
