package dev.ballast.formats.internal.tiled;

import dev.ballast.formats.internal.gltf.GlbWrap;
import dev.ballast.formats.internal.gltf.GlbWriter;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.locationtech.jts.geom.Envelope;

/** Images packed on to as few textures as will hold them. Each has its border repeated round it, so that no neighbour bleeds in. */
final class Atlas {
    private static final int PAGE_SIDE = 2048;
    private static final int GUTTER = 2;

    /** Where an image lies on a texture, in shares of that. */
    record Slot(int texture, Envelope part) {}

    private record Spot(BufferedImage image, int x, int y) {}

    private final GlbWriter glb;
    private final Map<BufferedImage, Slot> slots = new HashMap<>();

    Atlas(Collection<BufferedImage> images, GlbWriter glb) {
        this.glb = glb;
        int width = (int) Math.min(
                PAGE_SIDE,
                1.2
                        * Math.sqrt(images.stream()
                                .mapToDouble(image -> (double) widthOf(image) * heightOf(image))
                                .sum()));
        List<Spot> page = new ArrayList<>();
        int x = 0;
        int top = 0;
        int bottom = 0;
        for (BufferedImage image : images.stream()
                .sorted(Comparator.comparingInt(each -> -each.getHeight()))
                .toList()) {
            if (images.size() == 1 || Math.max(widthOf(image), heightOf(image)) > PAGE_SIDE) {
                slots.put(image, new Slot(textureOf(image), new Envelope(0, 1, 0, 1)));
                continue;
            }
            if (x + widthOf(image) > width) {
                x = 0;
                top = bottom;
            }
            if (top + heightOf(image) > PAGE_SIDE) {
                addPage(page, bottom);
                page.clear();
                top = 0;
                bottom = 0;
            }
            page.add(new Spot(image, x, top));
            x += widthOf(image);
            bottom = Math.max(bottom, top + heightOf(image));
        }
        if (!page.isEmpty()) {
            addPage(page, bottom);
        }
    }

    Slot slotOf(BufferedImage image) {
        return Objects.requireNonNull(slots.get(image));
    }

    private void addPage(List<Spot> spots, int height) {
        int width = spots.stream()
                .mapToInt(spot -> spot.x() + widthOf(spot.image()))
                .max()
                .orElseThrow();
        BufferedImage page = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        for (Spot spot : spots) {
            BufferedImage image = spot.image();
            for (int y = 0; y < heightOf(image); y++) {
                for (int x = 0; x < widthOf(image); x++) {
                    page.setRGB(
                            spot.x() + x,
                            spot.y() + y,
                            image.getRGB(within(x, image.getWidth()), within(y, image.getHeight())));
                }
            }
        }
        int texture = textureOf(page);
        for (Spot spot : spots) {
            double left = spot.x() + GUTTER;
            double top = spot.y() + GUTTER;
            slots.put(
                    spot.image(),
                    new Slot(
                            texture,
                            new Envelope(
                                    left / width,
                                    (left + spot.image().getWidth()) / width,
                                    top / height,
                                    (top + spot.image().getHeight()) / height)));
        }
    }

    private int textureOf(BufferedImage image) {
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        try (MemoryCacheImageOutputStream out = new MemoryCacheImageOutputStream(png)) {
            ImageIO.write(image, "png", out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return glb.addTexture(png.toByteArray(), true, GlbWrap.CLAMP, GlbWrap.CLAMP);
    }

    private static int within(int place, int pixels) {
        return Math.max(0, Math.min(pixels - 1, place - GUTTER));
    }

    private static int widthOf(BufferedImage image) {
        return image.getWidth() + 2 * GUTTER;
    }

    private static int heightOf(BufferedImage image) {
        return image.getHeight() + 2 * GUTTER;
    }
}
