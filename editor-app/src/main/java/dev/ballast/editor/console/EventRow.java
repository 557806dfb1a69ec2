package dev.ballast.editor.console;

import dev.ballast.editor.play.TimedEvent;
import dev.ballast.simulation.Event;
import java.util.Locale;
import javafx.geometry.Pos;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.jspecify.annotations.Nullable;

/** One event, in columns: its step, time, type, entities and impulse. */
final class EventRow extends ListCell<TimedEvent> {
    private final EventWords words;
    private final Label step = column(72, "prefix");
    private final Label time = column(56, "prefix");
    private final Label type = column(108, "event-type");
    private final Label names = new Label();
    private final Label impulse = column(84, "prefix");
    private final HBox face = new HBox(12, step, time, type, names, impulse);

    EventRow(EventWords words) {
        this.words = words;
        time.setAlignment(Pos.CENTER_RIGHT);
        impulse.setAlignment(Pos.CENTER_RIGHT);
        names.setMinWidth(60);
        names.setPrefWidth(260);
        HBox.setHgrow(names, Priority.SOMETIMES);
        face.prefWidthProperty().bind(widthProperty());
        setPrefWidth(0);
        setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
    }

    @Override
    protected void updateItem(@Nullable TimedEvent item, boolean empty) {
        super.updateItem(item, empty);
        setGraphic(item == null ? null : face);
        if (item != null) {
            Event event = item.event();
            step.setText("step " + event.step());
            time.setText(String.format(Locale.ROOT, "%.2f s", item.time()));
            type.setText(EventWords.type(event));
            type.getStyleClass().setAll("label", "event-" + EventGroup.of(event).key());
            names.setText(words.names(event));
            impulse.setText(EventWords.impulse(event));
        }
    }

    private static Label column(double width, String styleClass) {
        Label label = new Label();
        label.getStyleClass().add(styleClass);
        label.setPrefWidth(width);
        label.setMinWidth(0);
        return label;
    }
}
