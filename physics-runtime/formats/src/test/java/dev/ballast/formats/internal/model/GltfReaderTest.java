package dev.ballast.formats.internal.model;

import static dev.ballast.formats.internal.model.TestGltf.BYTE;
import static dev.ballast.formats.internal.model.TestGltf.FLOAT;
import static dev.ballast.formats.internal.model.TestGltf.PRIMITIVE;
import static dev.ballast.formats.internal.model.TestGltf.SHORT;
import static dev.ballast.formats.internal.model.TestGltf.UNSIGNED_BYTE;
import static dev.ballast.formats.internal.model.TestGltf.UNSIGNED_SHORT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.formats.internal.copy.ModelFiles;
import dev.ballast.geometry.TriangleMesh;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector4d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GltfReaderTest {
    private static final float[] TRIANGLE = {0, 0, 0, 1, 0, 0, 0, 1, 0};
    private static final byte[] PNG = {(byte) 0x89, 'P', 'N', 'G'};

    private final TestGltf gltf = new TestGltf();

    @Test
    void textAndBinaryFilesGiveTheSameWithOrWithoutAByteOrderMark() throws IOException {
        String text = new String(gltf.toGltf(), StandardCharsets.UTF_8);

        assertThat(positions(gltf.read())).containsExactly(TRIANGLE);
        assertThat(positions(gltf.read(gltf.toGlb()))).containsExactly(TRIANGLE);
        assertThat(positions(gltf.read(("\uFEFF" + text).getBytes(StandardCharsets.UTF_8))))
                .containsExactly(TRIANGLE);
    }

    @Test
    void emptyListsNullsAndWholeNumbersWithAPointAreForgiven() throws IOException {
        gltf.set("/nodes/0/children", "[]")
                .set("/nodes/0/skin", "null")
                .set("/accessors/0/count", "3.0")
                .set("/animations", "[]");

        assertThat(positions(gltf.read())).containsExactly(TRIANGLE);
    }

    @Test
    void onlyTheDefaultSceneIsShownAndItsNodesKeepTheirNames() throws IOException {
        gltf.set("/nodes/-", "{'name': 'Rock', 'mesh': 0, 'translation': [5, 0, 0]}")
                .set("/scenes", "[{'nodes': [0]}, {'nodes': [1]}]");
        assertThat(gltf.read().toMesh().bounds().max().x()).isEqualTo(1);

        Model second = gltf.set("/scene", 1).read();
        assertThat(second.toMesh().bounds().min().x()).isEqualTo(5);
        assertThat(second.nodes().get(second.surfaces().get(0).node()).name()).isEqualTo("Rock");
        assertThat(second.indexOf("Rock 2")).isPresent();
    }

    @Test
    void stripsAndFansKeepTheirWinding() throws IOException {
        gltf.attribute("POSITION", "VEC3", FLOAT, 0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0);

        assertThat(gltf.set(PRIMITIVE + "/mode", 5).read().surfaces().get(0).indices())
                .containsExactly(0, 1, 2, 1, 3, 2);
        assertThat(gltf.set(PRIMITIVE + "/mode", 6)
                        .indices(UNSIGNED_BYTE, 0, 1, 3, 2)
                        .read()
                        .surfaces()
                        .get(0)
                        .indices())
                .containsExactly(1, 3, 0, 3, 2, 0);
    }

    @Test
    void verticesThatNoTriangleUsesAreLeftOut() throws IOException {
        gltf.attribute("POSITION", "VEC3", FLOAT, 9, 9, 9, 0, 0, 0, 9, 9, 9, 1, 0, 0, 0, 1, 0)
                .indices(UNSIGNED_SHORT, 1, 3, 4);

        assertThat(positions(gltf.read())).containsExactly(TRIANGLE);
    }

    @Test
    void aSparseAccessorReplacesElementsOfItsViewOrOfZeros() throws IOException {
        gltf.set(
                "/accessors/0/sparse",
                "{'count': 1, 'indices': {'bufferView': %d, 'componentType': 5121}, 'values': {'bufferView': %d}}"
                        .formatted(gltf.view(UNSIGNED_BYTE, 2), gltf.view(FLOAT, 7, 8, 9)));

        assertThat(positions(gltf.read())).containsExactly(0, 0, 0, 1, 0, 0, 7, 8, 9);
        assertThat(positions(gltf.set("/accessors/0/bufferView", "null").read()))
                .containsExactly(0, 0, 0, 0, 0, 0, 7, 8, 9);
    }

    @Test
    void quantisedInterleavedPositionsAreScaledAndClamped() throws IOException {
        gltf.attribute("POSITION", "VEC3", SHORT, 5, 0, 0, 0, 5, 32767, 0, 0, 5, 0, -32768, 0)
                .set("/bufferViews/1/byteStride", 8)
                .set("/accessors/1/byteOffset", 2)
                .set("/accessors/1/count", 3)
                .set("/extensionsRequired", "['KHR_mesh_quantization', 'KHR_materials_unlit']");

        assertThat(positions(gltf.read())).containsExactly(0, 0, 0, 32767, 0, 0, 0, -32768, 0);
        assertThat(positions(gltf.set("/accessors/1/normalized", true).read()))
                .containsExactly(0, 0, 0, 1, 0, 0, 0, -1, 0);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'mesh': 0, 'scale': [-2, 1, 1]}",
                "{'mesh': 0, 'matrix': [-2,0,0,0, 0,1,0,0, 0,0,1,0, 0,0,0,1]}"
            })
    void aMirroredNodeStillFacesOutward(String node) throws IOException {
        TriangleMesh mesh = gltf.set("/nodes", "[" + node + "]").read().toMesh();

        assertThat(mesh.bounds().min().x()).isEqualTo(-2);
        assertThat(mesh.normal(0, new Vector3d()).z).isEqualTo(1);
    }

    @Test
    void normalsTurnAndStretchAsNormalsDoAndAreNotMoved() throws IOException {
        gltf.attribute("NORMAL", "VEC3", BYTE, 1, 1, 0, 1, 1, 0, 1, 1, 0).set("/nodes/0/translation", "[0, 0, 9]");
        assertThat(firstNormal(gltf.read()).distance(new Vector3d(1, 1, 0).normalize()))
                .isLessThan(1e-6);
        assertThat(firstNormal(gltf.set("/nodes/0/scale", "[2, 1, 1]").read())
                        .distance(new Vector3d(1, 2, 0).normalize()))
                .isLessThan(1e-6);
    }

    @Test
    void aColliderGetsOneVertexWhereTheFileHasSeveral() throws IOException {
        TriangleMesh mesh = gltf.attribute(
                        "POSITION", "VEC3", FLOAT, 0, 0, 0, 1, 0, 0, 0, 1, 0, -0.0, 1, 0, 1, 0, 0, 1, 1, 0)
                .read()
                .toMesh();

        assertThat(mesh.indices()).containsExactly(0, 1, 2, 2, 1, 3);
    }

    @Test
    void eightWeightsAreSharedOutAndASkinnedNodesOwnTransformIsIgnored() throws IOException {
        skinned()
                .attribute("WEIGHTS_0", "VEC4", FLOAT, 1, 0, 0, 0, 0, 0, 0, 0, 0.2, 0, 0, 0)
                .attribute("JOINTS_1", "VEC4", UNSIGNED_BYTE, 1, 99, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
                .attribute("WEIGHTS_1", "VEC4", FLOAT, 3, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
                .set("/nodes/0/translation", "[100, 0, 0]");

        assertThat(positions(gltf.read())).containsExactly(0, 0, 4 * 0.25f + 8 * 0.75f, 1, 0, 4, 0, 1, 4);
    }

    @Test
    void eachSkinHasItsOwnJointsAndInverseBinds() throws IOException {
        skinned()
                .set("/nodes/-", "{'mesh': 0, 'skin': 1}")
                .set(
                        "/skins/-",
                        "{'joints': [2], 'inverseBindMatrices': %d}"
                                .formatted(gltf.accessor(
                                        "MAT4",
                                        FLOAT,
                                        new Matrix4d().translate(0, 0, -1).get(new double[16]))));
        Model model = gltf.read();

        assertThat(model.surfaces())
                .extracting(surface -> surface.positionsIn(model.restPose())[2])
                .containsExactly(4f, 7f);
    }

    @ParameterizedTest
    @CsvSource({"LINEAR, 1", "STEP, 0", "CUBICSPLINE, 0.625"})
    void aClipInterpolatesAsItsSamplerSays(String interpolation, double expected) throws IOException {
        int values = interpolation.equals("CUBICSPLINE")
                ? gltf.accessor("VEC3", FLOAT, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 4, 0, 0, 0, 0, 0)
                : gltf.accessor("VEC3", FLOAT, 0, 0, 0, 4, 0, 0);
        Model model = gltf.set(
                        "/animations", """
            [{'samplers': [{'input': %d, 'output': %d, 'interpolation': '%s'}], 'channels': [
            {'sampler': 0, 'target': {'node': 0, 'path': 'translation'}}, {'sampler': 0, 'target': {'path': 'pointer'}}]}]""".formatted(gltf.accessor("SCALAR", FLOAT, 0, 2), values, interpolation))
                .read();

        assertThat(model.poseAt(model.clips().get(0), 0.5).get(0).m30()).isCloseTo(expected, within(1e-9));
    }

    @ParameterizedTest
    @CsvSource({
        "my%20rock.bin, models/my rock.bin",
        "my rock.bin, models/my rock.bin",
        "a+b 100%.bin, models/a+b 100%.bin",
        "f%C3%A4lt.bin, models/fält.bin",
        "./data\\\\rock.bin, models/data/rock.bin",
        "../data/rock.bin, data/rock.bin"
    })
    void aUriNamesAFileFromTheModelsFolder(String uri, String path) throws IOException {
        assertThat(positions(gltf.set("/buffers/0/uri", "'" + uri + "'")
                        .file(path, gltf.buffer())
                        .read()))
                .containsExactly(TRIANGLE);
    }

    @Test
    void aTextureIsPlacedByItsOwnSetOfCoordinatesAndItsTransform() throws IOException {
        textured(
                        "{'index': 0, 'extensions': {'KHR_texture_transform': {'texCoord': 1, 'offset': [0, 1], 'rotation': 1.57079632679, 'scale': [0.5, 0.5]}}}")
                .file("models/rock.png", PNG)
                .attribute("TEXCOORD_1", "VEC2", FLOAT, 0, 0, 1, 0, 0, 1);
        Surface surface = gltf.read().surfaces().get(0);
        SurfaceMaterial material = surface.material().orElseThrow();

        // The specification's own example, which shows the lower left quarter.
        assertThat(surface.textureCoordinates().orElseThrow())
                .containsExactly(new float[] {0, 1, 0, 0.5f, 0.5f, 1}, within(1e-6f));
        assertThat(material.color()).isEqualTo(new Vector4d(1, 0.5, 0, 1));
        assertThat(material.texture().orElseThrow())
                .extracting(Texture::image, Texture::across, Texture::down)
                .containsExactly(PNG, Texture.Wrap.CLAMP, Texture.Wrap.REPEAT);
    }

    @Test
    void whatIsLeftOutIsNamedAndCostsNoTriangle() throws IOException {
        Model model = textured("{'index': 0}")
                .set(PRIMITIVE + "/targets", "[{'POSITION': 0}]")
                .set("/meshes/0/weights", "[1]")
                .set("/meshes/0/primitives/-", "{'mode': 1, 'attributes': {'POSITION': 0}}")
                .read();

        assertThat(positions(model)).containsExactly(TRIANGLE);
        assertThat(model.omissions())
                .containsExactly(
                        "Morph targets are ignored, so each mesh has its base shape.",
                        "A texture is not shown: it needs the file \"models/rock.png\", which is missing.",
                        "Points and lines are left out.");
    }

    @Test
    void whatIsLeftOutOfAMeshThatNoNodeShowsIsNamedToo() throws IOException {
        Model model = textured("{'index': 0}")
                .set("/meshes/-", "{'primitives': [{'mode': 1, 'attributes': {'POSITION': 0}}]}")
                .read();

        assertThat(model.omissions()).contains("Points and lines are left out.");
    }

    @Test
    void aMovedModelKeepsItsBytesUnlessAFileBesideItGetsAnotherName() throws IOException {
        byte[] file = textured("{'index': 0}")
                .attribute("TEXCOORD_0", "VEC2", FLOAT, 0, 0, 1, 0, 0, 1)
                .toGlb();

        assertThat(ModelFiles.moved(file, "rock.glb", "models/rock.glb", (path, wanted) -> Optional.of(wanted)))
                .isSameAs(file);
        byte[] moved =
                ModelFiles.moved(file, "rock.glb", "models/rock.glb", (path, wanted) -> Optional.of("art/2 " + path));
        assertThat(gltf.file("art/2 rock.png", PNG)
                        .read(moved)
                        .surfaces()
                        .get(0)
                        .textureCoordinates())
                .isPresent();
    }

    private TestGltf textured(String slot) {
        return gltf.set(PRIMITIVE + "/material", 0)
                .set(
                        "/materials",
                        "[{'pbrMetallicRoughness': {'baseColorFactor': [1.02, 0.5, 0, 1], 'baseColorTexture': " + slot
                                + "}}]")
                .set("/textures", "[{'source': 0, 'sampler': 0}]")
                .set("/samplers", "[{'wrapS': 33071}]")
                .set("/images", "[{'uri': 'rock.png'}]");
    }

    /** Two joints, at z = 4 and z = 8, with no inverse binds. Every vertex follows the first. */
    private TestGltf skinned() {
        return gltf.set("/nodes/0/skin", 0)
                .set("/nodes/-", "{'translation': [0, 0, 4], 'children': [2]}")
                .set("/nodes/-", "{'translation': [0, 0, 4]}")
                .set("/skins", "[{'joints': [1, 2]}]")
                .attribute("JOINTS_0", "VEC4", UNSIGNED_BYTE, new double[12])
                .attribute("WEIGHTS_0", "VEC4", FLOAT, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0);
    }

    private static float[] positions(Model model) {
        return model.surfaces().get(0).positionsIn(model.restPose());
    }

    private static Vector3d firstNormal(Model model) {
        return new Vector3d(model.surfaces().get(0).normalsIn(model.restPose()).orElseThrow());
    }
}
