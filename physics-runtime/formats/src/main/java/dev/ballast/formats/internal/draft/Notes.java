package dev.ballast.formats.internal.draft;

import dev.ballast.scene.Data;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** What an import or an export approximated or left out. A remark that holds for many things is said once, with a few of their names. */
public final class Notes {
    private static final int MOST_NAMED = 3;

    private final Map<String, Set<String>> subjects = new LinkedHashMap<>();

    /** Notes a whole sentence about the file. */
    public void add(String sentence) {
        subjects.computeIfAbsent(sentence, unused -> new LinkedHashSet<>());
    }

    /** Notes a sentence that names no one thing, such as "Tapered capsules became hulls.", and the thing that it holds for. */
    public void add(String sentence, String subject) {
        subjects.computeIfAbsent(sentence, unused -> new LinkedHashSet<>()).add(subject);
    }

    public List<String> sentences() {
        return subjects.entrySet().stream()
                .map(note -> note.getKey() + listOf(note.getValue()))
                .toList();
    }

    private static String listOf(Set<String> names) {
        int others = names.size() - MOST_NAMED;
        return names.isEmpty()
                ? ""
                : names.stream()
                        .limit(MOST_NAMED)
                        .map(Data::describe)
                        .collect(Collectors.joining(
                                ", ", " (", others > 0 ? String.format(Locale.ROOT, " and %,d more)", others) : ")"));
    }
}
