package dev.ballast.editor.edit;

import dev.ballast.scene.Scene;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Hands out names that none of an entity's siblings has: "Crate", then "Crate 2". */
final class FreeNames {
    private static final Pattern COUNTER = Pattern.compile(" \\d+$");

    private final Set<String> taken = new HashSet<>();
    private final Map<String, Integer> counters = new HashMap<>();

    FreeNames(Scene scene, @Nullable String parent) {
        scene.children(parent).forEach(id -> taken.add(scene.entity(id).displayName()));
    }

    String claim(String wanted) {
        String stem = COUNTER.matcher(wanted).replaceFirst("");
        String name = wanted;
        while (!taken.add(name)) {
            name = stem + " " + (counters.merge(stem, 1, Integer::sum) + 1);
        }
        return name;
    }
}
