package dev.ballast.editor.window;

import dev.ballast.editor.control.Severities;
import dev.ballast.editor.document.MessageLog;
import javafx.animation.PauseTransition;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.util.Duration;

/** Shows the log's newest message for a while, so that an outcome is seen even when the console is not. */
final class LatestMessage extends Label {
    private static final Duration SHOWN_FOR = Duration.seconds(15);

    LatestMessage(MessageLog log) {
        setId("status-message");
        setMinWidth(0);
        // It takes the room that is left over, however long its text is.
        setPrefWidth(0);
        setMaxWidth(Double.MAX_VALUE);
        PauseTransition fading = new PauseTransition(SHOWN_FOR);
        fading.setOnFinished(event -> clear());
        log.messages().subscribe(() -> {
            clear();
            if (!log.messages().isEmpty()) {
                MessageLog.Message newest = log.messages().get(log.messages().size() - 1);
                setText(newest.text().lines().findFirst().orElse(""));
                setGraphic(Severities.icon(newest.level()));
                setTooltip(new Tooltip(newest.text()));
                fading.playFromStart();
            }
        });
    }

    void clear() {
        setText("");
        setGraphic(null);
        setTooltip(null);
    }
}
