package dev.ballast.editor.tree;

import dev.ballast.editor.action.Action;
import dev.ballast.editor.document.Document;
import dev.ballast.editor.document.Selection;
import dev.ballast.editor.edit.Flags;
import dev.ballast.editor.workspace.Workspace;
import dev.ballast.scene.Property;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ListView;
import javafx.scene.control.ScrollBar;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/** The tree's mouse and keys. They act on the document's selection, so the list's own never comes into play. */
final class TreeInput {
    private static final int PAGE = 20;

    private final Workspace workspace;
    private final Document document;
    private final Outline outline;
    private final ListView<String> list;
    private final RowSelector selector;
    private final RowDragging dragging;
    private @Nullable String pressed;

    TreeInput(Workspace workspace, Outline outline, ListView<String> list, IntConsumer scroll) {
        this.workspace = workspace;
        this.outline = outline;
        this.list = list;
        document = workspace.document();
        selector = new RowSelector(document, outline);
        dragging = new RowDragging(document, outline, list, scroll);
    }

    void install() {
        list.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> onRows(event, this::press));
        list.addEventFilter(MouseEvent.MOUSE_DRAGGED, event -> onRows(event, this::drag));
        list.addEventFilter(MouseEvent.MOUSE_RELEASED, event -> onRows(event, this::release));
        list.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (list.isFocused() && handle(event)) {
                event.consume();
            }
        });
    }

    private void onRows(MouseEvent event, Consumer<MouseEvent> handler) {
        boolean onControl = Stream.iterate((Node) event.getTarget(), Objects::nonNull, Node::getParent)
                .anyMatch(node -> node instanceof ScrollBar || node instanceof TextField);
        if (!onControl) {
            handler.accept(event);
            event.consume();
        }
    }

    private void press(MouseEvent event) {
        list.requestFocus();
        pressed = null;
        Optional<EntityRow> row = EntityRow.holding(event.getTarget());
        if (row.isEmpty()) {
            document.select(Selection.NONE);
            return;
        }
        String id = row.get().getItem();
        boolean primary = event.getButton() == MouseButton.PRIMARY;
        Optional<Property<Boolean>> flag = row.get().flagAt(event.getSceneX());
        if (primary && row.get().isOnArrow(event.getSceneX())) {
            outline.setExpanded(id, !outline.isExpanded(id));
        } else if (primary && flag.isPresent()) {
            Flags.toggle(
                    document,
                    document.selection().contains(id) ? document.selection().ids() : List.of(id),
                    flag.get());
        } else if (primary && event.isShortcutDown()) {
            document.select(document.selection().toggle(id));
        } else if (primary && event.isShiftDown()) {
            selector.pick(id, true);
        } else {
            // A press on a selected row keeps the rest selected, as it may be the start of a drag.
            if (!document.selection().contains(id)) {
                selector.pick(id, false);
            }
            pressed = primary ? id : null;
        }
    }

    private void drag(MouseEvent event) {
        if (pressed != null && !event.isStillSincePress()) {
            pressed = null;
            dragging.begin();
        }
        if (dragging.isActive()) {
            dragging.moveTo(event);
        }
    }

    private void release(MouseEvent event) {
        if (dragging.isActive()) {
            dragging.drop();
        } else if (pressed != null) {
            selector.pick(pressed, false);
            if (event.getClickCount() == 2) {
                workspace.actions().find("frame-selection").ifPresent(Action::run);
            }
        }
        pressed = null;
    }

    private boolean handle(KeyEvent event) {
        boolean extend = event.isShiftDown();
        switch (event.getCode()) {
            case UP -> selector.move(-1, extend);
            case DOWN -> selector.move(1, extend);
            case PAGE_UP -> selector.move(-PAGE, extend);
            case PAGE_DOWN -> selector.move(PAGE, extend);
            case HOME -> selector.move(Integer.MIN_VALUE, extend);
            case END -> selector.move(Integer.MAX_VALUE, extend);
            case LEFT -> selector.moveOut();
            case RIGHT -> selector.moveIn();
            case ENTER, F2 -> workspace.actions().get("rename").run();
            case ESCAPE -> escape();
            case A -> {
                if (event.isShortcutDown()) {
                    document.select(Selection.of(outline.isSearching() ? outline.matchingRows() : outline.rows()));
                }
                return event.isShortcutDown();
            }
            default -> {
                return false;
            }
        }
        return true;
    }

    private void escape() {
        if (dragging.isActive()) {
            dragging.cancel();
        } else {
            document.select(Selection.NONE);
        }
    }
}
