package dev.ballast.editor.viewport;

import dev.ballast.editor.action.Actions;
import dev.ballast.editor.control.SelectionMenu;
import java.util.Optional;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.input.DragEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import org.joml.Vector2d;
import org.joml.Vector2dc;

/** The menu of a right click, and the place where new objects go: that of the click or of a drop, or else the middle. */
final class ViewportMenu {

    private final Region viewport;
    private final Actions actions;
    private final ContextMenu menu = new ContextMenu();
    private Optional<Vector2d> aim = Optional.empty();

    ViewportMenu(Region viewport, Actions actions) {
        this.viewport = viewport;
        this.actions = actions;
        // The chosen item may run just after the menu hides.
        menu.setOnHidden(event -> Platform.runLater(() -> aim = aim.filter(point -> menu.isShowing())));
        viewport.addEventFilter(
                DragEvent.ANY,
                event -> aim = Optional.of(new Vector2d(event.getX(), event.getY()))
                        .filter(point -> event.getEventType() == DragEvent.DRAG_OVER
                                || event.getEventType() == DragEvent.DRAG_DROPPED));
    }

    /** Returns the point of the screen at which a new object should stand. */
    Vector2dc aim() {
        return aim.orElseGet(() -> new Vector2d(viewport.getWidth(), viewport.getHeight()).div(2));
    }

    boolean isAimed() {
        return aim.isPresent();
    }

    void show(MouseEvent click) {
        menu.getItems().setAll(SelectionMenu.items(actions, "Add Here"));
        aim = Optional.of(new Vector2d(click.getX(), click.getY()));
        menu.show(viewport, click.getScreenX(), click.getScreenY());
    }

    /** Takes the editing tools, which a game does not show. */
    void answerTheMenuKeyWhileShowing(Node tools) {
        viewport.setOnContextMenuRequested(request -> {
            if (request.isKeyboardTrigger() && tools.isVisible() && tools.getScene() != null) {
                menu.getItems().setAll(SelectionMenu.items(actions, "Add"));
                menu.show(viewport, request.getScreenX(), request.getScreenY());
            }
        });
    }

    /** Closes the menu, and tells whether it was open. */
    boolean hide() {
        boolean open = menu.isShowing();
        menu.hide();
        return open;
    }
}
