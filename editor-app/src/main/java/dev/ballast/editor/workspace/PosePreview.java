package dev.ballast.editor.workspace;

import java.util.Optional;
import java.util.Set;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;

/** A moment of a clip in which the viewport shows one ragdoll while nothing plays. It is no edit, and is not saved. */
public final class PosePreview {
    /**
     * One moment of a clip.
     *
     * @param ragdoll the entity that has the ragdoll
     * @param clip the name of one of its model's clips; with any other, the ragdoll stays at rest
     * @param marked the entities of the bones that are drawn in the warning colour
     */
    public record Still(String ragdoll, String clip, double seconds, Set<String> marked) {
        public Still {
            marked = Set.copyOf(marked);
        }
    }

    private final ReadOnlyObjectWrapper<Optional<Still>> still = new ReadOnlyObjectWrapper<>(Optional.empty());

    public ReadOnlyObjectProperty<Optional<Still>> stillProperty() {
        return still.getReadOnlyProperty();
    }

    public void show(Still next) {
        still.set(Optional.of(next));
    }

    public void clear() {
        still.set(Optional.empty());
    }
}
