package dev.ballast.editor.document;

import dev.ballast.scene.Scene;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;

/** The edits that can be undone and redone. Scenes share what they have in common, so an entry costs what changed. */
final class History {
    /**
     * An undo step, as the way from the scene on one side of it to that on the other.
     *
     * @param selection what is selected on arrival
     */
    record Entry(long number, String label, Scene from, Scene to, Selection selection, SideEffect effect) {}

    private final Deque<Entry> past = new ArrayDeque<>();
    private final Deque<Entry> future = new ArrayDeque<>();

    void record(Entry wayBack) {
        past.push(wayBack);
        future.clear();
    }

    Optional<Entry> undo(Selection selection) {
        return travel(past, future, selection);
    }

    Optional<Entry> redo(Selection selection) {
        return travel(future, past, selection);
    }

    String undoLabel() {
        return past.isEmpty() ? "" : past.element().label();
    }

    String redoLabel() {
        return future.isEmpty() ? "" : future.element().label();
    }

    private static Optional<Entry> travel(Deque<Entry> from, Deque<Entry> to, Selection selection) {
        Optional<Entry> way = Optional.ofNullable(from.poll());
        way.ifPresent(entry ->
                to.push(new Entry(entry.number(), entry.label(), entry.to(), entry.from(), selection, entry.effect())));
        return way;
    }
}
