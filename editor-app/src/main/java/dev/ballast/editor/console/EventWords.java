package dev.ballast.editor.console;

import dev.ballast.editor.document.Document;
import dev.ballast.scene.Entity;
import dev.ballast.scene.internal.Spelling;
import dev.ballast.simulation.Event;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Puts events into words, with the names that their entities have now. */
record EventWords(Document document) {
    private static final Map<Event.Type, String> TYPES = Stream.of(Event.Type.values())
            .collect(Collectors.toUnmodifiableMap(type -> type, type -> Spelling.label(type.key())));

    static List<String> entitiesOf(Event event) {
        return Stream.concat(Stream.of(event.a()), event.b().stream()).toList();
    }

    static String type(Event event) {
        return Objects.requireNonNull(TYPES.get(event.type()));
    }

    static String impulse(Event event) {
        return event.contact()
                .map(contact -> String.format(Locale.ROOT, "%.2f N·s", contact.impulse()))
                .orElse("");
    }

    String names(Event event) {
        return nameOf(event.a()) + event.b().map(b -> "  ·  " + nameOf(b)).orElse("");
    }

    /** Returns a test for events whose type and names hold every word of a search. */
    Predicate<Event> matching(String search) {
        List<String> words = Pattern.compile("\\s+")
                .splitAsStream(search.strip().toLowerCase(Locale.ROOT))
                .toList();
        return search.isBlank()
                ? event -> true
                : event ->
                        words.stream().allMatch((type(event) + " " + names(event)).toLowerCase(Locale.ROOT)::contains);
    }

    /** An entity that was deleted during play still has its name in the authored scene. */
    private String nameOf(String id) {
        return document.scene()
                .find(id)
                .or(() -> document.authored().find(id))
                .map(Entity::displayName)
                .orElse(id);
    }
}
