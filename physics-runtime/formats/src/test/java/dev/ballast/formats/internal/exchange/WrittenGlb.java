package dev.ballast.formats.internal.exchange;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ballast.asset.Assets;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.file.SceneFile;
import dev.ballast.formats.internal.gltf.Container;
import dev.ballast.formats.internal.model.Model;
import dev.ballast.project.Project;
import dev.ballast.scene.Scene;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** An export, opened for a test to look into. */
final class WrittenGlb {
    final Export export;
    final JsonNode json;

    /** Exports entities that are given as in a scene file, but with single quotes, and with their components among their keys. */
    WrittenGlb(GltfPreset preset, Project project, String... entities) throws IOException {
        JsonNode file = parse("{'format':'ballast-scene','version':1,'entities':[" + String.join(",", entities) + "]}");
        for (JsonNode each : file.path("entities")) {
            ObjectNode entity = (ObjectNode) each;
            ObjectNode components = entity.deepCopy().removeIf(value -> !value.isObject());
            entity.removeIf(JsonNode::isObject).set("components", components);
        }
        String text = file.toString();
        Scene scene = SceneFile.read(
                new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)), "the test", project.components());
        export = Export.glb(Blueprint.of(scene, project), preset);
        json = Container.of(export.bytes()).json();
    }

    static WrittenGlb of(GltfPreset preset, String... entities) throws IOException {
        return new WrittenGlb(preset, Project.defaults(), entities);
    }

    static JsonNode parse(String text) throws IOException {
        return new ObjectMapper().readTree(text.replace('\'', '"'));
    }

    /** Compares JSON, with numbers to six digits. */
    static void assertJson(JsonNode actual, String expected) throws IOException {
        assertThat(parse(expected)
                        .equals(
                                (a, b) -> a.equals(b)
                                                || (a.isNumber()
                                                        && b.isNumber()
                                                        && Math.abs(a.asDouble() - b.asDouble())
                                                                < 1e-5 * Math.max(1, Math.abs(a.asDouble())))
                                        ? 0
                                        : 1,
                                actual))
                .withFailMessage("Expected %s, but it is %s", expected, actual)
                .isTrue();
    }

    JsonNode node(String name) {
        return json.path("nodes")
                .valueStream()
                .filter(node -> node.path("name").asText().equals(name))
                .findFirst()
                .orElseThrow();
    }

    List<String> childrenOf(String name) {
        return namesOf(node(name).path("children"));
    }

    List<String> roots() {
        return namesOf(json.at("/scenes/0/nodes"));
    }

    /** Returns the item of an extension's list, such as "KHR_implicit_shapes/shapes", that an index names. */
    JsonNode item(String list, JsonNode index) {
        return json.at("/extensions/" + list).path(index.asInt(-1));
    }

    Model model() throws IOException {
        return Model.read("out.glb", Assets.from(path -> new ByteArrayInputStream(export.bytes())));
    }

    private List<String> namesOf(JsonNode indices) {
        return indices.valueStream()
                .map(index ->
                        json.path("nodes").path(index.asInt()).path("name").asText())
                .toList();
    }
}
