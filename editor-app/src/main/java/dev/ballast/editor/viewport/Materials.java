package dev.ballast.editor.viewport;

import dev.ballast.editor.viewport.paint.Coat;
import dev.ballast.editor.viewport.paint.Pixels;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.paint.PhongMaterial;

/** JavaFX materials for colours and coats. Equal ones are shared. */
final class Materials {
    /** The lights add up to more than 1, and would burn out the white that many models have. */
    private static final double COAT_BRIGHTNESS = 0.88;

    private record Key(int argb, Optional<Pixels> image, double brightness) {}

    private final Map<Key, PhongMaterial> known = new HashMap<>();
    private final Map<Pixels, Image> images = new WeakHashMap<>();

    PhongMaterial of(int rgb, double opacity) {
        return of(new Key((int) Math.round(255 * opacity) << 24 | rgb, Optional.empty(), 1));
    }

    /** Returns a coat's material, in the given colour if the model has none. */
    PhongMaterial of(Coat coat, int rgb) {
        return of(new Key(
                coat.argb().orElse(0xff000000 | rgb), coat.image(), coat.argb().isPresent() ? COAT_BRIGHTNESS : 1));
    }

    /** Returns a coat's material for a plain white light. */
    PhongMaterial unlit(Coat coat) {
        return of(new Key(coat.argb().orElse(0xffffffff), coat.image(), 1));
    }

    /** Nodes keep their materials; this only stops those that are no longer used from piling up. */
    void forget() {
        known.clear();
    }

    private PhongMaterial of(Key wanted) {
        return known.computeIfAbsent(wanted, key -> {
            double opacity = (key.argb() >>> 24) / 255.0;
            // JavaFX blends a material as if its colour were already multiplied by its opacity.
            PhongMaterial material =
                    new PhongMaterial(Palette.color(key.argb()).deriveColor(0, 1, key.brightness() * opacity, opacity));
            key.image().ifPresent(pixels -> material.setDiffuseMap(images.computeIfAbsent(pixels, Materials::imageOf)));
            return material;
        });
    }

    private static Image imageOf(Pixels pixels) {
        WritableImage image = new WritableImage(pixels.width(), pixels.height());
        image.getPixelWriter()
                .setPixels(
                        0,
                        0,
                        pixels.width(),
                        pixels.height(),
                        PixelFormat.getIntArgbInstance(),
                        pixels.argb(),
                        0,
                        pixels.width());
        return image;
    }
}
