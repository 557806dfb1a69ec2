package dev.ballast.simulation;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Those who hear a simulation's events. */
final class Listeners {
    final List<Consumer<Event>> all = new CopyOnWriteArrayList<>();

    /** Tells everyone of each event for as long as the events hold. What a listener throws is thrown once all have heard. */
    void tell(List<Event> events, BooleanSupplier stillHold) {
        RuntimeException first = null;
        for (Event event : events) {
            for (Consumer<Event> listener : all) {
                try {
                    if (stillHold.getAsBoolean()) {
                        listener.accept(event);
                    }
                } catch (RuntimeException e) {
                    first = withSuppressed(first, e);
                }
            }
        }
        if (first != null) {
            throw first;
        }
    }

    @SuppressWarnings("ReferenceEquality") // An exception cannot suppress itself.
    private static RuntimeException withSuppressed(@Nullable RuntimeException first, RuntimeException later) {
        if (first != null && first != later) {
            first.addSuppressed(later);
        }
        return first == null ? later : first;
    }
}
