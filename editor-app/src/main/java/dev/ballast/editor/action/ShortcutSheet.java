package dev.ballast.editor.action;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Every shortcut and gesture of a window, by topic. The F1 page and docs/shortcuts.md are both made from it. */
public final class ShortcutSheet {
    /** The rows under one heading. */
    public record Topic(String title, List<Row> rows) {}

    /** Something that can be done, and the inputs that do it, each with "+" between its keys. */
    public record Row(String effect, List<String> inputs) {}

    private static final Map<String, String> KEY_NAMES = Map.of(
            "Shortcut",
            "Ctrl",
            "Period",
            ".",
            "Comma",
            ",",
            "Slash",
            "/",
            "Minus",
            "-",
            "Equals",
            "=",
            "Open Bracket",
            "[",
            "Close Bracket",
            "]");

    private ShortcutSheet() {}

    /** Returns the menus' topics from left to right, and then those of the gestures. */
    public static List<Topic> of(Actions actions) {
        Map<String, List<Row>> topics = new LinkedHashMap<>();
        BiConsumer<String, Row> add = (title, row) ->
                topics.computeIfAbsent(title, unused -> new ArrayList<>()).add(row);
        for (Actions.Menu menu : Actions.Menu.values()) {
            actions.in(menu).stream()
                    .flatMap(section -> section.actions().stream())
                    .filter(action -> !action.allShortcuts().isEmpty())
                    .forEach(action -> add.accept(
                            menu.title(),
                            new Row(
                                    action.name().replace("…", ""),
                                    action.allShortcuts().stream()
                                            .map(ShortcutSheet::spell)
                                            .toList())));
        }
        actions.gestures()
                .forEach(gesture -> add.accept(
                        gesture.topic(),
                        new Row(gesture.effect(), List.of(gesture.input().split(" or ")))));
        return topics.entrySet().stream()
                .map(topic -> new Topic(topic.getKey(), List.copyOf(topic.getValue())))
                .toList();
    }

    /** Keeps the rows in which every word of a query is found: in the topic, the effect or the inputs. */
    public static List<Topic> matching(List<Topic> topics, String query) {
        List<String> words = List.of(query.toLowerCase(Locale.ROOT).strip().split("\\s+"));
        return topics.stream()
                .map(topic -> new Topic(
                        topic.title(),
                        topic.rows().stream()
                                .filter(row -> words.stream()
                                        .allMatch((topic.title() + " " + row.effect() + " "
                                                        + String.join(" ", row.inputs()))
                                                .toLowerCase(Locale.ROOT)::contains))
                                .toList()))
                .filter(topic -> !topic.rows().isEmpty())
                .toList();
    }

    /** Writes a shortcut as the keys are labelled: {@code Shortcut+Comma} is "Ctrl+,". */
    public static String spell(String shortcut) {
        return Stream.of(shortcut.split("\\+"))
                .map(key -> KEY_NAMES.getOrDefault(key, key))
                .collect(Collectors.joining("+"));
    }
}
