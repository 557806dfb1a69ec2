package dev.ballast.formats.internal.input;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Hands out names, numbering those that are taken. */
public final class UniqueNames {
    private final String fallback;
    private final Set<String> taken = new HashSet<>();
    private final Map<String, Integer> lastNumbers = new HashMap<>();

    public UniqueNames(String fallback) {
        this.fallback = fallback;
    }

    public String claim(@Nullable String wanted) {
        String base = wanted == null || wanted.isBlank() ? fallback : wanted;
        String name = base;
        while (!taken.add(name)) {
            name = base + " " + lastNumbers.merge(base, 2, (last, first) -> last + 1);
        }
        return name;
    }
}
