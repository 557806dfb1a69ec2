package dev.ballast.editor.document;

import dev.ballast.scene.Scene;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;

/** The states that undo and redo lead to. Scenes share what they have in common, so an entry costs what changed. */
final class History {
    /** A state, and the name of the edit that lies between it and its neighbour nearer the present. */
    record Entry(String label, Scene scene, Selection selection, SideEffect effect) {}

    private final Deque<Entry> past = new ArrayDeque<>();
    private final Deque<Entry> future = new ArrayDeque<>();

    void record(Entry before) {
        past.push(before);
        future.clear();
    }

    Optional<Entry> undo(Scene scene, Selection selection) {
        return travel(past, future, scene, selection);
    }

    Optional<Entry> redo(Scene scene, Selection selection) {
        return travel(future, past, scene, selection);
    }

    String undoLabel() {
        return past.isEmpty() ? "" : past.element().label();
    }

    String redoLabel() {
        return future.isEmpty() ? "" : future.element().label();
    }

    private static Optional<Entry> travel(Deque<Entry> from, Deque<Entry> to, Scene scene, Selection selection) {
        Optional<Entry> target = Optional.ofNullable(from.poll());
        target.ifPresent(entry -> to.push(new Entry(entry.label(), scene, selection, entry.effect())));
        return target;
    }
}
