package dev.ballast.jolt;

import com.github.stephengold.joltjni.BodyIdVector;
import com.github.stephengold.joltjni.StateRecorder;
import com.github.stephengold.joltjni.StateRecorderImpl;
import java.util.Objects;
import java.util.function.Consumer;

/**
 * What a recorder was given, read where it lies. The binding's {@code getData} copies it four times, once byte by byte,
 * which for a contact cache costs far more than fetching the few numbers that are wanted. A list of body ids is the one
 * thing that it reads back in a single move, so the bytes are passed off as such a list.
 *
 * <p>Numbers are little-endian, as on every platform that Jolt is built for, and lie at even offsets.
 */
final class NativeBytes implements AutoCloseable {
    private final BodyIdVector words = new BodyIdVector();
    private int room = 1 << 16;

    /** Takes as much of a recording as there is room for. What lies beyond its end is left over from earlier ones. */
    void record(Consumer<StateRecorder> writer) {
        try (StateRecorderImpl recorder = new StateRecorderImpl()) {
            recorder.write(room / Integer.BYTES);
            writer.accept(recorder);
            recorder.readBodyIdVector(words);
        }
        if (words.size() != room / Integer.BYTES) {
            throw new IllegalStateException("This version of Jolt's binding reads lists in an unknown way.");
        }
    }

    /** Returns how many bytes can be read. */
    int room() {
        return room;
    }

    /** Makes room for a longer recording, which must be taken before anything more is read. */
    void grow() {
        room = Math.multiplyExact(room, 2);
    }

    short getShort(int at) {
        return (short) (word(at) >> (at % Integer.BYTES * Byte.SIZE));
    }

    int getInt(int at) {
        return at % Integer.BYTES == 0 ? word(at) : word(at) >>> Short.SIZE | word(at + Short.BYTES) << Short.SIZE;
    }

    float getFloat(int at) {
        return Float.intBitsToFloat(getInt(at));
    }

    /** The binding checks no index. */
    private int word(int at) {
        return words.get(Objects.checkIndex(at, room) / Integer.BYTES);
    }

    @Override
    public void close() {
        words.close();
    }
}
