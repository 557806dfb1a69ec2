package dev.ballast.editor.field;

import dev.ballast.scene.Data;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** The entries of a map, whose keys can be renamed. */
final class MapItems implements Items {
    @Override
    public List<?> keys(Object map) {
        return List.copyOf(((Map<?, ?>) map).keySet());
    }

    @Override
    public Slot item(Slot map, Object key) {
        return map.part(key, whole -> valueAt(whole, key), (whole, item) -> with(whole, key, item));
    }

    @Override
    public Object freeKey(Object map) {
        return IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> "name" + number)
                .filter(key -> !((Map<?, ?>) map).containsKey(key))
                .findFirst()
                .orElseThrow();
    }

    @Override
    public Object with(Object map, Object key, Object item) {
        Map<Object, Object> copy = new TreeMap<>((Map<?, ?>) map);
        copy.put(key, item);
        return copy;
    }

    @Override
    public Object without(Object map, Object key) {
        Map<Object, Object> copy = new TreeMap<>((Map<?, ?>) map);
        copy.remove(key);
        return copy;
    }

    @Override
    public Optional<Slot> name(Slot map, Object key) {
        return Optional.of(map.part(List.of(key), whole -> key, (whole, name) -> renamed(whole, key, name)));
    }

    private Object renamed(Object map, Object key, Object name) {
        if (name.toString().isBlank()) {
            throw new IllegalArgumentException("An entry needs a name.");
        }
        if (!name.equals(key) && ((Map<?, ?>) map).containsKey(name)) {
            throw new IllegalArgumentException("There is already an entry named " + Data.describe(name) + ".");
        }
        return with(without(map, key), name, valueAt(map, key));
    }

    private static Object valueAt(Object map, Object key) {
        return Optional.ofNullable(((Map<?, ?>) map).get(key))
                .orElseThrow(() -> new IllegalArgumentException("The entry " + Data.describe(key) + " is gone."));
    }
}
