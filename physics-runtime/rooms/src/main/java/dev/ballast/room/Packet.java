package dev.ballast.room;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.file.SceneFile;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;

/** A binary message that is being written. It is used again for the next. */
final class Packet {
    private ByteBuffer out = ByteBuffer.allocate(1024).order(ByteOrder.LITTLE_ENDIAN);

    /** Returns what has changed in a room since its last batch, unless nothing has: removals, additions and then updates, each by handle. */
    Optional<byte[]> changesOf(Room room) {
        begin(room);
        int header = out.position();
        room.removed.stream()
                .sorted(Comparator.comparingInt(entity -> entity.handle))
                .forEach(entity -> varint(Wire.REMOVE).varint(entity.handle));
        room.added.forEach(entity -> add(entity, room));
        for (RoomEntity entity : room.entities.values()) {
            if (entity.changed != 0 && (room.added.isEmpty() || !room.added.contains(entity))) {
                varint(Wire.UPDATE).varint(entity.handle).varint(entity.changed).fields(entity, entity.changed);
            }
        }
        return out.position() == header ? Optional.empty() : Optional.of(end());
    }

    /** Returns a batch that adds every entity. */
    byte[] stateOf(Room room) {
        begin(room);
        room.entities.values().forEach(entity -> add(entity, room));
        return end();
    }

    /** Returns a scene with the files that it needs. */
    byte[] sceneOf(String scene, Map<String, byte[]> files) {
        out.clear();
        varint(Wire.SCENE).text(scene);
        files.forEach((path, bytes) -> text(path).bytes(bytes));
        return end();
    }

    byte[] editsOf(Scene before, Blueprint after) {
        out.clear();
        varint(Wire.EDITS);
        Scene scene = after.authored();
        for (String id : SceneEdits.between(before, scene)) {
            Optional<Entity> entity = scene.find(id);
            text(id).text(entity.flatMap(any -> scene.parent(id)).orElse(""));
            text(entity.map(alone ->
                            SceneFile.toText(Scene.of(alone), after.project().components()))
                    .orElse(""));
        }
        return end();
    }

    private void begin(Room room) {
        out.clear().put(Wire.BATCH).putInt((int) room.tick);
    }

    private byte[] end() {
        return Arrays.copyOf(out.array(), out.position());
    }

    private void add(RoomEntity entity, Room room) {
        varint(Wire.ADD)
                .varint(entity.handle)
                .varint(room.definition.schema.kinds().indexOf(entity.kind))
                .text(entity.id)
                .text(entity.owner.orElse(""))
                .fields(entity, -1);
    }

    private void fields(RoomEntity entity, int which) {
        for (int i = 0; i < entity.numbers.length; i++) {
            if ((which >> i & 1) != 0) {
                switch (entity.kind.fields.get(i).type) {
                    case F32 -> room(Float.BYTES).putFloat((float) entity.numbers[i]);
                    case F64 -> room(Double.BYTES).putDouble(entity.numbers[i]);
                    case TEXT -> text(entity.texts[i]);
                }
            }
        }
    }

    private Packet varint(int value) {
        int left = value;
        for (; (left & ~0x7f) != 0; left >>>= 7) {
            room(1).put((byte) (left | 0x80));
        }
        room(1).put((byte) left);
        return this;
    }

    private Packet text(String text) {
        return bytes(text.getBytes(StandardCharsets.UTF_8));
    }

    private Packet bytes(byte[] bytes) {
        varint(bytes.length).room(bytes.length).put(bytes);
        return this;
    }

    private ByteBuffer room(int bytes) {
        if (out.remaining() < bytes) {
            out = ByteBuffer.allocate(2 * out.capacity() + bytes)
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .put(out.flip());
        }
        return out;
    }
}
