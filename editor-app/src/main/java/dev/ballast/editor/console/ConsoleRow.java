package dev.ballast.editor.console;

import dev.ballast.editor.control.Severities;
import dev.ballast.editor.document.MessageLog;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import org.jspecify.annotations.Nullable;

/** A line of the log: an icon, the time, and a text that wraps. */
final class ConsoleRow extends ListCell<MessageLog.Message> {
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("HH:mm:ss", Locale.ROOT);

    ConsoleRow() {
        setWrapText(true);
        setPrefWidth(0);
    }

    @Override
    protected void updateItem(MessageLog.@Nullable Message message, boolean empty) {
        super.updateItem(message, empty);
        if (message == null || empty) {
            setText(null);
            setGraphic(null);
        } else {
            Label lead = new Label(TIME.format(message.time()), Severities.icon(message.level()));
            lead.getStyleClass().add("prefix");
            setText(message.text());
            setGraphic(lead);
        }
    }
}
