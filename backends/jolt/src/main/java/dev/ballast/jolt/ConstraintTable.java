package dev.ballast.jolt;

import com.github.stephengold.joltjni.Body;
import com.github.stephengold.joltjni.PhysicsSystem;
import com.github.stephengold.joltjni.TwoBodyConstraint;
import com.github.stephengold.joltjni.TwoBodyConstraintRef;
import com.github.stephengold.joltjni.TwoBodyConstraintSettings;
import com.github.stephengold.joltjni.TwoBodyConstraintSettingsRef;
import com.github.stephengold.joltjni.enumerate.EStateRecorderState;
import dev.ballast.component.SixDof;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A system's constraints, in Jolt's own order. The binding has no getters for their impulses, so those are read from
 * the saved state, which has an untagged record for each, in a layout that belongs to Jolt 5.3.
 */
final class ConstraintTable {
    private static final int HEADER_BYTES = 5;

    /** A constraint in the system. */
    static final class Entry {
        final TwoBodyConstraint constraint;
        private final TwoBodyConstraintRef owner;
        private final int recordBytes;
        private int index;
        private int recordStart;

        private Entry(TwoBodyConstraint constraint, int index) {
            this.constraint = constraint;
            this.index = index;
            owner = constraint.toRef();
            recordBytes = switch (constraint.getSubType()) {
                case SixDof -> 149;
                case Distance -> 17;
                case Cone -> 29;
                default -> 41;
            };
        }
    }

    private final PhysicsSystem system;
    private final List<Entry> entries = new ArrayList<>();
    private @Nullable ByteBuffer state;

    ConstraintTable(PhysicsSystem system) {
        this.system = system;
    }

    /** Adds a constraint and frees its settings. Constraints are solved by rank, whatever order they came in. */
    Entry add(TwoBodyConstraintSettings settings, @Nullable JoltBody first, JoltBody second, int rank) {
        TwoBodyConstraintSettingsRef owner = settings.toRef();
        try (owner) {
            settings.setConstraintPriority(rank);
            Entry entry = new Entry(
                    settings.create(first == null ? Body.sFixedToWorld() : first.body(), second.body()),
                    entries.size());
            system.addConstraint(entry.constraint);
            entries.add(entry);
            state = null;
            return entry;
        }
    }

    /** Jolt fills the gap with its last constraint. */
    void remove(Entry entry) {
        Entry last = entries.remove(entries.size() - 1);
        if (last != entry) {
            last.index = entry.index;
            entries.set(entry.index, last);
        }
        system.removeConstraint(entry.constraint);
        entry.owner.close();
        state = null;
    }

    void stepped() {
        state = null;
    }

    /** Returns what a constraint carries to the next step: a byte that says it is enabled, its impulses, its motors. */
    ByteBuffer record(Entry entry) {
        if (state == null) {
            state = read();
        }
        return state.slice(entry.recordStart, entry.recordBytes).order(ByteOrder.nativeOrder());
    }

    void save(Entry entry, DataOutput out) throws IOException {
        ByteBuffer record = record(entry);
        out.write(record.array(), record.arrayOffset(), entry.recordBytes);
    }

    /** Gives a constraint the record that {@link #save} wrote, which {@code prepare} sees first. */
    void restore(Entry entry, DataInput in, Consumer<ByteBuffer> prepare) throws IOException {
        ByteBuffer partial = ByteBuffer.allocate(HEADER_BYTES + Integer.BYTES + entry.recordBytes)
                .order(ByteOrder.nativeOrder());
        partial.put((byte) EStateRecorderState.Constraints).putInt(1).putInt(entry.index);
        in.readFully(partial.array(), partial.position(), entry.recordBytes);
        prepare.accept(partial.slice().order(ByteOrder.nativeOrder()));
        NativeState.restore(system, partial.array());
        state = null;
    }

    private ByteBuffer read() {
        ByteBuffer data = NativeState.save(system, EStateRecorderState.Constraints);
        int at = HEADER_BYTES;
        for (Entry entry : entries) {
            entry.recordStart = at + Integer.BYTES;
            at = entry.recordStart + entry.recordBytes;
        }
        if (at != data.limit()) {
            throw new IllegalStateException("This version of Jolt saves its joints in an unknown layout.");
        }
        return data;
    }
}
