package dev.ballast.formats.internal.exchange;

import dev.ballast.scene.Component;
import dev.ballast.scene.Entity;
import java.util.Comparator;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The three states of one imported entity.
 *
 * @param stamp what the file gave it last time
 * @param mine what it has now
 * @param theirs what the file gives it this time
 */
record Merge(Stamp stamp, Map<Stamp.Slot, Object> mine, Map<Stamp.Slot, Object> theirs) {
    boolean followsFile(Stamp.Slot slot) {
        return stamp.holds(slot, mine);
    }

    Entity applyTo(Entity present, Entity offered) {
        Entity result = present;
        for (Stamp.Slot slot : slots().filter(slot ->
                        !slot.equals(Stamp.Slot.PARENT) && followsFile(slot) && !isDetached(slot) && !isOrphaned(slot))
                .toList()) {
            Optional<Component> source = offered.component(slot.component());
            if (source.isEmpty()) {
                result = result.withoutComponent(slot.component());
            } else if (!slot.key().isEmpty()) {
                Object data = source.get().data().get(slot.key());
                result = data == null
                        ? result.withoutKey(slot.component(), slot.key())
                        : result.withData(slot.component(), slot.key(), data);
            } else if (result.component(slot.component()).isEmpty()) {
                result = result.with(Component.named(slot.component()));
            }
        }
        return result;
    }

    /** Returns where both have changed a value, and differently. */
    Stream<Stamp.Slot> clashes() {
        return slots().filter(slot -> followsFile(slot)
                ? slot.key().isEmpty() && isOrphaned(slot)
                : !stamp.holds(slot, theirs) && !Objects.equals(mine.get(slot), theirs.get(slot)));
    }

    /** Tells whether the user took the slot's component off. */
    private boolean isDetached(Stamp.Slot slot) {
        Stamp.Slot whole = new Stamp.Slot(slot.component(), "");
        return !mine.containsKey(whole) && !followsFile(whole);
    }

    /** Tells whether the file has lost a component that the user has edited, which then stays whole. */
    private boolean isOrphaned(Stamp.Slot slot) {
        return !theirs.containsKey(new Stamp.Slot(slot.component(), ""))
                && mine.keySet().stream()
                        .anyMatch(other -> other.component().equals(slot.component()) && !followsFile(other));
    }

    private Stream<Stamp.Slot> slots() {
        return Stream.concat(mine.keySet().stream(), theirs.keySet().stream())
                .distinct()
                .sorted(Comparator.comparing(Stamp.Slot::component).thenComparing(Stamp.Slot::key));
    }
}
