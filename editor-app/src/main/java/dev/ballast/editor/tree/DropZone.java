package dev.ballast.editor.tree;

import dev.ballast.editor.edit.Reparenting;
import dev.ballast.scene.Scene;
import java.util.List;

/** The part of a row over which dragged entities are let go. */
enum DropZone {
    ABOVE,
    INTO,
    BELOW;

    /** Returns the zone at a height in a row, from 0 at its top to 1 at its bottom. */
    static DropZone at(double share) {
        if (share < 0.25) {
            return ABOVE;
        }
        return share > 0.75 ? BELOW : INTO;
    }

    /** Returns the place in the hierarchy that this zone of a row stands for. */
    Reparenting place(Outline outline, String id) {
        Scene scene = outline.scene();
        String parent = scene.parent(id).orElse(null);
        return switch (this) {
            case ABOVE -> new Reparenting(parent, id);
            case INTO -> new Reparenting(id, null);
            case BELOW -> {
                if (outline.isExpanded(id) && !scene.children(id).isEmpty()) {
                    yield new Reparenting(id, scene.children(id).get(0));
                }
                List<String> siblings = scene.children(parent);
                int next = siblings.indexOf(id) + 1;
                yield new Reparenting(parent, next < siblings.size() ? siblings.get(next) : null);
            }
        };
    }
}
