package dev.ballast.editor.field;

import dev.ballast.scene.Data;
import dev.ballast.scene.Interval;
import dev.ballast.scene.Unit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * What a field shows, and the way back to where it came from. A field that is being typed in holds on to its slot, so
 * the text reaches the entities it was meant for, whatever is selected by then.
 *
 * @param owner equal for two slots that edit the same place
 * @param values every value that an entity has, the first entity's first: clean {@link Data}, or {@link #LEFT_OUT}
 * @param writer changes each entity's value, or throws an {@link IllegalArgumentException} and changes none
 */
record Slot(
        Object owner,
        List<Object> values,
        Unit unit,
        Interval range,
        Scope scope,
        Consumer<UnaryOperator<Object>> writer,
        Supplier<Preview<UnaryOperator<Object>>> previews) {
    /** Stands for a key whose absence has a meaning. */
    static final Object LEFT_OUT = new Object();

    static final Interval ANY = new Interval(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);

    /** Returns the value that all share; nothing where they are mixed. */
    Optional<Object> common() {
        Object first = values.get(0);
        return values.stream().allMatch(first::equals) ? Optional.of(first) : Optional.empty();
    }

    void set(Object value) {
        change(old -> value);
    }

    void change(UnaryOperator<Object> change) {
        writer.accept(change);
    }

    /** Returns the slot of one part of each value. Writing to it leaves each entity's other parts as they are. */
    Slot part(Object name, UnaryOperator<Object> read, BinaryOperator<Object> replace) {
        Function<UnaryOperator<Object>, UnaryOperator<Object>> widen =
                change -> whole -> replace.apply(whole, change.apply(read.apply(whole)));
        return new Slot(
                List.of(owner, name),
                values.stream().map(read).toList(),
                unit,
                range,
                scope,
                change -> change(widen.apply(change)),
                () -> previews.get().taking(widen));
    }

    Slot within(Scope other) {
        return new Slot(owner, values, unit, range, other, writer, previews);
    }

    /** Returns this slot as that of a count, which has no unit and bounds of its own. */
    Slot counting(Interval bounds) {
        return new Slot(owner, values, Unit.NONE, bounds, scope, writer, previews);
    }

    /** Returns the slot of one item of each list. */
    Slot item(int index) {
        return part(
                index,
                list -> ((List<?>) list).get(index),
                (list, item) -> edited(list, items -> items.set(index, item)));
    }

    /** Returns a changed copy of a list. */
    static List<Object> edited(Object list, Consumer<List<Object>> edit) {
        List<Object> copy = new ArrayList<>((List<?>) list);
        edit.accept(copy);
        return copy;
    }
}
