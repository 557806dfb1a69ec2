package dev.ballast.scene.internal;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/** Matches the names that people type against declared ones. */
public final class Spelling {
    private Spelling() {}

    /** Returns a form in which "linearDamping", "LinearDamping" and "linear_damping" are equal. */
    public static String fold(String name) {
        return name.replace("_", "").replace("-", "").replace(" ", "").toLowerCase(Locale.ROOT);
    }

    /** Returns the candidate that takes the fewest edits to reach. */
    public static Optional<String> nearest(String name, Collection<String> candidates) {
        String typed = fold(name.substring(0, Math.min(name.length(), 64)));
        return candidates.stream().min(Comparator.comparingInt(candidate -> editDistance(typed, fold(candidate))));
    }

    /** Returns the nearest candidate, if it is near enough for the name to be a slip of the fingers. */
    public static Optional<String> likelyMeant(String name, Collection<String> candidates) {
        return nearest(name, candidates)
                .filter(nearest -> editDistance(fold(name), fold(nearest)) <= (nearest.length() + 2) / 3);
    }

    /** Returns "Linear damping" for "linearDamping" or "linear_damping". */
    public static String label(String key) {
        String words =
                key.replaceAll("([a-z])([A-Z0-9])", "$1 $2").replace('_', ' ').toLowerCase(Locale.ROOT);
        return words.isEmpty() ? words : Character.toUpperCase(words.charAt(0)) + words.substring(1);
    }

    private static int editDistance(String from, String to) {
        int[] row = IntStream.rangeClosed(0, to.length()).toArray();
        for (int i = 1; i <= from.length(); i++) {
            int diagonal = row[0]++;
            for (int j = 1; j <= to.length(); j++) {
                int replace = diagonal + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
                diagonal = row[j];
                row[j] = Math.min(replace, Math.min(row[j], row[j - 1]) + 1);
            }
        }
        return row[to.length()];
    }
}
