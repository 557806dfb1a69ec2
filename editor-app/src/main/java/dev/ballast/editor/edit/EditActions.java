package dev.ballast.editor.edit;

import dev.ballast.editor.action.Action;
import dev.ballast.editor.action.Actions;
import dev.ballast.editor.document.Document;
import dev.ballast.editor.document.Selection;
import dev.ballast.scene.Entity;
import java.util.List;
import java.util.concurrent.Callable;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.value.ObservableValue;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignG;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import org.kordamp.ikonli.materialdesign2.MaterialDesignU;

/** Declares undo, redo, and what can be done to the selection as a whole. */
public final class EditActions {
    private EditActions() {}

    public static void declare(Actions actions, Document document) {
        declare(actions, document, List.of());
    }

    /** Declares them with the clipboard's actions, which need files, in their usual place after Redo. */
    public static void declare(Actions actions, Document document, List<Action> clipboard) {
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
        Repetition repetition = new Repetition(document);
        if (!clipboard.isEmpty()) {
            actions.add(Actions.Menu.EDIT, clipboard.toArray(Action[]::new));
        }
        actions.add(
                Actions.Menu.EDIT,
                Action.of("duplicate", "Duplicate", repetition::duplicate)
                        .icon(MaterialDesignC.CONTENT_DUPLICATE)
                        .shortcut("Shortcut+D")
                        .enabledWhen(anySelected),
                Action.of("repeat-duplicate", "Repeat Duplicate", repetition::repeat)
                        .icon(MaterialDesignR.REPEAT)
                        .shortcut("Shortcut+Shift+D")
                        .enabledWhen(condition(document, repetition::canRepeat)),
                Action.of("delete", "Delete", () -> Deletion.deleteSelection(document))
                        .icon(MaterialDesignD.DELETE_OUTLINE)
                        .shortcut("Delete")
                        .alternativeShortcut("Shortcut+Backspace")
                        .enabledWhen(anySelected),
                Action.of("select-all", "Select All", () -> selectAll(document))
                        .icon(MaterialDesignS.SELECT_ALL)
                        .shortcut("Shortcut+A"));
        actions.add(
                Actions.Menu.EDIT,
                Action.of("group", "Group", () -> Grouping.groupSelection(document))
                        .icon(MaterialDesignG.GROUP)
                        .shortcut("Shortcut+G")
                        .enabledWhen(anySelected),
                Action.of("ungroup", "Ungroup", () -> Grouping.ungroupSelection(document))
                        .icon(MaterialDesignU.UNGROUP)
                        .shortcut("Shortcut+Shift+G")
                        .enabledWhen(condition(
                                document, () -> !Grouping.groupsIn(document).isEmpty())));
    }

    /** Returns a condition that is looked at again whenever the scene or the selection changes, or play starts or ends. */
    public static ObservableValue<Boolean> condition(Document document, Callable<Boolean> condition) {
        return Bindings.createBooleanBinding(
                condition, document.sceneProperty(), document.selectionProperty(), document.playingProperty());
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
