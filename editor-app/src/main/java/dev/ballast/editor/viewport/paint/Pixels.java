package dev.ballast.editor.viewport.paint;

import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.awt.image.Raster;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** An sRGB image whose colours are not multiplied by their opacity. Images are equal only when they are the same object. */
public final class Pixels {
    /** A few bytes can claim a huge image, and all of it is unpacked even to keep a little. */
    private static final long MOST_PIXELS = 8192L * 8192;

    private static final int SHARPEST = 8;

    private final int width;
    private final int[] argb;

    Pixels(int width, int[] argb) {
        this.width = width;
        this.argb = argb;
    }

    /** Decodes a PNG or JPEG file, thinning it until no side is longer than given. */
    static Pixels decode(byte[] file, int longestSide) throws IOException {
        try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(file))) {
            ImageReader reader = ImageIO.getImageReaders(in).next();
            try {
                reader.setInput(in, true, true);
                if ((long) reader.getWidth(0) * reader.getHeight(0) > MOST_PIXELS) {
                    throw new IOException("it is larger than 8192 by 8192 pixels");
                }
                ImageReadParam thinning = reader.getDefaultReadParam();
                thinning.setSourceSubsampling(
                        (reader.getWidth(0) - 1) / longestSide + 1, (reader.getHeight(0) - 1) / longestSide + 1, 0, 0);
                return of(reader.read(0, thinning));
            } finally {
                reader.dispose();
            }
        } catch (javax.imageio.IIOException | RuntimeException e) {
            throw new IOException("it is damaged", e);
        }
    }

    public int width() {
        return width;
    }

    public int height() {
        return argb.length / width;
    }

    /** Returns the pixels, row by row from the top. The array is shared. */
    public int[] argb() {
        return argb;
    }

    int at(int column, int row) {
        return argb[row * width + column];
    }

    /** JavaFX always blends between pixels, so this makes each a block of several, as far as the longest side allows. */
    Pixels sharpened(int longestSide) {
        int times = Math.min(SHARPEST, longestSide / Math.max(width, height()));
        if (times < 2) {
            return this;
        }
        int[] blocks = new int[argb.length * times * times];
        Arrays.setAll(blocks, index -> at(index % (width * times) / times, index / (width * times) / times));
        return new Pixels(width * times, blocks);
    }

    Pixels withAlpha(IntUnaryOperator change) {
        return new Pixels(
                width,
                Arrays.stream(argb)
                        .map(pixel -> change.applyAsInt(pixel >>> 24) << 24 | (pixel & 0xffffff))
                        .toArray());
    }

    private static Pixels of(BufferedImage image) {
        int width = image.getWidth();
        int[] argb = image.getRGB(0, 0, width, image.getHeight(), null, 0, width);
        if (image.getColorModel().getColorSpace().getType() == ColorSpace.TYPE_GRAY
                && !(image.getColorModel() instanceof IndexColorModel)) {
            // Java takes grey for linear light, and would brighten it.
            Raster raster = image.getRaster();
            int white = (1 << raster.getSampleModel().getSampleSize(0)) - 1;
            Arrays.setAll(
                    argb,
                    at -> (argb[at] & 0xff000000)
                            | (255 * raster.getSample(at % width, at / width, 0) / white * 0x010101));
        }
        return new Pixels(width, argb);
    }
}
