package dev.ballast.room;

import dev.ballast.backend.BodyState;
import dev.ballast.scene.Scene;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Optional;

/** An entity of a room's state. Its numbers are exactly those that were sent. It belongs to the thread that ticks. */
public final class RoomEntity {
    final int handle;
    final String id;
    final Kind kind;
    final Optional<String> owner;
    /** The entities that it puts into the scene, under one with its id; none for a body that the scene has itself. */
    final Optional<Scene> body;

    final double[] numbers;
    final String[] texts;
    /** A bit for each field that has changed since the last batch. */
    int changed;
    /** A bit for each button that went down in this tick, and for each of those that is up again. */
    int pressed;

    int released;

    RoomEntity(int handle, String id, Kind kind, Optional<String> owner, Optional<Scene> body) {
        this.handle = handle;
        this.id = id;
        this.kind = kind;
        this.owner = owner;
        this.body = body;
        numbers = new double[kind.fields.size()];
        texts = new String[numbers.length];
        Arrays.fill(texts, "");
    }

    /** Returns its id, which is that of its body's entity too. */
    public String id() {
        return id;
    }

    public Kind kind() {
        return kind;
    }

    /** Returns the id of the player that writes its intents. */
    public Optional<String> owner() {
        return owner;
    }

    /** Returns a field's number. A body field is in the unit of its {@link Channel}. */
    public double number(String field) {
        return numbers[kind.require(field, false)];
    }

    public String text(String field) {
        return texts[kind.require(field, true)];
    }

    /**
     * Sets one of the room's own fields, or an intent.
     *
     * @throws IllegalArgumentException for a body field, which only a command can change, and for a number that is not finite
     */
    public RoomEntity set(String field, double value) {
        int index = kind.require(field, false);
        if (kind.fields.get(index).writer == Field.Writer.BODY
                || !Double.isFinite(kind.fields.get(index).rounded(value))) {
            throw new IllegalArgumentException("The field \"" + field
                    + "\" takes only finite numbers, and none if it is the body's: push a command instead.");
        }
        put(index, value);
        return this;
    }

    /** Sets a text, which is cut short at 256 characters. */
    public RoomEntity set(String field, String value) {
        int index = kind.require(field, true);
        String sent = new String(
                value.substring(0, Math.min(value.length(), Field.LONGEST_TEXT)).getBytes(StandardCharsets.UTF_8),
                StandardCharsets.UTF_8);
        changed |= sent.equals(texts[index]) ? 0 : 1 << index;
        texts[index] = sent;
        return this;
    }

    void put(int index, double value) {
        double sent = kind.fields.get(index).rounded(value);
        changed |= sent == numbers[index] ? 0 : 1 << index;
        numbers[index] = sent;
    }

    void follow(BodyState body) {
        for (int i = 0; i < numbers.length; i++) {
            Optional<Channel> channel = kind.fields.get(i).channel;
            if (channel.isPresent()) {
                put(i, channel.get().of(body));
            }
        }
    }

    Object valueAt(int index) {
        return kind.fields.get(index).type == Field.Type.TEXT ? texts[index] : (Object) numbers[index];
    }
}
