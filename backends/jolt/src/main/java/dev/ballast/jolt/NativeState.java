package dev.ballast.jolt;

import com.github.stephengold.joltjni.PhysicsSystem;
import com.github.stephengold.joltjni.StateRecorderImpl;
import com.github.stephengold.joltjni.enumerate.EStateRecorderState;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Saves and restores parts of a system's state, as Jolt itself records them. */
final class NativeState {
    private NativeState() {}

    /** Takes {@link EStateRecorderState} bits. */
    static ByteBuffer save(PhysicsSystem system, int parts) {
        try (StateRecorderImpl recorder = new StateRecorderImpl()) {
            system.saveState(recorder, parts);
            return ByteBuffer.wrap(recorder.getData()).order(ByteOrder.nativeOrder());
        }
    }

    static void restore(PhysicsSystem system, byte[] state) throws IOException {
        try (StateRecorderImpl recorder = new StateRecorderImpl()) {
            recorder.writeBytes(state);
            if (!system.restoreState(recorder)) {
                throw new IOException("Jolt refused a saved state.");
            }
        }
    }
}
