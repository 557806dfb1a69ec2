package dev.ballast.editor.tree;

import dev.ballast.editor.document.Document;
import dev.ballast.editor.document.Selection;
import java.util.List;

/** Turns clicks and arrow keys on the tree's rows into the document's selection. */
final class RowSelector {
    private final Document document;
    private final Outline outline;

    RowSelector(Document document, Outline outline) {
        this.document = document;
        this.outline = outline;
    }

    /** Selects a row alone, or all rows from the first that was picked up to it. */
    void pick(String id, boolean extend) {
        List<String> selected = document.selection().ids();
        document.select(Selection.of(extend && !selected.isEmpty() ? outline.range(selected.get(0), id) : List.of(id)));
    }

    /** Goes down a number of rows, or up where that is negative, and stops at the ends. */
    void move(int distance, boolean extend) {
        List<String> rows = outline.rows();
        if (!rows.isEmpty()) {
            long current = document.selection().primary().map(rows::indexOf).orElse(-1);
            pick(rows.get((int) Math.max(0, Math.min(rows.size() - 1, current + distance))), extend);
        }
    }

    /** Closes the current row, or goes to its parent. */
    void moveOut() {
        document.selection().primary().ifPresent(id -> {
            if (hasChildren(id) && outline.isExpanded(id) && !outline.isSearching()) {
                outline.setExpanded(id, false);
            } else {
                outline.scene().parent(id).ifPresent(parent -> pick(parent, false));
            }
        });
    }

    /** Opens the current row, or goes to its first child. */
    void moveIn() {
        document.selection().primary().filter(this::hasChildren).ifPresent(id -> {
            if (outline.isExpanded(id)) {
                move(1, false);
            } else {
                outline.setExpanded(id, true);
            }
        });
    }

    private boolean hasChildren(String id) {
        return !outline.scene().children(id).isEmpty();
    }
}
