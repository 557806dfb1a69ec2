package dev.ballast.editor.keep;

import dev.ballast.scene.Entity;
import dev.ballast.scene.Expansion;
import dev.ballast.scene.Scene;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A place in an owner's overrides, laid out as in a file: a part's id, and then the keys that lead into its entry. */
record OverridePath(String owner, String part, List<String> keys) {
    static final String COMPONENTS = "components";
    static final String CHILDREN = "children";
    static final String REMOVED = "removed";

    static OverridePath of(String owner, String part) {
        return new OverridePath(owner, part, List.of());
    }

    OverridePath then(String key) {
        return new OverridePath(
                owner, part, Stream.concat(keys.stream(), Stream.of(key)).toList());
    }

    OverridePath component(String name) {
        return name.equals(Entity.OWN) ? this : then(COMPONENTS).then(name);
    }

    boolean differs(Versions versions) {
        return !Objects.equals(read(versions.before(), keys.size()), read(versions.after(), keys.size()));
    }

    /** Returns the keys directly inside this place that differ. */
    List<String> differingKeys(Versions versions) {
        return Stream.of(versions.before(), versions.after())
                .flatMap(version -> asMap(read(version, keys.size())).keySet().stream())
                .distinct()
                .filter(key -> then(key).differs(versions))
                .toList();
    }

    /** Returns the edit that makes this place what it was when play ended. */
    UnaryOperator<Scene> keep(Versions versions) {
        return scene -> scene.update(owner, entity -> {
            Object entry = written(entity.overrides().data().get(part), 0, versions);
            return entry == null
                    ? entity.withoutKey(Entity.OVERRIDES, part)
                    : entity.withData(Entity.OVERRIDES, part, entry);
        });
    }

    private @Nullable Object written(@Nullable Object old, int depth, Versions versions) {
        if (depth == keys.size()) {
            return read(versions.after(), depth);
        }
        Map<String, Object> map = asMap(old);
        map.compute(keys.get(depth), (key, inner) -> written(inner, depth + 1, versions));
        // An entry with no keys still attaches its component, so it stays unless play took it away.
        boolean attaches = depth == 2 && read(versions.after(), depth) != null;
        return map.isEmpty() && !attaches ? null : map;
    }

    private @Nullable Object read(Expansion version, int depth) {
        Object data = version.authored().entity(owner).overrides().data().get(part);
        for (String key : keys.subList(0, depth)) {
            data = data instanceof Map<?, ?> map ? map.get(key) : null;
        }
        return data;
    }

    private static Map<String, Object> asMap(@Nullable Object data) {
        Map<String, Object> copy = new TreeMap<>();
        if (data instanceof Map<?, ?> map) {
            map.forEach((key, value) -> copy.put(key.toString(), value));
        }
        return copy;
    }
}
