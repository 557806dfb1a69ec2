package dev.ballast.editor.settings;

import dev.ballast.editor.document.Document;
import dev.ballast.editor.field.Controls;
import dev.ballast.editor.field.Notices;
import dev.ballast.scene.Property;
import java.util.List;
import javafx.scene.control.Hyperlink;
import javafx.scene.layout.VBox;

/** The notes under a setting. Where the scene overrides it, a link hands the value back to the project. */
final class OverrideNote extends VBox {
    private final Document document;
    private final Property<?> property;
    private final Notices notices;
    private final Hyperlink drop;

    OverrideNote(Document document, Property<?> property) {
        this.document = document;
        this.property = property;
        notices = new Notices("note-" + property.key());
        drop = Controls.link(
                "drop-override-" + property.key(),
                () -> document.edit(
                        "Remove Override",
                        scene -> scene.withSettings(scene.settings().without(property.key()))));
        drop.setText("Remove the scene's override");
        drop.getStyleClass().add("aside");
        getChildren().addAll(notices, drop);
    }

    void show(List<Notices.Notice> notes) {
        notices.show(notes);
        Controls.show(drop, document.scene().settings().find(property).isPresent());
    }
}
