package dev.ballast.room;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Judges what clients write. */
final class Intents {
    private Intents() {}

    /** Lands one message's writes, and returns a correction for each that did not land as it was written. */
    static List<ObjectNode> land(Room room, Player player, Wire.Write write) {
        RoomEntity entity = room.entities.get(write.entity());
        List<ObjectNode> corrections = new ArrayList<>();
        write.values().forEach((name, value) -> {
            int index = entity == null ? -1 : entity.kind.indexOf(name);
            Optional<String> reason =
                    entity == null || index < 0 ? Optional.of("unknown") : land(entity, index, player, value);
            reason.ifPresent(why -> corrections.add(Wire.message("correction")
                    .put("entity", write.entity())
                    .put("field", name)
                    .put("reason", why)
                    .putPOJO("value", entity == null || index < 0 ? null : entity.valueAt(index))));
        });
        return corrections;
    }

    /** Lets go of the buttons that were pressed and released within the last tick. */
    static void beginTick(RoomEntity entity) {
        for (int index = 0; entity.released >> index != 0; index++) {
            if ((entity.released >> index & 1) != 0) {
                entity.put(index, 0);
            }
        }
        entity.pressed = 0;
        entity.released = 0;
    }

    static void clear(Room room, Player player) {
        room.entities.values().stream()
                .filter(entity -> entity.owner.equals(Optional.of(player.id)))
                .forEach(entity -> IntStream.range(0, entity.numbers.length)
                        .filter(index -> entity.kind.fields.get(index).writer == Field.Writer.INTENT)
                        .forEach(index -> entity.put(index, 0)));
    }

    private static Optional<String> land(RoomEntity entity, int index, Player player, double value) {
        Field field = entity.kind.fields.get(index);
        if (!entity.owner.equals(Optional.of(player.id))) {
            return Optional.of("notOwner");
        }
        if (field.writer != Field.Writer.INTENT) {
            return Optional.of("notAnIntent");
        }
        double kept = Double.isFinite(value) ? validated(field, value) : value;
        if (!Double.isFinite(field.rounded(kept))) {
            return Optional.of("invalid");
        }
        int bit = 1 << index;
        if (field.isButton && kept == 0 && (entity.pressed & bit) != 0) {
            entity.released |= bit;
        } else {
            entity.pressed |= field.isButton && kept != entity.numbers[index] && kept != 0 ? bit : 0;
            entity.released &= ~bit;
            entity.put(index, kept);
        }
        return kept == value ? Optional.empty() : Optional.of("adjusted");
    }

    private static double validated(Field field, double value) {
        try {
            return field.validation.applyAsDouble(value);
        } catch (RuntimeException refused) {
            return Double.NaN;
        }
    }
}
