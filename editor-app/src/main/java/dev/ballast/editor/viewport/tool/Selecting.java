package dev.ballast.editor.viewport.tool;

import dev.ballast.editor.document.Document;
import dev.ballast.editor.document.Selection;
import dev.ballast.editor.viewport.handle.Pointing;
import dev.ballast.editor.viewport.solid.Picker;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector2d;
import org.joml.Vector2dc;

/** Changes the selection by clicks and boxes in the viewport. Shift or Ctrl adds to it. */
public final class Selecting {
    private static final double SAME_SPOT_PIXELS = 4;

    private final Document document;
    private final Vector2d lastClick = new Vector2d(Double.NaN);
    private Selection lastPicked = Selection.NONE;

    public Selecting(Document document) {
        this.document = document;
    }

    /** Selects what is under the pointer. Another click on the same spot goes on to what is behind. */
    public void click(Pointing pointer) {
        Picker picture = pointer.picture();
        double x = pointer.x();
        double y = pointer.y();
        Selection selection = document.selection();
        if (adds(pointer)) {
            picture.bodyAt(x, y)
                    .filter(selection::contains)
                    .or(() -> picture.entityAt(x, y, selection))
                    .ifPresent(id -> document.select(selection.toggle(id)));
            return;
        }
        boolean again = lastClick.distance(x, y) < SAME_SPOT_PIXELS && selection.equals(lastPicked);
        lastPicked = Selection.of(selection
                .primary()
                .filter(front -> again)
                .flatMap(front -> picture.entityBehind(x, y, front))
                .or(() -> picture.entityAt(x, y, selection))
                .stream()
                .toList());
        lastClick.set(x, y);
        document.select(lastPicked);
    }

    /** Selects what is under the pointer for a menu to act on, unless it is selected already. */
    public void clickForMenu(Pointing pointer) {
        Selection selection = document.selection();
        pointer.picture()
                .bodyAt(pointer.x(), pointer.y())
                .filter(id -> !selection.contains(id)
                        && pointer.picture()
                                .entityAt(pointer.x(), pointer.y(), selection)
                                .filter(selection::contains)
                                .isEmpty())
                .ifPresent(id -> document.select(Selection.of(id)));
    }

    public void box(Vector2dc from, Pointing pointer) {
        List<String> enclosed = pointer.picture().entitiesIn(from, new Vector2d(pointer.x(), pointer.y()));
        document.select(Selection.of(
                Stream.concat(adds(pointer) ? document.selection().ids().stream() : Stream.empty(), enclosed.stream())
                        .toList()));
    }

    private static boolean adds(Pointing pointer) {
        return pointer.shift() || pointer.shortcut();
    }
}
