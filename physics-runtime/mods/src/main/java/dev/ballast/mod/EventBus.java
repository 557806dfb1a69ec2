package dev.ballast.mod;

import java.util.function.Consumer;

/**
 * Hands any object to the handlers of its class, its superclasses and its interfaces: at once, on the caller's thread, in the order of their
 * mods. A handler that throws is logged, the first time, and the others still run. Only the runtime implements it.
 */
public interface EventBus {
    /** Adds a handler, from the next post on, and returns what removes it. */
    <T> Runnable subscribe(Class<T> type, Consumer<? super T> handler);

    /** Hands an event to its handlers. This allocates nothing, and is safe on any thread. */
    void post(Object event);
}
