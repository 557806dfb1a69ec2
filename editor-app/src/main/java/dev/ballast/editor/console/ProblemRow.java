package dev.ballast.editor.console;

import dev.ballast.editor.action.Action;
import dev.ballast.editor.control.Severities;
import dev.ballast.editor.control.WrappingCell;
import dev.ballast.editor.document.Selection;
import dev.ballast.editor.workspace.Splitting;
import dev.ballast.editor.workspace.Workspace;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Problem;
import java.util.List;
import java.util.Locale;
import javafx.css.PseudoClass;
import javafx.geometry.VPos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** Shows a {@link ProblemLine}: whose it is, the message, and a button for each fix. */
final class ProblemRow extends WrappingCell<ProblemLine> {
    private static final PseudoClass NESTED = PseudoClass.getPseudoClass("nested");

    /** In a list narrower than this, the buttons go below the message. */
    private static final double NARROW = 700;

    private final Workspace workspace;
    private final Label subject = new Label();
    private final Label message = new Label();
    private final HBox buttons = new HBox();
    private final GridPane row = new GridPane();

    ProblemRow(Workspace workspace, ListView<ProblemLine> list) {
        this.workspace = workspace;
        subject.getStyleClass().add("prefix");
        subject.setMinWidth(USE_PREF_SIZE);
        message.getStyleClass().add("message");
        message.setWrapText(true);
        message.setMaxWidth(Double.MAX_VALUE);
        GridPane.setHgrow(message, Priority.ALWAYS);
        buttons.getStyleClass().add("fixes");
        buttons.setMinWidth(USE_PREF_SIZE);
        row.getStyleClass().add("problem");
        row.addRow(0, subject, message, buttons);
        row.getChildren().forEach(part -> GridPane.setValignment(part, VPos.TOP));
        list.widthProperty()
                .map(width -> width.doubleValue() < NARROW)
                .subscribe(narrow -> GridPane.setConstraints(buttons, narrow ? 1 : 2, narrow ? 1 : 0));
    }

    static Button fixButton(String label, Runnable effect) {
        Button button = new Button(label);
        button.getStyleClass().add("fix");
        button.setMnemonicParsing(false);
        button.setFocusTraversable(false);
        button.setOnAction(event -> effect.run());
        button.addEventHandler(MouseEvent.MOUSE_CLICKED, MouseEvent::consume);
        return button;
    }

    @Override
    protected void updateItem(@Nullable ProblemLine line, boolean empty) {
        super.updateItem(line, empty);
        if (line == null || empty) {
            setGraphic(null);
            return;
        }
        row.pseudoClassStateChanged(NESTED, line.role() == ProblemLine.Role.UNDER_HEADING);
        subject.setGraphic(Severities.icon(List.of(line.first())));
        subject.setText(
                line.isHeading()
                        ? String.format(Locale.ROOT, "%,d ×", line.problems().size())
                        : nameOf(line.first()));
        message.setText(line.text());
        message.setGraphic(
                line.isHeading()
                        ? new FontIcon(
                                line.role() == ProblemLine.Role.OPEN_HEADING
                                        ? MaterialDesignC.CHEVRON_DOWN
                                        : MaterialDesignC.CHEVRON_RIGHT)
                        : null);
        buttons.getChildren().clear();
        if (line.isHeading() && !line.entities().isEmpty()) {
            Button select = fixButton("Select all", () -> workspace.document().select(Selection.of(line.entities())));
            select.setId("select-alike");
            buttons.getChildren().add(select);
        }
        Splitting.of(workspace, line.problems())
                .ifPresent(split -> buttons.getChildren().add(splitButton(split)));
        for (int i = 0; i < line.fixes().size(); i++) {
            int index = i;
            Button button = fixButton(line.fixes().get(i), () -> workspace.fix(line.problems(), index));
            button.setId(
                    "fix-" + (line.isHeading() ? "all" : line.first().entity().orElse("scene") + "-" + index));
            buttons.getChildren().add(button);
        }
        setGraphic(row);
        // Cells are filled during layout, when the pulse has already styled the scene.
        row.applyCss();
    }

    /** Returns what its buttons do. Tab passes them by, as a list may have thousands. */
    List<Action> actions() {
        return buttons.getChildren().stream()
                .map(Button.class::cast)
                .map(button -> Action.of(button.getId(), button.getText(), button::fire))
                .toList();
    }

    private static Button splitButton(Runnable split) {
        Button button = fixButton(Splitting.LABEL, split);
        button.setId("fix-split");
        return button;
    }

    private String nameOf(Problem problem) {
        return problem.entity()
                .flatMap(workspace.document().scene()::find)
                .map(Entity::displayName)
                .orElse("Scene");
    }
}
