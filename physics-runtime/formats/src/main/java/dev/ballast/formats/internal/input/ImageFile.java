package dev.ballast.formats.internal.input;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Iterator;
import java.util.Optional;
import java.util.function.LongConsumer;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Decodes images. A few bytes can claim a huge one, so its size is asked for first. */
public final class ImageFile {
    public static final long MOST_PIXELS = 8192L * 8192;

    private ImageFile() {}

    /**
     * Returns an image, or nothing if its format is not one of Java's.
     *
     * @param admit is told the number of pixels before any is unpacked, and throws to refuse them
     */
    public static Optional<BufferedImage> decode(byte[] file, LongConsumer admit) throws IOException {
        try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(file))) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
            if (!readers.hasNext()) {
                return Optional.empty();
            }
            ImageReader reader = readers.next();
            try {
                reader.setInput(in, true, true);
                admit.accept((long) reader.getWidth(0) * reader.getHeight(0));
                return Optional.of(reader.read(0));
            } finally {
                reader.dispose();
            }
        }
    }
}
