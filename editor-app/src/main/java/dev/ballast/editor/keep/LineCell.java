package dev.ballast.editor.keep;

import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;

/** Shows a line: a tick box and a name, and for a row the old value beside the new. */
final class LineCell extends ListCell<Line> {
    static final double NAME_WIDTH = 270;
    static final double BEFORE_WIDTH = 190;
    static final double ARROW_WIDTH = 24;

    private static final PseudoClass HEADING = PseudoClass.getPseudoClass("heading");
    private static final PseudoClass UNTICKED = PseudoClass.getPseudoClass("unticked");
    private static final PseudoClass QUIET = PseudoClass.getPseudoClass("quiet");

    private final Choice choice;
    private final CheckBox box = new CheckBox();
    private final Label topic = label("topic");
    private final Label name = label("name");
    private final Label before = label("before");
    private final Label arrow = label("arrow");
    private final Label after = label("after");
    private final HBox names = new HBox(box, topic, name);
    private final HBox content = new HBox(names, before, arrow, after);
    private final Tooltip whole = new Tooltip();

    LineCell(Choice choice, Consumer<Line> toggle, ObservableValue<Number> ticksChanged) {
        this.choice = choice;
        names.getStyleClass().add("names");
        content.getStyleClass().add("line");

        before.setMinWidth(BEFORE_WIDTH);
        arrow.setMinWidth(ARROW_WIDTH);
        box.setFocusTraversable(false);
        // The whole line is the target, and the box only shows what the choice says.
        box.setMouseTransparent(true);
        setOnMouseClicked(event -> {
            if (!isEmpty() && event.getButton() == MouseButton.PRIMARY) {
                toggle.accept(getItem());
            }
        });
        setPrefWidth(0);
        ticksChanged.subscribe(this::showTick);
    }

    @Override
    protected void updateItem(@Nullable Line line, boolean empty) {
        super.updateItem(line, empty);
        boolean blank = empty || line == null;
        setGraphic(blank ? null : content);
        setTooltip(blank ? null : whole);
        pseudoClassStateChanged(HEADING, !blank && line != null && line.row().isEmpty());
        if (line != null && !empty) {
            box.setId(line.boxId());
            line.row().ifPresentOrElse(this::showRow, () -> showHeading(line.group()));
            box.setAccessibleText(whole.getText());
            showTick();
        }
    }

    private void showHeading(Group group) {
        topic.setText("");
        name.setText(group.title());
        show(before, Wording.quiet(group.detail()));
        arrow.setText("");
        show(after, Wording.NOTHING);
        names.setMinWidth(USE_COMPUTED_SIZE);
        names.setMaxWidth(USE_COMPUTED_SIZE);
        before.setMaxWidth(USE_COMPUTED_SIZE);
        whole.setText((group.title() + " " + group.detail()).strip());
    }

    private void showRow(Row row) {
        topic.setText(row.topic().isEmpty() ? "" : row.topic() + " › ");
        name.setText(row.label());
        show(before, row.before());
        boolean both = !row.before().text().isEmpty() && !row.after().text().isEmpty();
        arrow.setText(both ? "→" : "");
        show(after, row.after());
        names.setMinWidth(NAME_WIDTH);
        names.setMaxWidth(NAME_WIDTH);
        before.setMaxWidth(BEFORE_WIDTH);
        whole.setText(row.title() + "\n" + row.before().text() + (both ? "  →  " : "")
                + row.after().text());
        for (Row.Kind kind : Row.Kind.values()) {
            content.pseudoClassStateChanged(
                    PseudoClass.getPseudoClass(kind.name().toLowerCase(Locale.ROOT)), kind == row.kind());
        }
    }

    private void showTick() {
        if (!isEmpty()) {
            List<Row> rows = getItem().rows();
            int ticked = choice.countTicked(rows);
            box.setSelected(ticked == rows.size());
            box.setIndeterminate(ticked > 0 && ticked < rows.size());
            pseudoClassStateChanged(UNTICKED, ticked == 0);
        }
    }

    private static void show(Label label, Wording wording) {
        label.setText(wording.text());
        label.pseudoClassStateChanged(QUIET, wording.quiet());
    }

    private static Label label(String role) {
        Label label = new Label();
        label.getStyleClass().add(role);
        return label;
    }
}
