package dev.ballast.formats.internal.tiled;

import dev.ballast.formats.internal.draft.Draft;
import dev.ballast.formats.internal.input.Flaw;
import dev.ballast.formats.internal.input.ImageFile;
import dev.ballast.formats.internal.input.Sources;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.NoSuchFileException;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/** The images that a map names. One that cannot be had is noted and no failure, as physics does not need it. */
final class Images {

    private record Source(String file, String embedded, OptionalInt clearColor) {}

    private final Draft draft;
    private final Map<Source, Optional<BufferedImage>> known = new HashMap<>();
    private long pixels;

    Images(Draft draft) {
        this.draft = draft;
    }

    static boolean isNamedBy(Fields owner) {
        return !owner.text("image").isEmpty() || owner.has("imagedata");
    }

    /** Returns the image of a tileset, a tile or a layer of the file at a path. */
    Optional<BufferedImage> of(Fields owner, String path) {
        if (!isNamedBy(owner)) {
            return Optional.empty();
        }
        OptionalInt clearColor = owner.argb("transparentcolor");
        String file;
        try {
            file = owner.has("imagedata") ? owner.owner() : Sources.resolve(path, owner.text("image"));
        } catch (Flaw outside) {
            draft.notes()
                    .add("Images outside the project and the map's folder are not shown.", nameOf(owner.text("image")));
            return Optional.empty();
        }
        return known.computeIfAbsent(new Source(file, owner.text("imagedata"), clearColor), this::load);
    }

    private Optional<BufferedImage> load(Source source) {
        try (InputStream in = source.embedded().isEmpty()
                ? draft.assets().open(source.file())
                : new ByteArrayInputStream(Base64.getMimeDecoder().decode(source.embedded()))) {
            BufferedImage image = decode(Sources.bytesOf(in));
            return Optional.of(inColor(image, source.clearColor()));
        } catch (NoSuchFileException e) {
            draft.notes().add("Missing images are not shown.", nameOf(source.file()));
        } catch (Flaw flaw) {
            draft.notes().add("Images are not shown " + flaw.getMessage(), nameOf(source.file()));
        } catch (IOException | RuntimeException e) {
            draft.notes().add("Images that are damaged or cannot be read are not shown.", nameOf(source.file()));
        }
        return Optional.empty();
    }

    private BufferedImage decode(byte[] file) throws IOException {
        return ImageFile.decode(file, size -> {
                    if (pixels + size > ImageFile.MOST_PIXELS) {
                        throw new Flaw("beyond the limit of 67 million pixels in all.");
                    }
                    pixels += size;
                })
                .orElseThrow(() -> new Flaw("unless they are PNG, JPEG, GIF, BMP or TIFF."));
    }

    private static BufferedImage inColor(BufferedImage image, OptionalInt clearColor) {
        // Java takes grey for linear light, and would brighten it.
        boolean grey = image.getColorModel().getNumColorComponents() == 1;
        long white = (1L << image.getSampleModel().getSampleSize(0)) - 1;
        int width = image.getWidth();
        BufferedImage made = new BufferedImage(width, image.getHeight(), BufferedImage.TYPE_INT_ARGB);
        int[] row = new int[width];
        for (int y = 0; y < image.getHeight(); y++) {
            image.getRGB(0, y, width, 1, row, 0, width);
            for (int x = 0; x < width; x++) {
                int argb = grey
                        ? (row[x] & 0xff000000)
                                | ((int) (255L * image.getRaster().getSample(x, y, 0) / white) * 0x010101)
                        : row[x];
                row[x] = argb == clearColor.orElse(0) ? 0 : argb;
            }
            made.setRGB(0, y, width, 1, row, 0, width);
        }
        return made;
    }

    private static String nameOf(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }
}
