package dev.ballast.editor.tree;

import dev.ballast.editor.document.Document;
import dev.ballast.scene.Entity;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.util.Subscription;

/** Renames an entity in its row. Enter, or leaving the field, keeps the new name; Esc keeps the old one. */
final class RenameField {
    private final TextField field = new TextField();
    private final Document document;
    private final EntityRow row;
    private final String id;
    private Optional<Subscription> open = Optional.empty();

    RenameField(Document document, EntityRow row) {
        this.document = document;
        this.row = row;
        id = row.getItem();
    }

    /** Shows the field. When a key closes it, the focus goes to this node. */
    void show(Node focusAfter) {
        field.setId("rename-field");
        field.setText(document.scene().entity(id).displayName());
        HBox.setHgrow(field, Priority.ALWAYS);
        field.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER || event.getCode() == KeyCode.ESCAPE) {
                event.consume();
                close(event.getCode() == KeyCode.ENTER);
                focusAfter.requestFocus();
            }
        });
        row.setEditor(field);
        field.applyCss();
        field.requestFocus();
        field.selectAll();
        open = Optional.of(Subscription.combine(
                field.focusedProperty().subscribe((was, focused) -> close(true)),
                row.itemProperty().subscribe((was, item) -> close(true))));
    }

    private void close(boolean keep) {
        if (open.isEmpty()) {
            return;
        }
        open.get().unsubscribe();
        open = Optional.empty();
        row.setEditor(null);
        String name = field.getText().strip();
        boolean changed = document.scene()
                .find(id)
                .filter(entity -> !entity.displayName().equals(name))
                .isPresent();
        if (keep && changed && !name.isEmpty()) {
            document.edit("Rename", scene -> scene.update(id, entity -> entity.with(Entity.NAME, name)));
        }
    }
}
