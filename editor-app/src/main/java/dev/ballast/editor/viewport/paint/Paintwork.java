package dev.ballast.editor.viewport.paint;

import dev.ballast.formats.internal.model.Model;
import dev.ballast.formats.internal.model.Surface;
import dev.ballast.formats.internal.model.SurfaceMaterial;
import dev.ballast.formats.internal.model.Texture;
import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import org.joml.Vector4d;
import org.joml.Vector4dc;

/** The coats of one model's surfaces. It is slow to make, as it decodes the textures. */
public final class Paintwork {
    private static final int LONGEST_SIDE = 2048;
    private static final int LONGEST_SHARPENED_SIDE = 1536;

    /** A model with many textures gets them smaller. */
    private static final double MOST_PIXELS = 32e6;

    private record Cutout(String image, boolean crisp, SurfaceMaterial.Alpha alpha, double cutoff) {}

    private record Unrolled(Pixels image, Unrolling across, Unrolling down) {}

    private final int longestSide;
    private final Map<Cutout, Optional<Pixels>> images = new HashMap<>();
    private final Map<Unrolled, Pixels> unrolled = new HashMap<>();
    private final Set<String> omissions;
    private final List<Coat> coats;

    public Paintwork(Model model) {
        long textures = model.surfaces().stream()
                .flatMap(surface -> surface.material().flatMap(SurfaceMaterial::texture).stream())
                .map(Texture::name)
                .distinct()
                .count();
        longestSide = (int) Math.min(LONGEST_SIDE, Math.sqrt(MOST_PIXELS / Math.max(1, textures)));
        omissions = new LinkedHashSet<>(model.omissions());
        coats = model.surfaces().stream().map(this::paint).toList();
    }

    /** Returns a coat for each of the model's surfaces. */
    public List<Coat> coats() {
        return coats;
    }

    /** Returns a sentence for each thing of the model that is not shown. */
    public List<String> omissions() {
        return List.copyOf(omissions);
    }

    private Coat paint(Surface surface) {
        Optional<SurfaceMaterial> material = surface.material();
        Vector4dc color = material.map(SurfaceMaterial::color).orElse(new Vector4d(1));
        Optional<float[]> colors = surface.colors();
        boolean blends = material.filter(own -> own.alpha() == SurfaceMaterial.Alpha.BLEND)
                .isPresent();
        Optional<float[]> coordinates = surface.textureCoordinates();
        // An image leaves no room for vertex colours, so their mean tints it.
        Vector4dc tint = colors.map(each -> meanOf(each).mul(color)).orElse(new Vector4d(color));
        Optional<Pixels> image = material.filter(any -> coordinates.isPresent()).flatMap(own -> imageOf(own, tint.w()));
        if (image.isPresent()) {
            return textured(
                    surface,
                    image.get(),
                    coordinates.orElseThrow(),
                    argbOf(tint, material.filter(any -> blends)),
                    blends);
        }
        if (colors.isEmpty()) {
            return Coat.plain(
                    material.isEmpty() ? OptionalInt.empty() : OptionalInt.of(argbOf(color, material)), surface);
        }
        int[] argb = IntStream.range(0, surface.vertexCount())
                .map(vertex -> argbOf(colorAt(colors.get(), vertex).mul(color), material))
                .toArray();
        return ColorCells.paint(argb, surface.indices(), blends);
    }

    private Coat textured(Surface surface, Pixels image, float[] coordinates, int tint, boolean blends) {
        Texture texture = surface.material().flatMap(SurfaceMaterial::texture).orElseThrow();
        Unrolling across = Unrolling.of(texture.across(), coordinates, 0);
        Unrolling down = Unrolling.of(texture.down(), coordinates, 1);
        Pixels laidOut = unrolled.computeIfAbsent(
                new Unrolled(image, across, down), key -> Unrolling.unroll(image, across, down, longestSide));
        for (int at = 0; at < coordinates.length; at += 2) {
            coordinates[at] = across.place(coordinates[at], laidOut.width());
            coordinates[at + 1] = down.place(coordinates[at + 1], laidOut.height());
        }
        return new Coat(OptionalInt.of(tint), Optional.of(laidOut), coordinates, surface.indices(), blends);
    }

    private Optional<Pixels> imageOf(SurfaceMaterial material, double opacity) {
        Texture texture = material.texture().orElseThrow();
        double cutoff = material.alpha() == SurfaceMaterial.Alpha.MASK ? material.cutoff() / opacity : 0;
        return images.computeIfAbsent(new Cutout(texture.name(), texture.isCrisp(), material.alpha(), cutoff), key -> {
            try {
                Pixels decoded = Pixels.decode(texture.image(), longestSide);
                Pixels image = key.crisp() ? decoded.sharpened(Math.min(longestSide, LONGEST_SHARPENED_SIDE)) : decoded;
                return Optional.of(
                        key.alpha() == SurfaceMaterial.Alpha.BLEND
                                ? image
                                : image.withAlpha(alpha -> alpha < 255 * cutoff ? 0 : 255));
            } catch (IOException e) {
                omissions.add("The texture in " + texture.name() + " is not shown: " + e.getMessage() + ".");
                return Optional.empty();
            }
        });
    }

    private static Vector4d colorAt(float[] colors, int vertex) {
        return new Vector4d(colors[4 * vertex], colors[4 * vertex + 1], colors[4 * vertex + 2], colors[4 * vertex + 3]);
    }

    private static Vector4d meanOf(float[] colors) {
        Vector4d sum = new Vector4d(0);
        IntStream.range(0, colors.length / 4).forEach(vertex -> sum.add(colorAt(colors, vertex)));
        return sum.mul(4.0 / colors.length);
    }

    private static int argbOf(Vector4dc linear, Optional<SurfaceMaterial> material) {
        double opacity = material.map(own -> switch (own.alpha()) {
                    case OPAQUE -> 1.0;
                    case MASK -> linear.w() < own.cutoff() ? 0.0 : 1.0;
                    case BLEND -> linear.w();
                })
                .orElse(1.0);
        return byteOf(opacity) << 24 | srgb(linear.x()) << 16 | srgb(linear.y()) << 8 | srgb(linear.z());
    }

    private static int srgb(double linear) {
        return byteOf(linear <= 0.0031308 ? 12.92 * linear : 1.055 * Math.pow(linear, 1 / 2.4) - 0.055);
    }

    private static int byteOf(double share) {
        return (int) Math.round(255 * Math.max(0, Math.min(1, share)));
    }
}
