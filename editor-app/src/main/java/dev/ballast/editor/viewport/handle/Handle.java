package dev.ballast.editor.viewport.handle;

import dev.ballast.scene.Scene;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * Something that can be dragged. Handles are values, made afresh from the scene and the selection for each picture.
 *
 * @param id a name that tells it from those shown with it, and stays the same from picture to picture
 * @param label the name of the edit, as in "Undo Move"
 * @param grab reads what the handle edits, as the pointer takes hold of it
 * @param removal what a right click makes of the scene, where the handle stands for something that can be taken away
 */
public record Handle(
        String id, String label, Figure figure, Function<Pointing, Optional<Drag>> grab, Optional<Removal> removal) {
    /** An edit, and its name. */
    public record Removal(String label, UnaryOperator<Scene> edit) {}

    public Handle(String id, String label, Figure figure, Function<Pointing, Optional<Drag>> grab) {
        this(id, label, figure, grab, Optional.empty());
    }

    public Handle removing(String editLabel, UnaryOperator<Scene> edit) {
        return new Handle(id, label, figure, grab, Optional.of(new Removal(editLabel, edit)));
    }

    /** Returns this handle with another way of {@linkplain Drag#abandon giving up} its drags. */
    public Handle onAbandon(Supplier<Optional<UnaryOperator<Scene>>> abandoning) {
        return new Handle(
                id, label, figure, pointer -> grab.apply(pointer).map(drag -> drag.onAbandon(abandoning)), removal);
    }
}
