package dev.ballast.formats.model;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Hands out names, numbering those that are taken. */
final class UniqueNames {
    private final String fallback;
    private final Set<String> taken = new HashSet<>();
    private final Map<String, Integer> lastNumbers = new HashMap<>();

    UniqueNames(String fallback) {
        this.fallback = fallback;
    }

    String claim(@Nullable String wanted) {
        String base = wanted == null || wanted.isBlank() ? fallback : wanted;
        String name = base;
        while (!taken.add(name)) {
            name = base + " " + lastNumbers.merge(base, 2, (last, first) -> last + 1);
        }
        return name;
    }
}
