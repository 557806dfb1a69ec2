package dev.ballast.editor.control;

import java.util.Optional;
import javafx.event.Event;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;

/** Makes the Menu key and Shift+F10 open the menu of whatever has the focus. JavaFX does not on Linux, and knows nothing of rows. */
public final class MenuKey {
    private static final KeyCombination SHIFT_F10 = KeyCombination.valueOf("Shift+F10");
    private static final double INDENT = 24;
    private static final double TALLEST_ROW = 80;

    private boolean asking;

    private MenuKey() {}

    public static void install(Scene scene) {
        MenuKey key = new MenuKey();
        scene.addEventFilter(KeyEvent.KEY_PRESSED, press -> {
            if (press.getCode() == KeyCode.CONTEXT_MENU || SHIFT_F10.match(press)) {
                Optional.ofNullable(scene.getFocusOwner())
                        .map(MenuKey::subjectOf)
                        .ifPresent(key::ask);
                press.consume();
            }
        });
        // Where the platform sends a request too, it would open a second menu.
        scene.addEventFilter(ContextMenuEvent.CONTEXT_MENU_REQUESTED, request -> {
            if (request.isKeyboardTrigger() && !key.asking) {
                request.consume();
            }
        });
    }

    private static Node subjectOf(Node focused) {
        return focused instanceof ListView<?> list
                ? list.lookupAll(".list-cell").stream()
                        .filter(MenuKey::isChosenRow)
                        .findFirst()
                        .orElse(list)
                : focused;
    }

    /** The scene tree marks its rows as picked, since its selection is not the list's. */
    private static boolean isChosenRow(Node node) {
        return node instanceof ListCell<?> row
                && row.isVisible()
                && row.getParent().isVisible()
                && !row.isEmpty()
                && (row.isSelected()
                        || row.getPseudoClassStates().stream()
                                .anyMatch(state -> state.getPseudoClassName().equals("picked")));
    }

    /** The menu hangs below a row or a control, and from the middle of anything larger. */
    private void ask(Node subject) {
        Bounds box = subject.getLayoutBounds();
        Point2D at = box.getHeight() > TALLEST_ROW
                ? new Point2D(box.getCenterX(), box.getCenterY())
                : new Point2D(Math.min(box.getMinX() + INDENT, box.getCenterX()), box.getMaxY());
        Point2D inScene = subject.localToScene(at);
        Point2D onScreen = subject.localToScreen(at);
        asking = true;
        try {
            Event.fireEvent(
                    subject,
                    new ContextMenuEvent(
                            ContextMenuEvent.CONTEXT_MENU_REQUESTED,
                            inScene.getX(),
                            inScene.getY(),
                            onScreen.getX(),
                            onScreen.getY(),
                            true,
                            null));
        } finally {
            asking = false;
        }
    }
}
