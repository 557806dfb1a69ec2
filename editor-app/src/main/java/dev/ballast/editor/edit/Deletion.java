package dev.ballast.editor.edit;

import dev.ballast.component.Joint;
import dev.ballast.component.internal.EditorFlags;
import dev.ballast.editor.document.Document;
import dev.ballast.editor.document.Selection;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import dev.ballast.scene.SceneChange;
import java.util.List;

/** Deletes the selection. A body takes along the joints that it hangs from, as it brings them to a duplicate. */
final class Deletion {
    private Deletion() {}

    static void deleteSelection(Document document) {
        deleteSelection(document, "Delete");
    }

    static void deleteSelection(Document document, String label) {
        Selection doomed = document.selection();
        document.edit(label, scene -> without(doomed.topmostIn(scene), scene));
    }

    private static Scene without(List<String> roots, Scene start) {
        Scene scene = start.apply(roots.stream().map(SceneChange.Remove::new).toList());
        for (String id : Duplication.jointsHolding(roots, start)) {
            // An entity that is more than its joint loses only that.
            scene = isOnlyAJoint(scene, id)
                    ? scene.remove(id)
                    : scene.update(id, entity -> entity.withoutComponent(Joint.COMPONENT.name()));
        }
        return scene;
    }

    static boolean isOnlyAJoint(Scene scene, String id) {
        Entity entity = scene.entity(id);
        return entity.has(Joint.COMPONENT)
                && entity.withoutComponent(EditorFlags.COMPONENT.name())
                                .components()
                                .size()
                        == 1
                && scene.children(id).isEmpty();
    }
}
