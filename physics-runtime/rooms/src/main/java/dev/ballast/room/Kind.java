package dev.ballast.room;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A sort of entity in a room, with its fields in the order in which they are sent. It is immutable. */
public final class Kind {
    private static final int MOST_FIELDS = 31;
    private static final Pattern NAME = Pattern.compile("[A-Za-z][A-Za-z0-9_]{0,63}");

    final String name;
    final List<Field> fields;

    private Kind(String name, List<Field> fields) {
        this.name = name;
        this.fields = fields;
        Stream.concat(Stream.of(name), fields.stream().map(field -> field.name))
                .filter(NAME.asMatchPredicate().negate())
                .forEach(wrong -> refuse("has the name \"" + wrong
                        + "\", which is not a letter followed by letters, digits and underscores"));
        fields.stream()
                .filter(field ->
                        fields.get(indexOf(field.name)) != field || fields.indexOf(field) != fields.lastIndexOf(field))
                .forEach(twin -> refuse("has two fields \"" + twin.name + "\""));
        if (fields.size() > MOST_FIELDS) {
            refuse("has more than " + MOST_FIELDS + " fields");
        }
    }

    /**
     * Declares a kind.
     *
     * @throws IllegalArgumentException naming what is wrong
     */
    public static Kind of(String name, Field... fields) {
        return new Kind(name, List.of(fields));
    }

    /** Returns this kind with a body field, as f32, for each of some channels. */
    public Kind syncing(Channel... channels) {
        return new Kind(
                name,
                Stream.concat(fields.stream(), Stream.of(channels).map(Field::body))
                        .toList());
    }

    public String name() {
        return name;
    }

    boolean hasBody() {
        return fields.stream().anyMatch(field -> field.writer == Field.Writer.BODY);
    }

    /** Returns -1 for a field that it does not have. */
    int indexOf(String field) {
        for (int i = 0; i < fields.size(); i++) {
            if (fields.get(i).name.equals(field)) {
                return i;
            }
        }
        return -1;
    }

    /** Returns -1 for a channel that it does not sync. */
    int indexOf(Channel channel) {
        for (int i = 0; i < fields.size(); i++) {
            if (fields.get(i).channel.orElse(null) == channel) {
                return i;
            }
        }
        return -1;
    }

    /** Returns the index of a field that must be there, and be text or not. */
    int require(String field, boolean text) {
        int index = indexOf(field);
        if (index < 0 || (fields.get(index).type == Field.Type.TEXT) != text) {
            refuse("has no " + (text ? "text" : "number") + " \"" + field + "\"");
        }
        return index;
    }

    private void refuse(String why) {
        throw new IllegalArgumentException("The kind \"" + name + "\" " + why + ".");
    }
}
