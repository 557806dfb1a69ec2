package dev.ballast.formats.internal.model;

import static dev.ballast.formats.internal.model.TestGltf.FLOAT;
import static dev.ballast.formats.internal.model.TestGltf.PRIMITIVE;
import static dev.ballast.formats.internal.model.TestGltf.UNSIGNED_BYTE;
import static dev.ballast.formats.internal.model.TestGltf.UNSIGNED_INT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.ballast.formats.internal.gltf.Container;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BrokenGltfTest {
    private final TestGltf gltf = new TestGltf();

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        /asset/version | '1.0' | it is glTF 1.0. Export it as glTF 2.0.
        /asset | null | it is not a glTF file
        /extensionsRequired | ['KHR_draco_mesh_compression'] | compressed with Draco (KHR_draco_mesh_compression)
        /extensionsRequired | ['EXT_meshopt_compression'] | compressed with meshopt
        /extensionsRequired | ['ACME_warp'] | requires the extension ACME_warp
        /nodes/0/children | [0] | its nodes form a loop, at or above the node "Rock".
        /nodes | [{'children': [1]}, {'children': [2]}, {'children': [1]}] | node 1 has two parents, or is in a loop
        /nodes/0/children | [7] | the node "Rock" names node 7, which the file does not have.
        /nodes/0/mesh | 3 | names mesh 3
        /scenes | [{'nodes': [4]}] | the scene names node 4
        /nodes/0/translation | [1, 2] | does not allow, at nodes[0].translation.
        /nodes/0/translation | [1e99, 0, 0] | not finite
        /nodes/0/rotation | [0, 0, 0, 0] | rotation of length zero
        /nodes | [{'children': [1], 'scale': [1e30, 1, 1]}, {'mesh': 0, 'scale': [1e30, 1, 1]}] | beyond all measure
        /accessors/0/count | -3 | does not allow, at accessors[0].count.
        /accessors/0/count | 'many' | does not allow, at accessors[0].count.
        /accessors/0/count | 2000000000 | accessor 0 (the positions of the mesh "Rock") runs past the end of its buffer view.
        /accessors/0/count | 2 | 2 corners, which make no whole number of triangles
        /accessors | [{'type': 'VEC3', 'componentType': 5126, 'count': 2000000000}] | more than the limit of 150,000,000 numbers
        /accessors/0/type | 'VEC2' | cannot be of the type VEC2
        /bufferViews/0/byteOffset | 2147483647 | buffer view 0 runs past the end of its buffer.
        /bufferViews/0/byteStride | 4 | which lie only 4 apart
        /buffers/0/uri | 'rock.bin' | it needs the file "models/rock.bin", which is missing.
        /buffers/0/uri | 'data:;base64,AAAA' | buffer 0 is cut short: it has 3 of its 36 bytes.
        /buffers/0/uri | 'data:;base64,A?!' | not sound base64
        /buffers/0/uri | '../../rock.bin' | lies outside the project
        /buffers/0/uri | '%2E%2E/%2e%2e/rock.bin' | lies outside the project
        /buffers/0/uri | 'https://example.invalid/rock.bin' | only files beside it are read
        /buffers/0/uri | '//example.invalid/rock.bin' | only files beside it are read
        /buffers/0/uri | 'C:/art/rock.bin' | only files beside it are read
        """)
    void aMistakeInTheJsonIsNamed(String pointer, String value, String cause) {
        assertRefused(gltf.set(pointer, value), cause);
    }

    @Test
    void aMistakeInTheNumbersIsNamed() {
        assertRefused(
                new TestGltf().attribute("POSITION", "VEC3", FLOAT, 0, 0, 0, 1, 0, 0, 0, Double.NaN, 0), "holds NaN");
        assertRefused(new TestGltf().indices(UNSIGNED_BYTE, 0, 1, 3), "names vertex 3, and has only 3.");
        assertRefused(new TestGltf().indices(UNSIGNED_INT, 0, 1, 0xffffffffL), "and has only 3.");
        assertRefused(new TestGltf().attribute("NORMAL", "VEC3", FLOAT, 0, 0, 1), "has 3 positions, but 1 of NORMAL.");
        assertRefused(
                rigged().attribute("JOINTS_0", "VEC4", UNSIGNED_BYTE, 5, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
                "follows joint 5, and its skin has only 1.");
        TestGltf backward = rigged();
        assertRefused(
                backward.set("/animations/0/samplers/0/input", backward.accessor("SCALAR", FLOAT, 0, 2, 1)),
                "the times of the clip \"Nod\" run backward");
    }

    @Test
    void aSmallFileCannotSwellPastTheLimits() {
        assertRefused(
                new TestGltf()
                        .set(
                                "/nodes",
                                IntStream.range(1, 600)
                                        .mapToObj(child -> "{'children': [" + child + "]}")
                                        .collect(Collectors.joining(",", "[", ",{}]"))),
                "deeper than the limit of 500");
        assertRefused(
                gltf.set("/accessors", "[{'type': 'VEC3', 'componentType': 5126, 'count': 30000}]")
                        .set("/nodes", Collections.nCopies(501, "{'mesh': 0}")),
                "limit of 5,000,000 triangles");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        '' | it is empty.
        v 1 2 3 | it is not a glTF file.
        version https://git-lfs.github.com/spec/v1 | Git LFS
        {"asset": {"version": "2.0"} | it is cut short
        {"asset": 1, "asset": 2} | broken on line 1: Duplicate field
        {"asset": 1} {} | more text follows
        """)
    void whatIsNoGltfIsCalledByItsName(String text, String cause) {
        assertThatThrownBy(() -> gltf.read(text.getBytes(StandardCharsets.UTF_8)))
                .isInstanceOf(IOException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void aBinaryFileThatIsCutAnywhereSaysSo() throws IOException {
        byte[] whole = gltf.toGlb();
        for (int length = 4; length < whole.length; length++) {
            byte[] cut = Arrays.copyOf(whole, length);
            assertThatThrownBy(() -> gltf.read(cut))
                    .isInstanceOf(IOException.class)
                    .hasMessageStartingWith("it is cut short");
        }
    }

    @Test
    void anyValueAnywhereGivesAUsableModelOrAPlainSentence() throws IOException {
        TestGltf rigged = rigged();
        Container whole = Container.of(rigged.toGlb());
        ObjectMapper json = new ObjectMapper();
        List<String> values = List.of("null", "-1", "2", "\"x\"", "[1]", "{}");
        int turn = 0;
        for (JsonNode owner : objectsIn(whole.json()).toList()) {
            for (Map.Entry<String, JsonNode> field : owner.properties()) {
                JsonNode sound = field.getValue();
                for (String value : List.of("null", values.get(1 + turn++ % 5))) {
                    field.setValue(json.readTree(value));
                    try {
                        Model model = rigged.read(whole.toBytes());
                        model.clips()
                                .forEach(clip ->
                                        assertThat(model.poseAt(clip, 0.5)).allMatch(Matrix4d::isFinite));
                    } catch (IOException refusal) {
                        assertThat(refusal.getMessage())
                                .as("%s = %s", field.getKey(), value)
                                .endsWith(".")
                                .doesNotContain("java", "Exception");
                    }
                }
                field.setValue(sound);
            }
        }
    }

    private static Stream<JsonNode> objectsIn(JsonNode node) {
        return Stream.concat(
                Stream.of(node).filter(JsonNode::isObject), node.valueStream().flatMap(BrokenGltfTest::objectsIn));
    }

    private static TestGltf rigged() {
        TestGltf gltf = new TestGltf();
        return gltf.set("/nodes/0/skin", 0)
                .set("/nodes/-", "{'name': 'Neck', 'rotation': [0, 0, 0, 1]}")
                .set("/scenes", "[{'nodes': [0, 1]}]")
                .set("/scene", 0)
                .set(
                        "/skins",
                        "[{'joints': [1], 'inverseBindMatrices': %d}]"
                                .formatted(gltf.accessor("MAT4", FLOAT, new Matrix4d().get(new double[16]))))
                .attribute("JOINTS_0", "VEC4", UNSIGNED_BYTE, new double[12])
                .attribute("WEIGHTS_0", "VEC4", FLOAT, new double[12])
                .indices(UNSIGNED_BYTE, 0, 1, 2)
                .set(PRIMITIVE + "/mode", 4)
                .set(PRIMITIVE + "/material", 0)
                .set("/materials", "[{'pbrMetallicRoughness': {'baseColorTexture': {'index': 0}}}]")
                .set("/textures", "[{'source': 0}]")
                .set("/images", "[{'bufferView': 0}]")
                .set(
                        "/animations",
                        "[{'name': 'Nod', 'samplers': [{'input': %d, 'output': 0, 'interpolation': 'STEP'}], 'channels': [{'sampler': 0, 'target': {'node': 1, 'path': 'scale'}}]}]"
                                .formatted(gltf.accessor("SCALAR", FLOAT, 0, 1, 2)));
    }

    private static void assertRefused(TestGltf broken, String cause) {
        assertThatThrownBy(broken::read).isInstanceOf(IOException.class).hasMessageContaining(cause);
    }
}
