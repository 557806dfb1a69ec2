package dev.ballast.jolt;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInput;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.zip.CRC32;

/** The bytes of a snapshot. Jolt trusts what it reads, so they start with a checksum and say which world they fit. */
final class SavedWorld {
    private SavedWorld() {}

    static byte[] of(Assembly assembly) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (DataOutputStream out = new DataOutputStream(bytes)) {
            out.writeInt(0);
            assembly.save(out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        byte[] state = bytes.toByteArray();
        return ByteBuffer.wrap(state).putInt(seal(state, assembly)).array();
    }

    static boolean fits(byte[] state, Assembly assembly) {
        return state.length > Integer.BYTES && ByteBuffer.wrap(state).getInt() == seal(state, assembly);
    }

    static DataInput open(byte[] state) {
        return new DataInputStream(new ByteArrayInputStream(state, Integer.BYTES, state.length - Integer.BYTES));
    }

    private static int seal(byte[] state, Assembly assembly) {
        CRC32 checksum = new CRC32();
        checksum.update(state, Integer.BYTES, state.length - Integer.BYTES);
        return (int) checksum.getValue() ^ assembly.fingerprint();
    }
}
