package dev.ballast.editor.window;

import dev.ballast.editor.control.Focus;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.TextInputControl;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** Marks a panel while it has the keys, and keeps them there when the control that had them is hidden or removed. */
final class PanelFocus {
    private static final PseudoClass ACTIVE = PseudoClass.getPseudoClass("active");

    private final Region panel;
    private boolean active;
    private boolean orphaned;

    private PanelFocus(Region panel) {
        this.panel = panel;
    }

    /** JavaFX's own focus-within will not do: it holds for every list that has a current row. */
    static Region follow(Region panel) {
        panel.sceneProperty().flatMap(Scene::focusOwnerProperty).subscribe(new PanelFocus(panel)::moved);
        return panel;
    }

    /** JavaFX takes the focus from a control that has gone, and then gives it to another, mostly the tree's search box. */
    private void moved(@Nullable Node owner) {
        boolean within = Focus.isWithin(owner, panel);
        if (orphaned && owner != null && !within) {
            Platform.runLater(() -> takeBackFrom(owner));
        }
        orphaned = active && owner == null;
        active = within;
        panel.pseudoClassStateChanged(ACTIVE, active);
    }

    /** A text box would swallow the shortcuts, so there the panel itself takes the keys. */
    private void takeBackFrom(Node heir) {
        if (heir.equals(panel.getScene().getFocusOwner())) {
            Focus.firstStopIn(panel)
                    .filter(stop -> !(stop instanceof TextInputControl))
                    .orElse(panel)
                    .requestFocus();
        }
    }
}
