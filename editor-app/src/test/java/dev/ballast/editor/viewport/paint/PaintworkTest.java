package dev.ballast.editor.viewport.paint;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.asset.Assets;
import dev.ballast.formats.internal.model.Model;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PaintworkTest {
    private static final int RED = 0xffff0000;
    private static final int FAINT_BLUE = 0x400000ff;
    private static final int BLUE = 0xff0000ff;
    private static final String TEXTURED = "'pbrMetallicRoughness': {'baseColorTexture': {'index': 0}}";

    /** Three positions; texture coordinates whose U runs from -1 to 2; red, green and blue. */
    private static final byte[] BUFFER = {0, 0, 0, 1, 0, 0, 0, 1, 0, -1, 0, 2, 0, 0, 1, 1, 0, 0, 0, 1, 0, 0, 0, 1};

    @Test
    void aColourInLinearLightBecomesSrgbAndIsSeeThroughOnlyIfItBlends() throws IOException {
        String color = "'pbrMetallicRoughness': {'baseColorFactor': [1, 0.2158605, 0, 0.25]}";

        assertThat(coat("", color).argb()).hasValue(0xffff8000);
        assertThat(coat("", color + ", 'alphaMode': 'BLEND'"))
                .extracting(Coat::argb, Coat::isSeeThrough)
                .containsExactly(OptionalInt.of(0x40ff8000), true);
    }

    @ParameterizedTest
    @CsvSource({"OPAQUE, 255", "MASK, 0", "BLEND, 64"})
    void aTexturesOpacityCountsAsTheMaterialSays(String mode, int alpha) throws IOException {
        assertThat(coat("", TEXTURED + ", 'alphaMode': '" + mode + "'")
                        .image()
                        .orElseThrow()
                        .argb())
                .containsExactly(RED, alpha << 24 | 0xff);
    }

    @ParameterizedTest
    @CsvSource({"10497, RBRBRB", "33071, RRRBBB", "33648, BRRBBR"})
    void aRepeatingImageShowsEachWayOfWrapping(int wrap, String expected) throws IOException {
        Coat coat = paint("", TEXTURED, wrap, redAndBlue()).coats().get(0);
        Pixels image = coat.image().orElseThrow();
        StringBuilder seen = new StringBuilder();
        for (int step = 0; step < 6; step++) {
            double u = coat.coordinates()[0] + (step + 0.5) / 6 * (coat.coordinates()[2] - coat.coordinates()[0]);
            seen.append(
                    image.at(Math.floorMod((int) Math.floor(u * image.width()), image.width()), 0) == RED ? 'R' : 'B');
        }

        assertThat(seen).hasToString(expected);
    }

    @Test
    void aSharpenedImageHasABlockForEachPixelAsFarAsItFits() {
        Pixels image = new Pixels(2, new int[] {RED, BLUE});

        assertThat(image.sharpened(5).argb()).containsExactly(RED, RED, BLUE, BLUE, RED, RED, BLUE, BLUE);
        assertThat(image.sharpened(3)).isSameAs(image);
    }

    @Test
    void eachCornerFindsItsVertexColour() throws IOException {
        Coat coat = coat(", 'COLOR_0': 2", "");
        Pixels image = coat.image().orElseThrow();

        assertThat(Arrays.stream(coat.slots())
                        .map(slot -> image.at((int) (coat.coordinates()[2 * slot] * image.width()), (int)
                                (coat.coordinates()[2 * slot + 1] * image.height()))))
                .containsExactly(RED, 0xff00ff00, BLUE);
    }

    @Test
    void aGreyImageKeepsItsShadeAndALargeOneIsThinned() throws IOException {
        BufferedImage grey = new BufferedImage(64, 8, BufferedImage.TYPE_BYTE_GRAY);
        grey.getRaster().setSample(0, 0, 0, 0x40);

        assertThat(Pixels.decode(encoded(grey, "png"), 16))
                .extracting(Pixels::width, Pixels::height, image -> image.at(0, 0))
                .containsExactly(16, 8, 0xff404040);
        assertThat(Pixels.decode(encoded(grey, "jpeg"), 64).width()).isEqualTo(64);
    }

    @Test
    void aDamagedOrHugeImageIsNamedAndLeavesThePlainColour() throws IOException {
        Paintwork cut = paint("", TEXTURED, 10497, Arrays.copyOf(redAndBlue(), 40));
        byte[] huge = ByteBuffer.wrap(redAndBlue())
                .putInt(16, 40_000)
                .putInt(20, 40_000)
                .array();

        assertThat(cut.omissions()).containsExactly("The texture in \"a.png\" is not shown: it is damaged.");
        assertThat(cut.coats().get(0).image()).isEmpty();
        assertThat(paint("", TEXTURED, 10497, huge).omissions())
                .singleElement()
                .asString()
                .contains("larger than 8192");
    }

    private static Coat coat(String attributes, String material) throws IOException {
        return paint(attributes, material, 10497, redAndBlue()).coats().get(0);
    }

    private static Paintwork paint(String attributes, String material, int wrap, byte[] image) throws IOException {
        String json = """
            {'asset': {'version': '2.0'}, 'nodes': [{'mesh': 0}], 'materials': [{%s}],
             'meshes': [{'primitives': [{'material': 0, 'attributes': {'POSITION': 0, 'TEXCOORD_0': 1%s}}]}],
             'accessors': [{'bufferView': 0, 'componentType': 5120, 'count': 3, 'type': 'VEC3'},
               {'bufferView': 0, 'byteOffset': 9, 'componentType': 5120, 'count': 3, 'type': 'VEC2'},
               {'bufferView': 0, 'byteOffset': 15, 'componentType': 5120, 'count': 3, 'type': 'VEC3'}],
             'bufferViews': [{'buffer': 0, 'byteLength': 24}], 'buffers': [{'uri': 'a.bin', 'byteLength': 24}],
             'textures': [{'source': 0, 'sampler': 0}], 'samplers': [{'wrapS': %d}], 'images': [{'uri': 'a.png'}]}
            """.formatted(material, attributes, wrap).replace('\'', '"');
        Map<String, byte[]> files =
                Map.of("a.gltf", json.getBytes(StandardCharsets.UTF_8), "a.bin", BUFFER, "a.png", image);
        return new Paintwork(
                Model.read("a.gltf", Assets.from(path -> new ByteArrayInputStream(files.get(path)), List.of())));
    }

    private static byte[] redAndBlue() throws IOException {
        BufferedImage image = new BufferedImage(2, 1, BufferedImage.TYPE_INT_ARGB);
        image.setRGB(0, 0, 2, 1, new int[] {RED, FAINT_BLUE}, 0, 2);
        return encoded(image, "png");
    }

    private static byte[] encoded(BufferedImage image, String format) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ImageIO.write(image, format, out);
        return out.toByteArray();
    }
}
