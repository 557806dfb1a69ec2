package dev.ballast.editor.field;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The items of a list, whose keys are their places. */
final class ListItems implements Items {
    @Override
    public List<?> keys(Object list) {
        return IntStream.range(0, ((List<?>) list).size()).boxed().toList();
    }

    @Override
    public Slot item(Slot list, Object index) {
        return list.item((Integer) index);
    }

    @Override
    public Object freeKey(Object list) {
        return ((List<?>) list).size();
    }

    @Override
    public Object with(Object list, Object index, Object item) {
        return Slot.edited(list, items -> items.add((Integer) index, item));
    }

    @Override
    public Object without(Object list, Object index) {
        return Slot.edited(list, items -> items.remove(((Integer) index).intValue()));
    }

    @Override
    public Optional<Slot> name(Slot list, Object index) {
        return Optional.empty();
    }
}
