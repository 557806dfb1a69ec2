package dev.ballast.mod.internal;

import dev.ballast.scene.Data;
import dev.ballast.scene.internal.Spelling;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** An object from a file, whose keys are found in any letter case. What does not fit is a {@link Misfit}. */
record Keys(Map<?, ?> typed) {
    static Keys of(String what, Object data) {
        if (!(data instanceof Map<?, ?> map)) {
            throw new Misfit(what + " must be an object in braces, not " + Data.describe(Data.copyOf(data)));
        }
        return new Keys(map);
    }

    /** A number may stand for text, as an id or a version may be typed so. */
    static String textOf(String key, Object data) {
        if (data instanceof Double number) {
            return Data.format(number);
        }
        if (data instanceof String || data instanceof Number) {
            return data.toString();
        }
        throw new Misfit("\"" + key + "\" must be text, not " + Data.describe(Data.copyOf(data)));
    }

    /** Returns a value, which is {@link Data#NULL} where the file says null. */
    Optional<Object> find(String key) {
        List<Object> found = typed.entrySet().stream()
                .filter(entry -> Spelling.fold(entry.getKey().toString()).equals(Spelling.fold(key)))
                .<Object>map(Map.Entry::getValue)
                .toList();
        if (found.size() > 1) {
            throw new Misfit("the key \"" + key + "\" appears twice, spelled in two ways");
        }
        return found.stream().findFirst();
    }

    Optional<String> text(String key) {
        return find(key).filter(data -> data != Data.NULL).map(data -> textOf(key, data));
    }

    String requiredText(String key) {
        return text(key).orElseThrow(() -> new Misfit("it has no \"" + key + "\""));
    }

    /** Returns the members of an object that may be left out. */
    Map<String, Object> members(String key) {
        return find(key)
                .filter(data -> data != Data.NULL)
                .map(data -> of("\"" + key + "\"", data).others(List.of()))
                .orElse(Map.of());
    }

    /** Returns all but some keys, as they were typed. */
    Map<String, Object> others(List<String> known) {
        Set<String> folded = known.stream().map(Spelling::fold).collect(Collectors.toSet());
        Map<String, Object> others = new LinkedHashMap<>();
        typed.forEach((key, data) -> others.put(key.toString(), data));
        others.keySet().removeIf(key -> folded.contains(Spelling.fold(key)));
        return others;
    }
}
