package dev.ballast.formats.internal.tiled;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ballast.formats.internal.input.Flaw;
import dev.ballast.scene.Data;
import io.airlift.compress.zstd.ZstdInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.StringTokenizer;
import java.util.stream.IntStream;
import java.util.stream.StreamSupport;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;

/** Unpacks the tile numbers of a map's layers, never further than their declared size. */
final class LayerData {
    private static final long MOST_CELLS = 32_000_000;

    /** A rectangle of cells, row by row: a whole layer, or a part of an infinite one. */
    @SuppressWarnings("ArrayRecordComponent")
    record Chunk(int column, int row, int width, int[] gids) {}

    private final Runnable pulse;
    private long cells;

    LayerData(Runnable pulse) {
        this.pulse = pulse;
    }

    List<Chunk> of(Fields layer, Fields map) {
        if (layer.has("chunks")
                || (map.flag("infinite", false)
                        && layer.part("data").json().isEmpty()
                        && layer.text("data").isEmpty())) {
            return layer.list("chunks").stream()
                    .map(chunk -> chunk(chunk, layer, chunk))
                    .toList();
        }
        return List.of(chunk(layer, layer, layer.has("width") ? layer : map));
    }

    private Chunk chunk(Fields chunk, Fields layer, Fields size) {
        pulse.run();
        int width = size.positive("width");
        long count = (long) width * size.positive("height");
        cells += count;
        if (cells > MOST_CELLS) {
            throw new Flaw(String.format(
                    Locale.ROOT,
                    "%s is %,d by %,d tiles, which takes the map past the limit of %,d cells.",
                    layer.owner(),
                    width,
                    count / width,
                    MOST_CELLS));
        }
        JsonNode data = chunk.json().path("data");
        int[] gids = switch (data.isTextual() ? layer.text("encoding") : "list") {
            case "list" ->
                StreamSupport.stream(data.spliterator(), false)
                        .mapToInt(gid -> gidIn(gid.asText(), layer))
                        .toArray();
            case "csv" -> separated(data.asText(), (int) count, layer);
            case "base64" -> unpacked(data.asText(), (int) count, layer);
            default ->
                throw new Flaw(
                        layer.owner() + " has the unknown encoding " + Data.describe(layer.text("encoding")) + ".");
        };
        if (gids.length != count) {
            throw new Flaw(String.format(
                    Locale.ROOT,
                    "%s holds %s than the %,d tiles that its size calls for.",
                    layer.owner(),
                    gids.length < count ? "fewer" : "more",
                    count));
        }
        return new Chunk(chunk.whole("x", 0), chunk.whole("y", 0), width, gids);
    }

    /** Reads a tile's number with its flips. Some tools write it with a sign. */
    static int gidIn(String text, Fields owner) {
        try {
            long gid = Long.parseLong(text.strip());
            if (gid < Integer.MIN_VALUE || gid > 0xffffffffL) {
                throw new NumberFormatException();
            }
            return (int) gid;
        } catch (NumberFormatException e) {
            throw new Flaw(owner.owner() + " has " + Data.describe(text) + " where the number of a tile belongs.");
        }
    }

    private static int[] separated(String text, int count, Fields layer) {
        IntStream.Builder gids = IntStream.builder();
        StringTokenizer each = new StringTokenizer(text, ", \t\r\n");
        for (int i = 0; i <= count && each.hasMoreTokens(); i++) {
            gids.add(gidIn(each.nextToken(), layer));
        }
        return gids.build().toArray();
    }

    private static int[] unpacked(String base64, int count, Fields layer) {
        byte[] bytes;
        try (InputStream in = opened(Base64.getDecoder().decode(base64.replaceAll("\\s+", "")), layer)) {
            bytes = in.readNBytes(4 * count + 1);
        } catch (Flaw flaw) {
            throw flaw;
        } catch (IOException | RuntimeException e) {
            throw new Flaw("the packed tiles of " + layer.owner() + " are damaged or cut short.");
        }
        if (bytes.length > 4 * count) {
            throw new Flaw(String.format(
                    Locale.ROOT, "%s swells past the %,d tiles that its size calls for.", layer.owner(), count));
        }
        int[] gids = new int[bytes.length / 4];
        ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(gids);
        return gids;
    }

    private static InputStream opened(byte[] packed, Fields layer) throws IOException {
        InputStream in = new ByteArrayInputStream(packed);
        return switch (layer.text("compression")) {
            case "" -> in;
            case "zlib" -> new InflaterInputStream(in);
            case "gzip" -> new GZIPInputStream(in);
            case "zstd" -> new ZstdInputStream(in);
            default ->
                throw new Flaw(layer.owner() + " has the unknown compression "
                        + Data.describe(layer.text("compression")) + ".");
        };
    }
}
