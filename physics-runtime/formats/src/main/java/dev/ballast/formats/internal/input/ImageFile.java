package dev.ballast.formats.internal.input;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.LongConsumer;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Decodes images. A few bytes can claim a huge one, so its size is asked for first. */
public final class ImageFile {
    public static final long MOST_PIXELS = 8193L * 8193;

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
                List<String> warnings = new ArrayList<>();
                reader.addIIOReadWarningListener((source, warning) -> warnings.add(warning));
                BufferedImage image = reader.read(0);
                // The reader of JPEG only warns, and fills the rest with grey.
                if (warnings.stream()
                        .anyMatch(warning -> warning.contains("Truncated") || warning.contains("Premature"))) {
                    throw new EOFException();
                }
                return Optional.of(image);
            } finally {
                reader.dispose();
            }
        }
    }
}
