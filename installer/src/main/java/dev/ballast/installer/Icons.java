package dev.ballast.installer;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Packs the icon's PNGs into the containers that Windows and macOS want. */
final class Icons {
    private static final List<Integer> ICO_SIZES = List.of(16, 24, 32, 48, 64, 128, 256);

    /** From ic11 on, these are the smaller sizes at double density. */
    private static final Map<String, Integer> ICNS_SIZES = new TreeMap<>(Map.of(
            "icp4", 16, "icp5", 32, "ic07", 128, "ic08", 256, "ic09", 512, "ic11", 32, "ic12", 64, "ic13", 256, "ic14",
            512));

    private Icons() {}

    /** Takes the folder of the PNGs, and the folder to write ballast.ico and ballast.icns to. */
    public static void main(String[] args) throws IOException {
        Path icons = Path.of(args[0]);
        Files.write(Path.of(args[1], "ballast.ico"), ico(read(icons, ICO_SIZES)));
        Files.write(Path.of(args[1], "ballast.icns"), icns(read(icons, ICNS_SIZES.values())));
    }

    private static List<byte[]> read(Path icons, Iterable<Integer> sizes) throws IOException {
        List<byte[]> pictures = new ArrayList<>();
        for (int size : sizes) {
            pictures.add(Files.readAllBytes(icons.resolve("ballast-" + size + ".png")));
        }
        return pictures;
    }

    private static byte[] ico(List<byte[]> pictures) {
        int offset = 6 + 16 * pictures.size();
        ByteBuffer file = ByteBuffer.allocate(offset + length(pictures)).order(ByteOrder.LITTLE_ENDIAN);
        file.putShort((short) 0).putShort((short) 1).putShort((short) pictures.size());
        for (int i = 0; i < pictures.size(); i++) {
            byte side = ICO_SIZES.get(i).byteValue(); // 256 is written as 0.
            file.put(side).put(side).putShort((short) 0).putShort((short) 1).putShort((short) 32);
            file.putInt(pictures.get(i).length).putInt(offset);
            offset += pictures.get(i).length;
        }
        pictures.forEach(file::put);
        return file.array();
    }

    private static byte[] icns(List<byte[]> pictures) {
        ByteBuffer file = ByteBuffer.allocate(8 + 8 * pictures.size() + length(pictures));
        file.put("icns".getBytes(StandardCharsets.US_ASCII)).putInt(file.capacity());
        List<String> types = List.copyOf(ICNS_SIZES.keySet());
        for (int i = 0; i < pictures.size(); i++) {
            file.put(types.get(i).getBytes(StandardCharsets.US_ASCII));
            file.putInt(8 + pictures.get(i).length).put(pictures.get(i));
        }
        return file.array();
    }

    private static int length(List<byte[]> pictures) {
        return pictures.stream().mapToInt(picture -> picture.length).sum();
    }
}
