package dev.ballast.editor.field;

import java.util.function.Consumer;
import java.util.function.Function;

/**
 * An edit that is tried out while the mouse is down, and then kept as one step or dropped.
 *
 * @param <C> a change, which always starts from how things were when the preview began
 */
public record Preview<C>(Consumer<C> show, Runnable commit, Runnable cancel) {
    /** Returns this preview as one that takes another form of change. */
    <D> Preview<D> taking(Function<D, C> translation) {
        return new Preview<>(change -> show.accept(translation.apply(change)), commit, cancel);
    }
}
