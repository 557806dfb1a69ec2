package dev.ballast.simulation;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.joml.Vector3dc;

/** Writes and reads the collections that a stored simulation is made of. */
final class Bytes {
    private static final int FLAG = 0;
    private static final int NUMBER = 1;
    private static final int TEXT = 2;
    private static final int LIST = 3;

    private Bytes() {}

    /** Writes flags, numbers, text, and collections and vectors of those, which all come back as lists. */
    static void write(Object value, DataOutputStream out) throws IOException {
        if (value instanceof Boolean flag) {
            out.writeByte(FLAG);
            out.writeBoolean(flag);
        } else if (value instanceof Number number) {
            out.writeByte(NUMBER);
            out.writeDouble(number.doubleValue());
        } else if (value instanceof Collection<?> items) {
            out.writeByte(LIST);
            out.writeInt(items.size());
            for (Object item : items) {
                write(item, out);
            }
        } else if (value instanceof Vector3dc vector) {
            write(List.of(vector.x(), vector.y(), vector.z()), out);
        } else {
            out.writeByte(TEXT);
            writeBlock(((String) value).getBytes(StandardCharsets.UTF_8), out);
        }
    }

    static Object read(DataInputStream in) throws IOException {
        return switch (in.readByte()) {
            case FLAG -> in.readBoolean();
            case NUMBER -> in.readDouble();
            case TEXT -> new String(readBlock(in), StandardCharsets.UTF_8);
            case LIST -> {
                List<Object> items = new ArrayList<>();
                for (int left = in.readInt(); left > 0; left--) {
                    items.add(read(in));
                }
                yield items;
            }
            default -> throw new IOException("it is damaged");
        };
    }

    static List<List<?>> readRows(DataInputStream in) throws IOException {
        return ((List<?>) read(in)).stream().<List<?>>map(List.class::cast).toList();
    }

    static List<String> readTexts(DataInputStream in) throws IOException {
        return ((List<?>) read(in)).stream().map(String.class::cast).toList();
    }

    static void writeBlock(byte[] block, DataOutputStream out) throws IOException {
        out.writeInt(block.length);
        out.write(block);
    }

    static byte[] readBlock(DataInputStream in) throws IOException {
        return in.readNBytes(in.readInt());
    }
}
