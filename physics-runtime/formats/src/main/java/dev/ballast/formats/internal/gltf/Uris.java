package dev.ballast.formats.internal.gltf;

import dev.ballast.formats.internal.input.Flaw;
import dev.ballast.formats.internal.input.Sources;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The ways in which a glTF file names its buffers and images. None leads out of the project, or to a network. */
public final class Uris {

    private static final Pattern STRAY_PERCENT = Pattern.compile("%(?!\\p{XDigit}{2})");

    private Uris() {}

    public static boolean isData(String uri) {
        return uri.regionMatches(true, 0, "data:", 0, 5);
    }

    static byte[] dataOf(String uri, String owner) {
        int comma = uri.indexOf(',');
        String data = uri.substring(comma + 1);
        try {
            return uri.substring(0, Math.max(0, comma)).toLowerCase(Locale.ROOT).endsWith(";base64")
                    ? Base64.getDecoder()
                            .decode(unescaped(data, StandardCharsets.ISO_8859_1).replaceAll("\\s+", ""))
                    : unescaped(data, StandardCharsets.ISO_8859_1).getBytes(StandardCharsets.ISO_8859_1);
        } catch (IllegalArgumentException e) {
            throw new Flaw("the data embedded in " + owner + " is not sound base64.");
        }
    }

    /** Returns the asset path that a URI in a model stands for. */
    public static String resolve(String modelPath, String uri) {
        return Sources.resolve(modelPath, unescaped(uri, StandardCharsets.UTF_8));
    }

    /** Returns the URI by which a model names an asset. */
    public static String relativize(String modelPath, String assetPath) {
        List<String> from = Sources.folderOf(modelPath);
        List<String> to = List.of(assetPath.split("/", -1));
        int shared = 0;
        while (shared < Math.min(from.size(), to.size() - 1) && from.get(shared).equals(to.get(shared))) {
            shared++;
        }
        return "../".repeat(from.size() - shared)
                + to.stream()
                        .skip(shared)
                        .map(step ->
                                URLEncoder.encode(step, StandardCharsets.UTF_8).replace("+", "%20"))
                        .collect(Collectors.joining("/"));
    }

    /** Exporters often leave names as they are, so what is no escape stands for itself. */
    private static String unescaped(String text, Charset charset) {
        return text.indexOf('%') < 0
                ? text
                : URLDecoder.decode(
                        STRAY_PERCENT.matcher(text).replaceAll("%25").replace("+", "%2B"), charset);
    }
}
