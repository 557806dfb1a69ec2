package dev.ballast.editor.field;

import dev.ballast.scene.Interval;
import dev.ballast.scene.ValueType;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** How the items of a list or of a map are named, reached, added and removed. */
interface Items {
    /** Returns the keys of a collection's items, in order. */
    List<?> keys(Object collection);

    Slot item(Slot collection, Object key);

    /** Returns the key that the next item gets. */
    Object freeKey(Object collection);

    Object with(Object collection, Object key, Object item);

    Object without(Object collection, Object key);

    /** Returns the slot of an item's key, where that can be changed. */
    Optional<Slot> name(Slot collection, Object key);

    /** Returns a valid item to start from. */
    static Object blank(ValueType<?> type, Interval range) {
        double number = range.contains(0) ? 0 : Math.max(range.min(), Math.min(range.max(), 1));
        return switch (type.kind()) {
            case NUMBER, INTEGER, ONE_OR_TWO, ONE_OR_THREE, LAYER -> number;
            case VECTOR, ROTATION -> List.of(number, number, number);
            case INTERVAL -> List.of(number, number);
            case BOOLEAN -> false;
            case AXES -> List.of(false, false, false);
            case CHOICE -> type.choices().get(0);
            case TEXT, ENTITY, ASSET -> "";
            case COLOR -> "#808080";
            case LIST -> List.of();
            case MAP, DATA -> Map.of();
        };
    }
}
