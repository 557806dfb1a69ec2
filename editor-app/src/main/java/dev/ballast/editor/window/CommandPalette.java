package dev.ballast.editor.window;

import dev.ballast.editor.action.Action;
import dev.ballast.editor.action.ActionSearch;
import dev.ballast.editor.action.Actions;
import dev.ballast.editor.action.ShortcutSheet;
import dev.ballast.editor.control.KeyCaps;
import dev.ballast.editor.workspace.Workspace;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;

/** A search box over every action. */
final class CommandPalette extends VBox {
    private static final PseudoClass UNAVAILABLE = PseudoClass.getPseudoClass("unavailable");
    private static final String ID = "command-palette";
    private static final int ROW_HEIGHT = 32;
    private static final int MOST_ROWS = 12;

    private final ActionSearch search;
    private final TextField query = new TextField();
    private final ListView<ActionSearch.Result> results = new ListView<>();
    private final Label footer = new Label();
    private final int fittingRows;
    private Runnable close = () -> {};

    private CommandPalette(ActionSearch search, double windowHeight) {
        this.search = search;
        fittingRows = (int) Math.max(3, Math.min(MOST_ROWS, (windowHeight - 190) / ROW_HEIGHT));
        setId("palette");
        getStylesheets().add(Theme.COMMANDS_STYLESHEET);
        query.setId("palette-query");
        query.setPromptText("Type the name of a command");
        results.setId("palette-results");
        results.setFocusTraversable(false);
        results.setFixedCellSize(ROW_HEIGHT);
        results.setCellFactory(list -> new Row());
        results.setPlaceholder(new Label("No command has that name"));
        footer.setId("palette-footer");
        getChildren().addAll(query, results, footer);
        query.textProperty().subscribe(this::show);
        results.getSelectionModel()
                .selectedItemProperty()
                .subscribe(chosen -> footer.setText(
                        chosen == null || chosen.action().enabled().getValue()
                                ? "↑ ↓ to choose  ·  Enter to run  ·  Esc to close"
                                : "This command cannot be used right now"));
        addEventFilter(KeyEvent.KEY_PRESSED, this::pressed);
    }

    static void install(Workspace workspace, ModalLayer modal) {
        ActionSearch search =
                new ActionSearch(workspace.actions(), workspace.preferences().text("palette.recent", ""));
        Runnable open = () -> {
            CommandPalette palette = new CommandPalette(search, modal.getScene().getHeight());
            palette.close = modal.openAtTop(palette, palette.query);
        };
        workspace
                .actions()
                .add(
                        Actions.Menu.HELP,
                        Action.of(ID, "Find a Command…", open)
                                .icon(MaterialDesignM.MAGNIFY)
                                .shortcut("Shortcut+Shift+P")
                                .alternativeShortcut("Shortcut+K"));
    }

    private void show(String typed) {
        results.getItems()
                .setAll(search.find(typed).stream()
                        .filter(result -> !result.action().id().equals(ID))
                        .toList());
        results.setPrefHeight(ROW_HEIGHT
                        * Math.max(1, Math.min(fittingRows, results.getItems().size()))
                + 2);
        results.getSelectionModel().selectFirst();
        results.scrollTo(0);
    }

    private void pressed(KeyEvent event) {
        int count = Math.max(1, results.getItems().size());
        int at = results.getSelectionModel().getSelectedIndex();
        switch (event.getCode()) {
            case DOWN -> choose((at + 1) % count);
            case UP -> choose(Math.floorMod(at - 1, count));
            case PAGE_DOWN -> choose(Math.min(count - 1, at + fittingRows));
            case PAGE_UP -> choose(Math.max(0, at - fittingRows));
            case ENTER ->
                Optional.ofNullable(results.getSelectionModel().getSelectedItem())
                        .ifPresent(this::run);
            default -> {
                return;
            }
        }
        event.consume();
    }

    private void choose(int index) {
        results.getSelectionModel().select(index);
        // The list's own scrollTo would put the row at the top even when it is in sight.
        if (results.lookup(".virtual-flow") instanceof VirtualFlow<?> rows
                && !results.getItems().isEmpty()) {
            rows.scrollTo(index);
        }
    }

    private void run(ActionSearch.Result chosen) {
        if (chosen.action().enabled().getValue()) {
            close.run();
            search.remember(chosen.action());
            chosen.action().run();
        } else {
            query.requestFocus();
            query.end();
        }
    }

    private final class Row extends ListCell<ActionSearch.Result> {
        Row() {
            setPrefWidth(0);
            setOnMouseClicked(event -> Optional.ofNullable(getItem()).ifPresent(CommandPalette.this::run));
        }

        @Override
        protected void updateItem(ActionSearch.@Nullable Result result, boolean empty) {
            super.updateItem(result, empty);
            setGraphic(result == null ? null : content(result));
            // Cells are filled during layout, when the pulse has already styled the scene.
            Optional.ofNullable(getGraphic()).ifPresent(Node::applyCss);
            setAccessibleText(result == null ? null : result.action().name());
            pseudoClassStateChanged(
                    UNAVAILABLE, result != null && !result.action().enabled().getValue());
        }

        private Node content(ActionSearch.Result result) {
            Action action = result.action();
            StackPane icon = new StackPane();
            icon.getStyleClass().add("icon");
            action.icon().ifPresent(code -> icon.getChildren().add(new FontIcon(code)));
            Label path = new Label(result.path() + (result.recent() ? "  ·  recent" : ""));
            path.getStyleClass().add("path");
            path.setMaxWidth(Double.MAX_VALUE);
            HBox.setHgrow(path, Priority.ALWAYS);
            HBox row = new HBox(icon, name(result), path);
            row.getStyleClass().add("command");
            if (action.checked().map(ObservableValue::getValue).orElse(false)) {
                row.getChildren().add(new FontIcon(MaterialDesignC.CHECK));
            }
            row.getChildren()
                    .add(new KeyCaps(
                            action.shortcut().map(ShortcutSheet::spell).stream().toList()));
            return row;
        }

        /** Splits the name into runs of letters that matched and that did not. */
        private Node name(ActionSearch.Result result) {
            String text = result.action().text().getValue();
            TextFlow name = new TextFlow();
            name.setMinWidth(USE_PREF_SIZE);
            name.setMaxHeight(USE_PREF_SIZE);
            int start = 0;
            for (int end = 1; end <= text.length(); end++) {
                boolean matched = result.letters().contains(start);
                if (end == text.length() || result.letters().contains(end) != matched) {
                    Text run = new Text(text.substring(start, end));
                    run.getStyleClass().add(matched ? "matched" : "unmatched");
                    name.getChildren().add(run);
                    start = end;
                }
            }
            return name;
        }
    }
}
