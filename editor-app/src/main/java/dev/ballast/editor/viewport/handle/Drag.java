package dev.ballast.editor.viewport.handle;

import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** An edit that follows the pointer. */
@FunctionalInterface
public interface Drag {
    /**
     * Where a drag has got to.
     *
     * @param edit what to make of the scene as it was when grabbed
     * @param readout the value reached, to show beside the pointer
     */
    record Step(UnaryOperator<Scene> edit, String readout, Consumer<Sketch> guides) {
        public Step(UnaryOperator<Scene> edit, String readout) {
            this(edit, readout, sketch -> {});
        }
    }

    /** Returns the edit of one entity, which does nothing once that is gone. */
    static UnaryOperator<Scene> editing(String id, UnaryOperator<Entity> change) {
        return scene -> scene.contains(id) ? scene.update(id, change) : scene;
    }

    /** Follows the pointer, where that gives an answer. */
    Optional<Step> to(Pointing pointer);

    /** Gives the drag up. Where taking its edit back is not enough, as in play, it returns the edit to keep instead. */
    default Optional<UnaryOperator<Scene>> abandon() {
        return Optional.empty();
    }

    default Drag onAbandon(Supplier<Optional<UnaryOperator<Scene>>> abandoning) {
        Drag following = this;
        return new Drag() {
            @Override
            public Optional<Step> to(Pointing pointer) {
                return following.to(pointer);
            }

            @Override
            public Optional<UnaryOperator<Scene>> abandon() {
                return abandoning.get();
            }
        };
    }
}
