package dev.ballast.mod.internal;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The override of one generated part, as plain data. A patch lays its own over the one that is there, key by key. */
final class PartOverride {
    private static final String COMPONENTS = "components";

    private PartOverride() {}

    static Object merged(@Nullable Object old, Object laid) {
        return merged(old, laid, List.of());
    }

    /** Returns the keys of a later override that an earlier one lacks, or has another value for. */
    static Object beyond(@Nullable Object old, Object later) {
        return beyond(old, later, List.of());
    }

    /** Returns the path to each of an override's values, such as {@code [components, rigidBody, mass]}. */
    static Stream<List<String>> pathsIn(Object override, List<String> path) {
        return override instanceof Map<?, ?> members && !members.isEmpty() && holdsKeys(path)
                ? members.entrySet().stream()
                        .flatMap(member -> pathsIn(member.getValue(), below(path, member.getKey())))
                : Stream.of(path);
    }

    private static Object merged(@Nullable Object old, Object laid, List<String> path) {
        if (!(old instanceof Map<?, ?> under && laid instanceof Map<?, ?> over && holdsKeys(path))) {
            return laid;
        }
        Map<Object, Object> both = new LinkedHashMap<>(under);
        over.forEach((key, value) -> both.put(key, merged(under.get(key), value, below(path, key))));
        return both;
    }

    private static Object beyond(@Nullable Object old, Object later, List<String> path) {
        if (!(old instanceof Map<?, ?> before && later instanceof Map<?, ?> after && holdsKeys(path))) {
            return later;
        }
        Map<Object, Object> changed = new LinkedHashMap<>();
        after.forEach((key, value) -> {
            if (!value.equals(before.get(key))) {
                changed.put(key, beyond(before.get(key), value, below(path, key)));
            }
        });
        return changed;
    }

    /** Any other map is one property's value. */
    private static boolean holdsKeys(List<String> path) {
        return path.isEmpty() || (path.get(0).equals(COMPONENTS) && path.size() <= 2);
    }

    private static List<String> below(List<String> path, Object key) {
        return Stream.concat(path.stream(), Stream.of(key.toString())).toList();
    }
}
