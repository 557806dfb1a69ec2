package dev.ballast.formats.internal.model;

import dev.ballast.asset.Assets;
import dev.ballast.formats.internal.input.Flaw;
import dev.ballast.formats.internal.input.ImageFile;
import dev.ballast.formats.internal.input.Sources;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.DataBuffer;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.NoSuchFileException;
import java.util.List;

/** The brightness of an image, from 0 for black to 1 for white, with all the bits that its file has. It is immutable. */
public final class HeightMap {
    /** The endings of the files that can be read. */
    public static final List<String> EXTENSIONS = List.of("png", "jpg", "jpeg", "tif", "tiff", "bmp", "gif");

    /** A larger image is thinned to this many points along a side. */
    public static final int LONGEST_SIDE = 1025;

    private static final String REMEDY = " Export it as a 16-bit grey PNG.";

    private final int columns;
    private final int rows;
    private final float[] heights;

    private HeightMap(BufferedImage image) {
        columns = Math.min(LONGEST_SIDE, image.getWidth());
        rows = Math.min(LONGEST_SIDE, image.getHeight());
        heights = new float[columns * rows];
        for (int at = 0; at < heights.length; at++) {
            heights[at] = brightness(
                    image,
                    pixel(at % columns, columns, image.getWidth()),
                    pixel(at / columns, rows, image.getHeight()));
        }
    }

    /**
     * Returns the image at an asset path, reading the file the first time.
     *
     * @throws IOException with a whole sentence for the user, which names the path
     */
    public static HeightMap read(String path, Assets assets) throws IOException {
        try {
            return assets.decode(path, HeightMap.class, HeightMap::decode);
        } catch (NoSuchFileException e) {
            throw new IOException(
                    "The image \"" + path + "\" is missing. Its path counts from the project's folder.", e);
        } catch (IOException e) {
            throw new IOException("The image \"" + path + "\" cannot be read: " + e.getMessage(), e);
        }
    }

    public int columns() {
        return columns;
    }

    public int rows() {
        return rows;
    }

    /** Returns the height at shares, from 0 to 1, of the way from the left and from the top. It is blended between pixels. */
    public double at(double across, double down) {
        double x = across * (columns - 1);
        double y = down * (rows - 1);
        int left = Math.min(columns - 2, (int) x);
        int top = Math.min(rows - 2, (int) y);
        int at = top * columns + left;
        return org.joml.Math.biLerp(
                heights[at], heights[at + 1], heights[at + columns], heights[at + columns + 1], x - left, y - top);
    }

    private static HeightMap decode(InputStream in) throws IOException {
        try {
            BufferedImage image = ImageFile.decode(Sources.bytesOf(in), pixels -> {
                        if (pixels > ImageFile.MOST_PIXELS) {
                            throw new Flaw("it has more pixels than 8193 by 8193.");
                        }
                    })
                    .orElseThrow(() -> new Flaw("it is not a PNG, JPEG, TIFF, BMP or GIF." + REMEDY));
            if (image.getWidth() < 2 || image.getHeight() < 2) {
                throw new Flaw("it needs at least 2 by 2 pixels.");
            }
            ColorModel colours = image.getColorModel();
            if (colours.getNumColorComponents() > 3
                    || colours.getComponentSize(0) > 16
                    || colours.getTransferType() == DataBuffer.TYPE_SHORT) {
                throw new Flaw(
                        "its numbers are CMYK, signed, or of more than 16 bits, and have no black and white to go by."
                                + REMEDY);
            }
            return new HeightMap(image);
        } catch (Flaw flaw) {
            throw new IOException(flaw.getMessage(), flaw);
        } catch (javax.imageio.IIOException | EOFException | RuntimeException e) {
            throw new IOException("it is damaged, or packed in a way that Java does not read." + REMEDY, e);
        } catch (OutOfMemoryError e) {
            throw new IOException("it needs more memory than Java has been given.", e);
        }
    }

    private static int pixel(int point, int points, int pixels) {
        return (int) Math.round(point * (pixels - 1.0) / (points - 1));
    }

    /** It takes the file's own numbers, as a conversion of colour would bend the heights. */
    private static float brightness(BufferedImage image, int x, int y) {
        ColorModel model = image.getColorModel();
        float[] parts = model.getNormalizedComponents(image.getRaster().getDataElements(x, y, null), null, 0);
        float sum = 0;
        for (int part = 0; part < model.getNumColorComponents(); part++) {
            sum += parts[part];
        }
        return sum / model.getNumColorComponents();
    }
}
