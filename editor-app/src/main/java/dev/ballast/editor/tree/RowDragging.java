package dev.ballast.editor.tree;

import dev.ballast.editor.document.Document;
import dev.ballast.editor.document.Selection;
import dev.ballast.editor.edit.Reparenting;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntConsumer;
import javafx.css.PseudoClass;
import javafx.scene.Cursor;
import javafx.scene.control.ListView;
import javafx.scene.input.MouseEvent;

/** Drags the selection to another place in the tree, marking where it would go. */
final class RowDragging {
    private static final double EDGE = 16;

    private final Document document;
    private final Outline outline;
    private final ListView<String> list;
    private final IntConsumer scroll;
    private boolean active;
    private Optional<Reparenting> place = Optional.empty();
    private Runnable unmark = () -> {};

    RowDragging(Document document, Outline outline, ListView<String> list, IntConsumer scroll) {
        this.document = document;
        this.outline = outline;
        this.list = list;
        this.scroll = scroll;
    }

    boolean isActive() {
        return active;
    }

    void begin() {
        active = true;
    }

    void moveTo(MouseEvent event) {
        unmark.run();
        double y = list.sceneToLocal(event.getSceneX(), event.getSceneY()).getY();
        if (y < EDGE || y > list.getHeight() - EDGE) {
            scroll.accept(y < EDGE ? -1 : 1);
        }
        place = placeAt(event).filter(target -> target.accepts(document.editable(), document.selection()));
        if (place.isEmpty()) {
            unmark.run();
        }
        list.setCursor(place.isPresent() ? Cursor.CLOSED_HAND : Cursor.DEFAULT);
    }

    void drop() {
        Selection moved = document.selection();
        Optional<Reparenting> target = place;
        cancel();
        target.ifPresent(there -> {
            document.edit("Move in Tree", scene -> there.move(scene, moved));
            moved.primary().ifPresent(outline::reveal);
        });
    }

    void cancel() {
        active = false;
        place = Optional.empty();
        unmark.run();
        list.setCursor(null);
    }

    private Optional<Reparenting> placeAt(MouseEvent event) {
        Optional<EntityRow> found = EntityRow.holding(event.getPickResult().getIntersectedNode());
        if (found.isEmpty()) {
            boolean belowTheRows = list.contains(list.sceneToLocal(event.getSceneX(), event.getSceneY()));
            return belowTheRows ? Optional.of(new Reparenting(null, null)) : Optional.empty();
        }
        EntityRow row = found.get();
        DropZone zone = DropZone.at(row.sceneToLocal(0, event.getSceneY()).getY() / row.getHeight());
        PseudoClass mark = PseudoClass.getPseudoClass("drop-" + zone.name().toLowerCase(Locale.ROOT));
        row.pseudoClassStateChanged(mark, true);
        unmark = () -> row.pseudoClassStateChanged(mark, false);
        return Optional.of(zone.place(outline, row.getItem()));
    }
}
