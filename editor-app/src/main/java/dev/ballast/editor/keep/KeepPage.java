package dev.ballast.editor.keep;

import atlantafx.base.theme.Styles;
import dev.ballast.editor.control.Stylesheets;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** The list of what play has left, with its tick boxes. Only the lines in sight have controls. */
public final class KeepPage extends VBox {
    private static final double WIDTH = 760;
    private static final double LINE_HEIGHT = 28;
    private static final int MOST_LINES = 14;

    private final Choice choice;
    private final ListView<Line> list = new ListView<>();
    private final Label summary = new Label();
    private final Label note = new Label();
    private final IntegerProperty ticksChanged = new SimpleIntegerProperty();
    private final ReadOnlyBooleanWrapper nothingTicked = new ReadOnlyBooleanWrapper();

    public KeepPage(Choice choice) {
        this.choice = choice;
        setId("keep-changes");
        getStylesheets().add(Stylesheets.of(KeepPage.class, "keep.css"));
        setPrefWidth(WIDTH);
        list.setId("keep-lines");
        list.getItems()
                .setAll(Stream.concat(choice.editGroups().stream(), choice.poseGroups().stream())
                        .flatMap(Line::of)
                        .toList());
        list.setCellFactory(view -> new LineCell(choice, this::toggle, ticksChanged));
        list.setFixedCellSize(LINE_HEIGHT);
        // Half a line in sight shows that there are more.
        int lines = list.getItems().size();
        list.setPrefHeight((lines > MOST_LINES ? MOST_LINES - 0.5 : lines) * LINE_HEIGHT + 4);
        list.addEventFilter(KeyEvent.KEY_PRESSED, this::pressed);
        note.setId("keep-note");
        summary.setId("keep-summary");
        getChildren().addAll(bar(), new VBox(columns(), list), note);
        boolean placements =
                choice.edits().stream().anyMatch(row -> row.kind() == Row.Kind.PLACEMENT && !choice.isTicked(row));
        changed(
                placements
                        ? "The position and rotation of a moving body start unticked, as they are seldom tuning."
                        : "What you keep is one undo step.");
    }

    public ObservableValue<Boolean> isNothingTicked() {
        return nothingTicked.getReadOnlyProperty();
    }

    public void focusList() {
        list.requestFocus();
    }

    private Node bar() {
        // Poses would change the whole level, so they are ticked by their own headings unless there is nothing else.
        boolean both = !choice.editGroups().isEmpty() && !choice.poseGroups().isEmpty();
        Button all = button(
                "keep-all",
                both ? "All Edits" : "All",
                () -> set(choice.editGroups().isEmpty() ? choice.poses() : choice.edits(), true));
        Button none = button(
                "keep-none",
                "None",
                () -> set(
                        Stream.concat(choice.edits().stream(), choice.poses().stream())
                                .toList(),
                        false));
        summary.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(summary, Priority.ALWAYS);
        HBox bar = new HBox(summary, all, none);
        bar.getStyleClass().add("bar");
        return bar;
    }

    private static Node columns() {
        Label what = new Label("Keep");
        what.setMinWidth(LineCell.NAME_WIDTH);
        Label before = new Label("In the scene");
        before.setMinWidth(LineCell.BEFORE_WIDTH + LineCell.ARROW_WIDTH);
        HBox columns = new HBox(what, before, new Label("In play"));
        columns.getStyleClass().add("columns");
        return columns;
    }

    private static Button button(String id, String text, Runnable effect) {
        Button button = new Button(text);
        button.setId(id);
        button.getStyleClass().add(Styles.SMALL);
        button.setOnAction(event -> effect.run());
        return button;
    }

    private void pressed(KeyEvent event) {
        if (event.getCode() == KeyCode.SPACE) {
            Optional.ofNullable(list.getFocusModel().getFocusedItem()).ifPresent(this::toggle);
            event.consume();
        }
    }

    private void toggle(Line line) {
        set(line.rows(), choice.countTicked(line.rows()) < line.rows().size());
    }

    private void set(List<Row> rows, boolean tick) {
        List<Row> along = choice.set(rows, tick);
        String others = along.size() > 1 ? " and " + Wording.count(along.size() - 1L, "other row", "other rows") : "";
        changed(
                along.isEmpty()
                        ? ""
                        : tick
                                ? "Also ticked, because this needs it: " + nameOf(along.get(0)) + others + "."
                                : "Also unticked, because it needs this: " + nameOf(along.get(0)) + others + ".");
    }

    private String nameOf(Row row) {
        return choice.editGroups().stream()
                .filter(group -> group.rows().contains(row))
                .findFirst()
                .map(group -> group.title() + " › " + row.label())
                .orElse("the pose of " + row.label());
    }

    private void changed(String remark) {
        String ticked = choice.summary();
        summary.setText(ticked.isEmpty() ? "Nothing is ticked" : ticked + " ticked");
        note.setText(remark);
        nothingTicked.set(ticked.isEmpty());
        ticksChanged.set(ticksChanged.get() + 1);
    }
}
