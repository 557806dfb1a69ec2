package dev.ballast.room;

import dev.ballast.backend.BodyState;
import dev.ballast.geometry.Pose;
import java.nio.ByteBuffer;
import java.util.Optional;

/** An entity of a room as a client has it at one moment. It is immutable. */
public final class RemoteEntity {
    final String id;
    final Kind kind;
    final Optional<String> owner;
    final double[] numbers;
    final String[] texts;

    RemoteEntity(String id, Kind kind, Optional<String> owner, double[] numbers, String[] texts) {
        this.id = id;
        this.kind = kind;
        this.owner = owner;
        this.numbers = numbers;
        this.texts = texts;
    }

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

    /** Returns where its body is. The channels that its kind does not sync come from another pose. */
    public Pose pose(Pose otherwise) {
        BodyState unsynced = BodyState.at(otherwise);
        return Channel.stateOf(channel -> {
                    int index = kind.indexOf(channel);
                    return index >= 0 && Double.isFinite(numbers[index]) ? numbers[index] : channel.of(unsynced);
                })
                .pose();
    }

    /** Returns it with some fields, a bit for each, read anew. */
    RemoteEntity updated(int which, ByteBuffer in) {
        RemoteEntity next = new RemoteEntity(id, kind, owner, numbers.clone(), texts.clone());
        for (int i = 0; i < numbers.length; i++) {
            if ((which >> i & 1) != 0) {
                switch (kind.fields.get(i).type) {
                    case F32 -> next.numbers[i] = in.getFloat();
                    case F64 -> next.numbers[i] = in.getDouble();
                    case TEXT -> next.texts[i] = Wire.readText(in);
                }
            }
        }
        return next;
    }

    /** Returns it with its body fields a share of the way to those of a later one. A rotation goes the shorter way. */
    RemoteEntity toward(RemoteEntity later, double share) {
        double agreement = 0;
        for (int i = 0; i < numbers.length; i++) {
            agreement += isRotation(i) ? numbers[i] * later.numbers[i] : 0;
        }
        double[] between = numbers.clone();
        for (int i = 0; i < numbers.length; i++) {
            if (kind.fields.get(i).channel.isPresent()) {
                between[i] += share * ((isRotation(i) && agreement < 0 ? -1 : 1) * later.numbers[i] - numbers[i]);
            }
        }
        return new RemoteEntity(id, kind, owner, between, texts);
    }

    private boolean isRotation(int index) {
        return kind.fields
                .get(index)
                .channel
                .filter(channel -> channel.name().startsWith("Q"))
                .isPresent();
    }
}
