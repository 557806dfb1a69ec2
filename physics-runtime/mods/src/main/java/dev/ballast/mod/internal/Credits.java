package dev.ballast.mod.internal;

import dev.ballast.scene.internal.Spelling;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a {@code mod.toml} says for people. Nothing in it keeps a mod from loading. */
record Credits(Optional<String> name, String description, List<String> authors) {
    static final Credits NONE = new Credits(Optional.empty(), "", List.of());

    static Credits in(Keys keys) {
        return new Credits(
                textsOf(keys, "name").findFirst(),
                textsOf(keys, "description").collect(Collectors.joining("\n")),
                textsOf(keys, "authors").toList());
    }

    private static Stream<String> textsOf(Keys keys, String key) {
        return keys.typed().entrySet().stream()
                .filter(entry -> Spelling.fold(entry.getKey().toString()).equals(key))
                .flatMap(
                        entry -> entry.getValue() instanceof List<?> list ? list.stream() : Stream.of(entry.getValue()))
                .filter(value -> value instanceof String || value instanceof Number)
                .map(value -> Keys.textOf(key, value).strip())
                .filter(text -> !text.isEmpty());
    }
}
