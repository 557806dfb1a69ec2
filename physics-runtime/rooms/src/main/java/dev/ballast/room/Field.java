package dev.ballast.room;

import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;

/** One value of a {@link Kind} of entity, and who may write it. A number is sent as f32 unless it is made {@link #asF64}. It is immutable. */
public final class Field {
    /** The most characters that a text may have. */
    static final int LONGEST_TEXT = 256;

    /** Who writes a field. */
    enum Writer {
        BODY,
        INTENT,
        ROOM
    }

    /** How a field is sent. */
    enum Type {
        F32,
        F64,
        TEXT
    }

    final String name;
    final Writer writer;
    final Type type;
    final Optional<Channel> channel;
    final DoubleUnaryOperator validation;
    final boolean isButton;

    Field(String name, Writer writer, Type type, DoubleUnaryOperator validation, boolean isButton) {
        this.name = name;
        this.writer = writer;
        this.type = type;
        this.validation = validation;
        this.isButton = isButton;
        channel = Stream.of(Channel.values())
                .filter(each -> writer == Writer.BODY && each.key().equals(name))
                .findFirst();
    }

    /** Returns a field that only the simulation writes. */
    public static Field body(Channel channel) {
        return new Field(channel.key(), Writer.BODY, Type.F32, value -> value, false);
    }

    /** Returns a field that the entity's owner writes. What is beyond its range is corrected to the nearer end. It is 0 while the owner is away. */
    public static Field intent(String name, double least, double most) {
        if (!(least <= 0
                && 0 <= most
                && least < most
                && Float.isFinite((float) least)
                && Float.isFinite((float) most))) {
            throw new IllegalArgumentException("The intent \"" + name + "\" needs a finite range that holds 0, not "
                    + least + " to " + most + ".");
        }
        return intent(name, value -> Math.max(least, Math.min(most, value)));
    }

    /** Returns an intent whose validation is given each finite number that is written, and returns the one to keep, or NaN to refuse it. */
    public static Field intent(String name, DoubleUnaryOperator validation) {
        return new Field(name, Writer.INTENT, Type.F32, validation, false);
    }

    /** Returns an intent that is 0 or 1. A press lasts a tick even if it is let go sooner. */
    public static Field button(String name) {
        return new Field(name, Writer.INTENT, Type.F32, value -> value == 0 ? 0 : 1, true);
    }

    /** Returns a field that only the room's code writes, such as a score. */
    public static Field number(String name) {
        return new Field(name, Writer.ROOM, Type.F32, value -> value, false);
    }

    /** Returns a text that only the room's code writes, such as a name or a team. */
    public static Field text(String name) {
        return new Field(name, Writer.ROOM, Type.TEXT, value -> value, false);
    }

    /** Returns this field as one that is sent with all 64 bits. */
    public Field asF64() {
        if (type == Type.TEXT) {
            throw new IllegalArgumentException("The field \"" + name + "\" is text, and has no precision.");
        }
        return new Field(name, writer, Type.F64, validation, isButton);
    }

    /** Returns a number as it is sent. */
    double rounded(double value) {
        return type == Type.F32 ? (float) value : value;
    }
}
