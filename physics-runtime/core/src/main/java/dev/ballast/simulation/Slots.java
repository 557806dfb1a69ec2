package dev.ballast.simulation;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Things by entity id, each with a small number that is given out again once it is free. */
final class Slots<T> {
    private final Map<String, T> byId = new HashMap<>();
    private final List<@Nullable T> bySlot = new ArrayList<>();
    private final BitSet taken = new BitSet();
    private Map<String, Integer> assigned = Map.of();
    private int lowestFree;

    /** Has the next things that are added take these slots, until all are there. */
    void assign(Map<String, Integer> slots) {
        assigned = new HashMap<>(slots);
    }

    T add(String id, IntFunction<T> create) {
        Integer given = assigned.isEmpty() ? null : assigned.remove(id);
        lowestFree = taken.nextClearBit(lowestFree);
        int slot = given != null ? given : lowestFree;
        taken.set(slot);
        T thing = create.apply(slot);
        while (bySlot.size() <= slot) {
            bySlot.add(null);
        }
        bySlot.set(slot, thing);
        byId.put(id, thing);
        return thing;
    }

    void remove(String id, int slot) {
        byId.remove(id);
        bySlot.set(slot, null);
        taken.clear(slot);
        lowestFree = Math.min(lowestFree, slot);
    }

    @Nullable
    T find(String id) {
        return byId.get(id);
    }

    T get(String id) {
        return Objects.requireNonNull(byId.get(id), id);
    }

    T at(int slot) {
        return Objects.requireNonNull(bySlot.get(slot), "a backend reported an id that is not in use");
    }

    /** Returns one more than the highest slot ever given out. */
    int span() {
        return bySlot.size();
    }

    /** Returns them all, in the order of their slots. */
    List<T> all() {
        return taken.stream().mapToObj(this::at).toList();
    }
}
