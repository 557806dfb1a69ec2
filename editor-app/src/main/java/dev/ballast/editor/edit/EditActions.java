package dev.ballast.editor.edit;

import dev.ballast.editor.action.Action;
import dev.ballast.editor.action.Actions;
import dev.ballast.editor.document.Document;
import dev.ballast.editor.document.Selection;
import dev.ballast.scene.Entity;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.value.ObservableValue;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import org.kordamp.ikonli.materialdesign2.MaterialDesignU;

/** Declares undo, redo, and what can be done to the selection as a whole. */
public final class EditActions {
    private EditActions() {}

    public static void declare(Actions actions, Document document) {
        actions.add(
                Actions.Menu.EDIT,
                throughHistory("undo", "Undo", document::undo, document.undoLabelProperty())
                        .icon(MaterialDesignU.UNDO)
                        .shortcut("Shortcut+Z"),
                throughHistory("redo", "Redo", document::redo, document.redoLabelProperty())
                        .icon(MaterialDesignR.REDO)
                        .shortcut("Shortcut+Shift+Z")
                        .alternativeShortcut("Shortcut+Y"));
        ObservableValue<Boolean> anySelected = document.selectionProperty().map(selection -> !selection.isEmpty());
        actions.add(
                Actions.Menu.EDIT,
                Action.of("duplicate", "Duplicate", () -> Duplication.duplicateSelection(document))
                        .icon(MaterialDesignC.CONTENT_DUPLICATE)
                        .shortcut("Shortcut+D")
                        .enabledWhen(anySelected),
                Action.of("delete", "Delete", () -> Deletion.deleteSelection(document))
                        .icon(MaterialDesignD.DELETE_OUTLINE)
                        .shortcut("Delete")
                        .alternativeShortcut("Shortcut+Backspace")
                        .enabledWhen(anySelected),
                Action.of("select-all", "Select All", () -> selectAll(document))
                        .icon(MaterialDesignS.SELECT_ALL)
                        .shortcut("Shortcut+A"));
    }

    private static Action throughHistory(String id, String name, Runnable effect, ReadOnlyStringProperty label) {
        return Action.of(id, name, effect)
                .repeating()
                .showing(label.map(edit -> (name + " " + edit).strip()))
                .enabledWhen(label.isNotEmpty());
    }

    private static void selectAll(Document document) {
        document.select(Selection.of(
                document.scene().entities().stream().map(Entity::id).toList()));
    }
}
