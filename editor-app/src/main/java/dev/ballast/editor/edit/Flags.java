package dev.ballast.editor.edit;

import dev.ballast.component.internal.EditorFlags;
import dev.ballast.editor.action.Action;
import dev.ballast.editor.action.Actions;
import dev.ballast.editor.document.Document;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Property;
import dev.ballast.scene.Scene;
import java.util.List;
import javafx.beans.value.ObservableValue;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;

/** Reads and sets the flags that hide and lock entities. A flag holds for all below its entity too. */
public final class Flags {
    private Flags() {}

    public static void declare(Actions actions, Document document) {
        ObservableValue<Boolean> anySelected = document.selectionProperty().map(selection -> !selection.isEmpty());
        actions.add(
                Actions.Menu.EDIT,
                Action.of(
                                "hide",
                                "Hide or Show",
                                () -> toggle(document, document.selection().ids(), EditorFlags.HIDDEN))
                        .icon(MaterialDesignE.EYE_OFF_OUTLINE)
                        .shortcut("H")
                        .enabledWhen(anySelected),
                Action.of("show-all", "Show All", () -> clear(document, "Show All", EditorFlags.HIDDEN))
                        .icon(MaterialDesignE.EYE_OUTLINE)
                        .shortcut("Shift+H"),
                Action.of(
                                "lock",
                                "Lock or Unlock",
                                () -> toggle(document, document.selection().ids(), EditorFlags.LOCKED))
                        .icon(MaterialDesignL.LOCK_OUTLINE)
                        .shortcut("L")
                        .enabledWhen(anySelected),
                Action.of("unlock-all", "Unlock All", () -> clear(document, "Unlock All", EditorFlags.LOCKED))
                        .icon(MaterialDesignL.LOCK_OPEN_VARIANT_OUTLINE)
                        .shortcut("Shift+L"));
    }

    /** Tells whether a flag is set on or above an entity. */
    public static boolean holds(Scene scene, String id, Property<Boolean> flag) {
        return scene.path(id).stream().anyMatch(step -> scene.entity(step).get(flag));
    }

    /** Sets a flag on these entities, or clears it if all have it. */
    public static void toggle(Document document, List<String> ids, Property<Boolean> flag) {
        boolean on = !ids.stream().allMatch(id -> document.scene().entity(id).get(flag));
        String label = flag == EditorFlags.HIDDEN ? (on ? "Hide" : "Show") : (on ? "Lock" : "Unlock");
        document.edit(label, scene -> set(scene, ids, flag, on));
    }

    private static void clear(Document document, String label, Property<Boolean> flag) {
        document.edit(
                label,
                scene -> set(
                        scene,
                        scene.entities().stream()
                                .filter(entity -> entity.get(flag))
                                .map(Entity::id)
                                .toList(),
                        flag,
                        false));
    }

    private static Scene set(Scene start, List<String> ids, Property<Boolean> flag, boolean on) {
        Scene scene = start;
        for (String id : ids) {
            scene = scene.update(id, entity -> on ? entity.with(flag, true) : without(entity, flag));
        }
        return scene;
    }

    private static Entity without(Entity entity, Property<Boolean> flag) {
        Entity cleared = entity.without(flag);
        return cleared.component(flag.component())
                        .filter(flags -> flags.data().isEmpty())
                        .isPresent()
                ? cleared.withoutComponent(flag.component())
                : cleared;
    }
}
