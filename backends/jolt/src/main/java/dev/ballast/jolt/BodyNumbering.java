package dev.ballast.jolt;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntConsumer;

/**
 * Follows how Jolt numbers bodies: by an index, the last freed first, and a count of that index's uses. Contacts are
 * solved in an order that depends on those numbers, and the binding cannot choose them, so an exact copy of a world must
 * arrive at the same ones.
 */
final class BodyNumbering {
    static final int INDEX_MASK = 0x7fffff;

    private static final int FREE = -1;
    private static final int USES_BEFORE_WRAPPING = 256;

    private final List<Integer> owners = new ArrayList<>();
    private final List<Integer> earlierUses = new ArrayList<>();
    private final Deque<Integer> free = new ArrayDeque<>();

    /** Notes that Jolt made a body for the runtime's id. */
    void taken(int id) {
        if (free.isEmpty()) {
            owners.add(id);
            earlierUses.add(0);
        } else {
            int index = free.removeLast();
            owners.set(index, id);
            earlierUses.set(index, (earlierUses.get(index) + 1) % USES_BEFORE_WRAPPING);
        }
    }

    void freed(int engineId) {
        owners.set(engineId & INDEX_MASK, FREE);
        free.addLast(engineId & INDEX_MASK);
    }

    void save(DataOutput out) throws IOException {
        out.writeInt(owners.size());
        for (int index = 0; index < owners.size(); index++) {
            out.writeInt(owners.get(index));
            out.writeByte(earlierUses.get(index));
        }
        for (int index : free) {
            out.writeInt(index);
        }
    }

    /** Fills an empty world so that it has the saved numbers. {@code addBody} must make the body with the given id. */
    void replay(DataInput in, BodyFactory factory, IntConsumer addBody) throws IOException {
        Map<Integer, Integer> placeholders = new HashMap<>();
        int count = in.readInt();
        for (int index = 0; index < count; index++) {
            int owner = in.readInt();
            for (int left = in.readUnsignedByte(); left > 0; left--) {
                release(hold(factory), factory);
            }
            if (owner == FREE) {
                placeholders.put(index, hold(factory));
            } else {
                addBody.accept(owner);
            }
        }
        for (int left = placeholders.size(); left > 0; left--) {
            release(Objects.requireNonNull(placeholders.get(in.readInt())), factory);
        }
    }

    private int hold(BodyFactory factory) {
        taken(FREE);
        return factory.createPlaceholder();
    }

    private void release(int engineId, BodyFactory factory) {
        factory.destroyPlaceholder(engineId);
        freed(engineId);
    }
}
