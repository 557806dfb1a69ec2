package dev.ballast.editor.inspector;

import dev.ballast.editor.control.Focus;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ScrollPane;
import org.jspecify.annotations.Nullable;

/** Scrolls a form so that the control with the keys is in view, and so that rows stay where the user last saw them. */
final class FormScroll extends ScrollPane {
    private static final double MARGIN = 4;

    FormScroll() {
        setFitToWidth(true);

        // JavaFX follows only Tab. What is being clicked must not move from under the pointer.
        sceneProperty().flatMap(Scene::focusOwnerProperty).subscribe(owner -> {
            if (owner != null && holds(owner) && !owner.isHover()) {
                reveal(owner);
            }
        });
    }

    /** Keeps a part still while notices come and go above it, unless their place is in view. */
    void holdStill(Node part) {
        part.layoutYProperty().subscribe((before, now) -> {
            double moved = now.doubleValue() - before.doubleValue();
            boolean heldByTheEnd = moved < 0 && getVvalue() >= 1;
            if (offset() > before.doubleValue() && !heldByTheEnd) {
                scrollTo(offset() + moved);
            }
        });
    }

    /** Scrolls as little as it takes, or back to the start if the part is in view there. Of a tall part it shows the top. */
    void reveal(Node part) {
        applyCss();
        layout();
        Bounds bounds = getContent().sceneToLocal(part.localToScene(part.getLayoutBounds()));
        double least = bounds.getMaxY() + MARGIN - getViewportBounds().getHeight();
        double most = bounds.getMinY() - MARGIN;
        scrollTo(offset() > most && least <= 0 ? 0 : Math.min(Math.max(offset(), least), most));
    }

    boolean holds(@Nullable Node node) {
        return Focus.isWithin(node, getContent());
    }

    private double range() {
        return Math.max(
                0,
                getContent().getLayoutBounds().getHeight() - getViewportBounds().getHeight());
    }

    private double offset() {
        return getVvalue() * range();
    }

    private void scrollTo(double offset) {
        setVvalue(range() == 0 ? 0 : Math.max(0, Math.min(1, offset / range())));
    }
}
