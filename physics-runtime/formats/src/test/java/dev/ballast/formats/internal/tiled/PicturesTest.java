package dev.ballast.formats.internal.tiled;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.component.Visual;
import dev.ballast.formats.internal.model.Model;
import dev.ballast.formats.internal.model.Surface;
import dev.ballast.formats.internal.model.SurfaceMaterial;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class PicturesTest {
    @Test
    void eachCornerOfATileShowsItsOwnPixel() throws Exception {
        BufferedImage sheet = new BufferedImage(32, 32, BufferedImage.TYPE_INT_RGB);
        IntStream.range(0, 1024).forEach(at -> sheet.setRGB(at % 32, at / 32, at == 0 ? 0xff00ff : at));
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        ImageIO.write(sheet, "png", png);
        Blueprint plan = new Maps()
                .with("sheet.png", png.toByteArray())
                .plan(Maps.map(Maps.layer("A", 2, "1,2147483652").replace("<layer", "<layer opacity='0.5'")));

        Surface surface = Model.read(
                        plan.scene().entity("layer A").get(Visual.MESH),
                        plan.project().assets())
                .surfaces()
                .get(0);
        SurfaceMaterial material = surface.material().orElseThrow();
        BufferedImage atlas = ImageIO.read(
                new ByteArrayInputStream(material.texture().orElseThrow().image()));
        float[] positions = surface.positionsIn(List.of(new Matrix4d()));
        float[] coordinates = surface.textureCoordinates().orElseThrow();
        Set<String> shown = IntStream.range(0, surface.vertexCount())
                .mapToObj(i -> {
                    int argb = atlas.getRGB(
                            Math.round(coordinates[2 * i] * atlas.getWidth()),
                            Math.round(coordinates[2 * i + 1] * atlas.getHeight()));
                    return Maps.text(new Vector3d(positions[3 * i], positions[3 * i + 1], 0)) + " "
                            + (argb == 0 ? "clear" : (argb & 31) + "," + ((argb >> 5) & 31));
                })
                .collect(Collectors.toSet());

        assertEquals(
                Set.of(
                        "0,0 clear",
                        "1,0 15,0",
                        "1,-1 15,15",
                        "0,-1 0,15",
                        "2,0 16,16",
                        "1,0 31,16",
                        "1,-1 31,31",
                        "2,-1 16,31"),
                shown);
        assertEquals(0.5, material.color().w());
        assertTrue(material.isUnlit() && material.texture().orElseThrow().isCrisp());
    }

    @Test
    void anImageThatCannotBeHadIsOnlyNoted() throws Exception {
        String map = Maps.map(Maps.layer("A", 1, "1"));
        Maps.assertNoted(new Maps().read(map), "Missing images are not shown. (\"sheet.png\")");
        Maps.assertNoted(new Maps().with("sheet.png", "text").read(map), "unless they are PNG");
        Maps.assertNoted(new Maps().read(map.replace("sheet.png", "../sheet.png")), "outside the project");
    }
}
