package dev.ballast.formats.internal.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.asset.Assets;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBuffer;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HeightMapTest {
    @ParameterizedTest
    @CsvSource({
        "png, 10",
        "png, 11",
        "png, 1",
        "png, 2",
        "png, 13",
        "tiff, 11",
        "tiff, 10",
        "bmp, 1",
        "gif, 13",
        "jpg, 10",
        "jpg, 1"
    })
    void aGreyIsTheSameHeightInEveryFormat(String format, int imageType) throws IOException {
        BufferedImage image = new BufferedImage(32, 16, imageType);
        for (int at = 0; at < 32 * 16; at++) {
            if (image.getColorModel().getNumColorComponents() == 1) {
                image.getRaster()
                        .setSample(
                                at % 32,
                                at / 32,
                                0,
                                at % 32 < 16 ? 0 : ((1 << image.getSampleModel().getSampleSize(0)) - 1) * 2 / 5);
            } else {
                image.setRGB(at % 32, at / 32, at % 32 < 16 ? 0xff000000 : 0xff666666);
            }
        }

        HeightMap map = read(bytesOf(image, format));

        assertThat(map.at(0, 0)).isCloseTo(0, within(0.005));
        assertThat(map.at(1, 1)).isCloseTo(0.4, within(0.005));
        assertThat(map.at(0.5, 0.5)).isCloseTo(0.2, within(0.005));
    }

    @Test
    void aLargeImageIsThinnedFromEdgeToEdgeWithAllSixteenBits() throws IOException {
        BufferedImage image = new BufferedImage(3000, 2, BufferedImage.TYPE_USHORT_GRAY);
        IntStream.range(0, 3000).forEach(x -> image.getRaster().setSample(x, 0, 0, x));

        HeightMap map = read(bytesOf(image, "png"));

        assertThat(map.columns()).isEqualTo(HeightMap.LONGEST_SIDE);
        assertThat(map.at(1, 0) * 65535).isCloseTo(2999, within(0.01));
    }

    @Test
    void whatIsNoUsableImageIsRefusedByName() throws IOException {
        byte[] good = bytesOf(new BufferedImage(40, 40, BufferedImage.TYPE_BYTE_GRAY), "png");
        byte[] huge = good.clone();
        ByteBuffer.wrap(huge).putInt(16, 60_000).putInt(20, 60_000);

        assertThatThrownBy(() -> read(new byte[0])).hasMessageContainingAll("\"land.png\"", "not a PNG");
        assertThatThrownBy(() -> read(Arrays.copyOf(good, 45))).hasMessageContaining("it is damaged");
        byte[] photo = bytesOf(new BufferedImage(400, 400, BufferedImage.TYPE_BYTE_GRAY), "jpg");
        assertThatThrownBy(() -> read(Arrays.copyOf(photo, photo.length / 2))).hasMessageContaining("it is damaged");
        for (int type : List.of(DataBuffer.TYPE_FLOAT, DataBuffer.TYPE_SHORT, DataBuffer.TYPE_INT)) {
            ColorModel numbers = new ComponentColorModel(
                    ColorSpace.getInstance(ColorSpace.CS_GRAY), false, false, ColorModel.OPAQUE, type);
            byte[] survey = bytesOf(
                    new BufferedImage(numbers, numbers.createCompatibleWritableRaster(4, 4), false, null), "tiff");
            assertThatThrownBy(() -> read(survey)).hasMessageContaining("no black and white");
        }
        assertThatThrownBy(() -> read(huge)).hasMessageContaining("more pixels than 8193");
        assertThatThrownBy(() -> read(bytesOf(new BufferedImage(1, 9, BufferedImage.TYPE_BYTE_GRAY), "png")))
                .hasMessageContaining("2 by 2");
    }

    private static byte[] bytesOf(BufferedImage image, String format) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        assertThat(ImageIO.write(image, format, out)).isTrue();
        return out.toByteArray();
    }

    private static HeightMap read(byte[] file) throws IOException {
        return HeightMap.read("land.png", Assets.from(path -> new ByteArrayInputStream(file)));
    }
}
