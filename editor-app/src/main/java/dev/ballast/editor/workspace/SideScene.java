package dev.ballast.editor.workspace;

import dev.ballast.geometry.Bounds;
import dev.ballast.simulation.Frame;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;

/** Another simulation that the viewport shows along with the scene, in the same world coordinates. None of it can be picked. */
public final class SideScene {
    private final ReadOnlyObjectWrapper<Optional<Frame>> frame = new ReadOnlyObjectWrapper<>(Optional.empty());
    private Consumer<Bounds> camera = box -> {};

    public ReadOnlyObjectProperty<Optional<Frame>> frameProperty() {
        return frame.getReadOnlyProperty();
    }

    public void show(Frame next) {
        frame.set(Optional.of(next));
    }

    public void clear() {
        frame.set(Optional.empty());
    }

    /** Asks the camera to glide to where it shows a box of the world. */
    public void lookAt(Bounds box) {
        camera.accept(box);
    }

    public void onLookAt(Consumer<Bounds> aim) {
        camera = aim;
    }
}
