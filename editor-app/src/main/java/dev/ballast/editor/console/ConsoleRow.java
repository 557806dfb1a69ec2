package dev.ballast.editor.console;

import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import org.jspecify.annotations.Nullable;

/** A line of the console: an icon, a quiet prefix, and a text that wraps. */
final class ConsoleRow<T> extends ListCell<T> {
    private final Function<T, Node> icon;
    private final Function<T, String> prefix;
    private final Function<T, String> text;

    ConsoleRow(Function<T, Node> icon, Function<T, String> prefix, Function<T, String> text) {
        this.icon = icon;
        this.prefix = prefix;
        this.text = text;
        setWrapText(true);
        setPrefWidth(0);
    }

    @Override
    protected void updateItem(@Nullable T item, boolean empty) {
        super.updateItem(item, empty);
        if (item == null || empty) {
            setText(null);
            setGraphic(null);
        } else {
            Label lead = new Label(prefix.apply(item), icon.apply(item));
            lead.getStyleClass().add("prefix");
            lead.setMaxWidth(180);
            setText(text.apply(item));
            setGraphic(lead);
        }
    }
}
