package dev.ballast.editor.control;

import dev.ballast.editor.action.Action;
import java.util.List;
import java.util.function.Supplier;
import javafx.event.EventHandler;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.input.ContextMenuEvent;

/** Gives nodes a menu that is made when it is asked for. */
public final class ContextMenus {
    private ContextMenus() {}

    /** A text box inside the node keeps its own menu for the mouse, but not for {@link MenuKey}, as its items all have keys. */
    public static void offer(Node node, Supplier<List<Action>> actions) {
        EventHandler<ContextMenuEvent> show = request -> {
            MenuItem[] items =
                    actions.get().stream().map(ActionControls::menuItem).toArray(MenuItem[]::new);
            if (items.length > 0) {
                // Were the node its owner, a click on the node would not close it.
                new ContextMenu(items).show(node.getScene().getWindow(), request.getScreenX(), request.getScreenY());
                request.consume();
            }
        };
        node.addEventHandler(ContextMenuEvent.CONTEXT_MENU_REQUESTED, show);
        node.addEventFilter(ContextMenuEvent.CONTEXT_MENU_REQUESTED, request -> {
            if (request.isKeyboardTrigger()) {
                show.handle(request);
            }
        });
    }
}
