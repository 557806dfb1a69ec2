package dev.ballast.editor.action;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.StringProperty;

/** Finds actions by a few letters of their names or menus, and remembers which were chosen. */
public final class ActionSearch {
    /**
     * An action that was found.
     *
     * @param path its menu and submenu
     * @param letters the indices of the letters of its text that matched
     */
    public record Result(Action action, String path, Set<Integer> letters, boolean recent) {}

    private record Ranked(Result result, int score, int age) {}

    private static final int REMEMBERED = 8;

    private final Actions actions;
    private final StringProperty recentIds;

    /** Keeps the ids of recent choices, newest first, in a property that may outlive the window. */
    public ActionSearch(Actions actions, StringProperty recentIds) {
        this.actions = actions;
        this.recentIds = recentIds;
    }

    /** Returns the best match first. With no query, that is recent choices and then all else in the order of the menus. */
    public List<Result> find(String query) {
        List<String> words =
                Stream.of(query.split("\\s+")).filter(word -> !word.isEmpty()).toList();
        List<String> recent = recent();
        List<Ranked> found = new ArrayList<>();
        for (Actions.Menu menu : Actions.Menu.values()) {
            for (Actions.Section section : actions.in(menu)) {
                String path = menu.title()
                        + section.title().map(title -> " › " + title).orElse("");
                section.actions()
                        .forEach(action -> rank(action, path, words, recent.indexOf(action.id()))
                                .ifPresent(found::add));
            }
        }
        return found.stream()
                .sorted(Comparator.comparingInt((Ranked ranked) -> -ranked.score())
                        .thenComparingInt(ranked ->
                                ranked.result().action().enabled().getValue() ? ranked.age() : Integer.MAX_VALUE)
                        .thenComparing(ranked -> !words.isEmpty()
                                && !ranked.result().action().enabled().getValue())
                        .thenComparingInt(ranked -> words.isEmpty()
                                ? 0
                                : ranked.result().action().name().length()))
                .map(Ranked::result)
                .toList();
    }

    public void remember(Action chosen) {
        recentIds.set(Stream.concat(Stream.of(chosen.id()), recent().stream())
                .distinct()
                .limit(REMEMBERED)
                .collect(Collectors.joining(",")));
    }

    private List<String> recent() {
        return Stream.of(recentIds.get().split(",")).filter(id -> !id.isEmpty()).toList();
    }

    private static Optional<Ranked> rank(Action action, String path, List<String> words, int age) {
        Set<Integer> letters = new HashSet<>();
        int score = 0;
        for (String word : words) {
            Optional<FuzzyMatch> inText = FuzzyMatch.of(word, action.text().getValue());
            // A word that needs the menu's name counts for less than one that the action's own name holds.
            int withPath = FuzzyMatch.of(word, path + " " + action.name())
                    .map(match -> match.score() * 2 / 3)
                    .orElse(-1);
            int own = inText.map(FuzzyMatch::score).orElse(-1);
            if (own < 0 && withPath < 0) {
                return Optional.empty();
            }
            if (own >= withPath) {
                inText.ifPresent(match -> letters.addAll(match.letters()));
            }
            score += Math.max(own, withPath);
        }
        return Optional.of(
                new Ranked(new Result(action, path, letters, age >= 0), score, age < 0 ? Integer.MAX_VALUE : age));
    }
}
