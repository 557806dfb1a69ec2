package dev.ballast.editor.window;

import dev.ballast.editor.action.Actions;
import dev.ballast.editor.action.ShortcutSheet;
import dev.ballast.editor.control.KeyCaps;
import dev.ballast.editor.control.TabStop;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;

/** The shortcuts and gestures, in as many columns as the window has room for, with a search box. */
final class ShortcutsPage extends VBox {
    private static final double COLUMN_WIDTH = 370;
    private static final double GAP = 28;
    private static final int MOST_COLUMNS = 4;
    /** The room that the dialog's frame, heading and button take. */
    private static final double MARGIN = 100;

    private static final double HEADING_AND_BUTTON = 200;

    private final List<ShortcutSheet.Topic> topics;
    private final TextField query = new TextField();
    private final HBox columns = new HBox(GAP);
    private final ScrollPane scroller = new ScrollPane(columns);
    private int columnCount = 1;

    ShortcutsPage(Actions actions) {
        topics = ShortcutSheet.of(actions);
        setId("shortcuts-page");
        getStylesheets().add(Theme.COMMANDS_STYLESHEET);
        query.setId("shortcuts-query");
        query.setPromptText("Search by name or key");
        query.textProperty().subscribe((was, typed) -> {
            // The dialog would jump about if it shrank with each letter.
            scroller.setPrefHeight(scroller.getHeight());
            fill();
        });
        scroller.setMinHeight(0);
        TabStop.forReading(scroller);
        scroller.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        getChildren().addAll(query, scroller);
        Subscription[] resizing = {Subscription.EMPTY};
        sceneProperty().subscribe(window -> {
            resizing[0].unsubscribe();
            if (window != null) {
                resizing[0] = window.getRoot()
                        .layoutBoundsProperty()
                        .subscribe(bounds -> fit(bounds.getWidth(), bounds.getHeight()));
                Platform.runLater(query::requestFocus);
            }
        });
    }

    private void fit(double width, double height) {
        columnCount = (int) Math.max(1, Math.min(MOST_COLUMNS, (width - MARGIN + GAP) / (COLUMN_WIDTH + GAP)));
        scroller.setPrefWidth(columnCount * (COLUMN_WIDTH + GAP) - GAP / 2);
        scroller.setMaxHeight(Math.max(80, height - HEADING_AND_BUTTON));
        fill();
    }

    /** Gives each topic to the column that is shortest so far. */
    private void fill() {
        List<VBox> filled = Stream.generate(VBox::new).limit(columnCount).toList();
        filled.forEach(column -> column.setPrefWidth(COLUMN_WIDTH));
        List<ShortcutSheet.Topic> found = ShortcutSheet.matching(topics, query.getText());
        for (ShortcutSheet.Topic topic : found) {
            List<Node> column = Collections.min(
                            filled,
                            Comparator.comparingInt(each -> each.getChildren().size()))
                    .getChildren();
            Label heading = new Label(topic.title());
            heading.getStyleClass().add("topic");
            column.add(heading);
            topic.rows().forEach(row -> column.add(row(row)));
        }
        if (found.isEmpty()) {
            filled.get(0).getChildren().add(Dialogs.caption("No shortcut matches that."));
        }
        columns.getChildren().setAll(filled);
    }

    private static Node row(ShortcutSheet.Row row) {
        Label effect = new Label(row.effect());
        effect.setWrapText(true);
        effect.setMinHeight(USE_PREF_SIZE);
        effect.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(effect, Priority.ALWAYS);
        boolean oneLine =
                row.effect().length() + String.join(" or ", row.inputs()).length() < 42;
        VBox inputs = new VBox(2);
        (oneLine ? Stream.of(row.inputs()) : row.inputs().stream().map(List::of))
                .forEach(line -> inputs.getChildren().add(new KeyCaps(line)));
        HBox line = new HBox(effect, inputs);
        line.getStyleClass().add("shortcut");
        return line;
    }
}
