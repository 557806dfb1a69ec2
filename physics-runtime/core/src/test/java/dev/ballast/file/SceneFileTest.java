package dev.ballast.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.component.Collider;
import dev.ballast.component.RigidBody;
import dev.ballast.component.Visual;
import dev.ballast.component.internal.BuiltInComponents;
import dev.ballast.project.Project;
import dev.ballast.scene.ComponentRegistry;
import dev.ballast.scene.ComponentType;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Expansion;
import dev.ballast.scene.Problem;
import dev.ballast.scene.Scene;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SceneFileTest {
    private static final ComponentRegistry REGISTRY = BuiltInComponents.REGISTRY;
    private static final String CLEAN = """
            {
              "format": "ballast-scene",
              "version": 1,
              "settings": { "gravity": [0, -9.81, 0] },
              "entities": [
                { "id": "level", "name": "Café", "components": {
                  "collider": { "shape": "mesh", "mesh": "models/tower/level.obj" }
                } },
                { "id": "door", "parent": "level", "position": [0.5, 1.1, 0], "components": {
                  "rigidBody": { "mass": 20, "canSleep": false },
                  "collider": { "size": [1, 2, 0.1] }
                } },
                { "id": "marker" }
              ]
            }
            """;

    @TempDir
    Path folder;

    @Test
    void aCleanFileIsSavedWithTheSameBytes() throws IOException {
        Scene scene = read(CLEAN);
        SceneFile.write(folder.resolve("copy.scene.json"), scene, REGISTRY);

        assertThat(scene.entity("door").get(RigidBody.MASS)).isEqualTo(20);
        assertThat(scene.parent("door")).contains("level");
        assertThat(Files.readString(folder.resolve("copy.scene.json"))).isEqualTo(CLEAN);
    }

    @ParameterizedTest
    @CsvSource({
        "UTF-8, true",
        "UTF-16LE, true",
        "UTF-16BE, true",
        "UTF-16LE, false",
        "UTF-32LE, true",
        "windows-1252, false"
    })
    void anyUsualEncodingWithWindowsLineEndingsReadsAlike(String charset, boolean marked) throws IOException {
        String text = (marked ? "\uFEFF" : "") + CLEAN.replace("\n", "\r\n");

        assertThat(read(text.getBytes(Charset.forName(charset)))).isEqualTo(read(CLEAN));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            "mass": 20,             | "mass": /* kg, see C:\\docs */ 20.0,
            "version": 1,           | "Version": "1", // "first
            "marker" }              | "marker", "parent": null, "components": {}, },
            "rigidBody"             | "RigidBody"
            "canSleep": false       | "can_sleep": "False"
            "shape": "mesh"         | SHAPE: 'Mesh'
            "entities"              | "Entities"
            "entities"              | \u00A0"entities"\u00A0
            "id": "door"            | "ID": "door"
            [0.5, 1.1, 0]           | [.5, "1.1", -0.0,]
            models/tower/level.obj  | models\\\\tower\\\\level.obj
            models/tower/level.obj  | models\\tower\\level.obj
            models/tower/level.obj  | models\\tower/level.obj
            """)
    void aFileAsPeopleTypeItReadsLikeACleanOne(String clean, String typed) throws IOException {
        assertThat(CLEAN).contains(clean);
        assertThat(read(CLEAN.replace(clean, typed))).isEqualTo(read(CLEAN));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "mass": 20                | "mass": -3
            "mass": 20                | "mass": "heavy"
            "mass": 20                | "mass": null
            "mass": 20                | "mass": 1E+999
            "canSleep": false         | "canSleep": false, "serial": 12345678901234567891
            "size": [1, 2, 0.1] }     | "size": [1] }
            { "size": [1, 2, 0.1] }   | true
            "collider": { "size"      | "acme:tag": { "a": { "b": [null, true] }, "size"
            "marker"                  | "marker", "parent": "nobody", "note": "keep"
            "marker"                  | "marker", "parent": "marker"
            "marker"                  | "marker", "components": ["collider"]
            "Café"                    | "Café", "parent": "door"
            """)
    void mistakesAndUnknownKeysAreSavedAsTheyWereTyped(String clean, String typed) throws IOException {
        String text = CLEAN.replace(clean, typed);

        assertThat(text).isNotEqualTo(CLEAN);
        assertThat(SceneFile.toText(read(text), REGISTRY)).isEqualTo(text);
    }

    @Test
    void aRealParentReplacesOneThatNamedNobody() throws IOException {
        Scene scene = read(CLEAN.replace("\"marker\"", "\"marker\", \"parent\": \"nobody\""));

        assertThat(scene.parent("marker")).isEmpty();
        assertThat(SceneFile.toText(scene.move("marker", "door", 0), REGISTRY))
                .contains("{ \"id\": \"marker\", \"parent\": \"door\" }");
    }

    @Test
    void anEntityWhoseIdIsTakenOrMissingGetsAFreshOneAndAnErrorThatOutlastsASave() throws IOException {
        Scene scene =
                read(sceneOf("{id: 'a'}, {id: 'a', name: 'Twin'}, {id: 'a~1', parent: 'a'}, {}, {id: [7]}, {id: ''}"));
        String saved = SceneFile.toText(scene, REGISTRY);

        assertThat(scene.entities())
                .extracting(Entity::id)
                .containsExactly("a", "a~1", "a~2", "entity~1", "entity~2", "entity~3");
        assertThat(saved)
                .contains("{ \"id\": \"a~2\", \"name\": \"Twin\", \"replacedId\": \"a\" }", "\"replacedId\": [7]");
        assertThat(read(saved)).isEqualTo(scene);
        Blueprint blueprint = Blueprint.of(scene, Project.defaults());
        assertThat(blueprint.problems()).hasSize(4).allMatch(Problem::isError);
        assertThat(blueprint.problemsOf("a~2")).singleElement().asString().contains("An earlier entity");
    }

    @Test
    void aParentMayComeAfterItsChildrenWhichKeepTheirOrder() throws IOException {
        Scene scene = read(sceneOf("{id: 'b', parent: 7}, {id: 7}, {id: 'a', parent: '7'}"));

        assertThat(scene.children("7")).containsExactly("b", "a");
    }

    @Test
    void settingOrResettingAValueChangesOneLine() throws IOException {
        Scene scene = read(CLEAN);
        List<UnaryOperator<Entity>> edits = List.of(
                door -> door.with(RigidBody.MASS, 1.0),
                door -> door.with(Collider.FRICTION, 0.9),
                door -> door.with(Entity.SCALE, new Vector3d(2)));

        for (UnaryOperator<Entity> edit : edits) {
            List<String> lines = SceneFile.toText(scene.update("door", edit), REGISTRY)
                    .lines()
                    .toList();
            assertThat(lines).hasSameSizeAs(CLEAN.lines().toList());
            assertThat(lines)
                    .filteredOn(line -> CLEAN.lines().noneMatch(line::equals))
                    .hasSize(1);
        }
    }

    @Test
    void defaultsAndRuntimeOnlyStateAreNeverWritten() {
        ComponentType readBack = ComponentType.of("readBack", "Read back", "").asRuntimeOnly();
        ComponentType owner =
                ComponentType.of("owner", "Owner", "").withGenerator((entity, assets) -> Scene.of(Entity.of("part")));
        ComponentRegistry registry = REGISTRY.with(readBack).with(owner).withRuntimePrefix("acme:");
        Entity plain = Entity.of("a").with(RigidBody.COMPONENT).with(owner);
        Entity running = plain.with(RigidBody.MASS, 1.0)
                .with(readBack)
                .withData("jolt:body", "handle", 4)
                .withData("acme:state", "handle", 5);
        Scene expanded = Expansion.of(Scene.of(running), registry, SceneFile.in(Project.defaults()))
                .scene();

        assertThat(expanded.contains("a/part")).isTrue();
        assertThat(SceneFile.toText(expanded, registry)).isEqualTo(SceneFile.toText(Scene.of(plain), registry));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            "mass": 20,        | "mass": 20             | 10 | a comma or a closing bracket is missing
            "mass": 20,        | "mass": 20,5,          | 10 | a number needs a decimal point
            "mass": 20,        | "mass": heavy,         | 10 | heavy is not a number
            "mass": 20,        | “mass”: 20,            | 10 | curly quotes
            "mass": 20,        | "mass": 2, "mass": 3,  | 10 | "mass" appears twice
            "mass": 20,        | "mass": 2, "Mass": 3,  | 9  | "mass" appears twice
            { "id": "marker" } | "marker"               | 13 | must be an object
            "version": 1       | "version": 2           | 3  | version 2, and this Ballast reads version 1. It needs a newer
            ballast-scene      | ballast-patch          | 2  | its format is "ballast-patch"
            `  "entities"`     | <<<<<<< HEAD           | 5  | git conflict marker
            """)
    void aRefusalNamesTheFileTheLineAndTheCause(String clean, String typed, int line, String cause) {
        assertThatThrownBy(() -> read(CLEAN.replace(clean, typed)))
                .isInstanceOf(IOException.class)
                .hasMessageContaining("test.scene.json, line " + line + ": ")
                .hasMessageContaining(cause);
    }

    @Test
    void aFileCutShortAnywhereIsRefused() {
        for (int length = 0; length < CLEAN.strip().length(); length++) {
            String start = CLEAN.substring(0, length);
            assertThatThrownBy(() -> read(start))
                    .isInstanceOf(IOException.class)
                    .hasMessageContaining(", line ");
        }
    }

    @Test
    void aNewerVersionIsNamedWhateverComesBeforeIt() {
        assertThatThrownBy(() -> read("{ \"entities\": { \"a\": 1 }, \"version\": 3 }"))
                .hasMessageContaining("version 3");
    }

    @Test
    void whatIsNoSceneAtAllSaysWhatItIs() {
        assertThatThrownBy(() -> read("{ \"asset\": {} }")).hasMessageContaining("not a Ballast scene");
        assertThatThrownBy(() -> read(new byte[] {'P', 'K', 3, 4, 0, 0})).hasMessageContaining("not a text file");
        assertThatThrownBy(() -> SceneFile.read(folder, REGISTRY)).hasMessageContaining("a folder");
        assertThatThrownBy(() -> SceneFile.read(folder.resolve("gone"), REGISTRY))
                .hasMessageContaining("no such file");
    }

    @Test
    void aHierarchyMayBeFiveHundredDeepAndNoMore() throws IOException {
        String chain = IntStream.range(1, 500)
                .mapToObj(i -> "{id: " + i + ", parent: " + (i - 1) + "},")
                .collect(Collectors.joining("", "{id: 0},", ""));

        assertThat(read(sceneOf(chain)).path("499")).hasSize(500);
        assertThatThrownBy(() -> read(sceneOf(chain + "{id: 500, parent: 499}")))
                .hasMessageContaining("limit of 500");
    }

    @Test
    void theOtherLimitsAreRefusedByName() throws IOException {
        String crowd = IntStream.rangeClosed(0, 1_000_000)
                .mapToObj(i -> "{id:'" + i + "'}")
                .collect(Collectors.joining(","));
        Path huge = folder.resolve("huge.scene.json");
        try (RandomAccessFile sparse = new RandomAccessFile(huge.toFile(), "rw")) {
            sparse.setLength((256 << 20) + 1);
        }

        assertThatThrownBy(() -> read(sceneOf(crowd))).hasMessageContaining("1,000,000 entities");
        assertThatThrownBy(() -> SceneFile.read(huge, REGISTRY)).hasMessageContaining("256 MB");
        assertThatThrownBy(() -> read(sceneOf("{id: 1, a: " + "[".repeat(100_000))))
                .hasMessageContaining("nested too deeply");
    }

    private static String sceneOf(String entities) {
        return "{format: 'ballast-scene', version: 1, entities: [" + entities + "]}";
    }

    private Scene read(String text) throws IOException {
        return read(text.getBytes(StandardCharsets.UTF_8));
    }

    private Scene read(byte[] bytes) throws IOException {
        return SceneFile.read(Files.write(folder.resolve("test.scene.json"), bytes), REGISTRY);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\"art\\level.obj\"",
                "'art\\level.obj'",
                "/* it's \" */ \"art\\level.obj\"",
                "// it's\n\u00A0'art\\level.obj'"
            })
    void aWindowsPathIsMendedWhereverItFallsInTheFile(String typed) throws IOException {
        for (int padding = 4020; padding < 4100; padding++) {
            String text =
                    " ".repeat(padding) + "{entities: [{id: 'a#\u00A0', components: {visual: {mesh: " + typed + "}}}]}";
            Scene scene = SceneFile.read(
                    new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)), "it", BuiltInComponents.REGISTRY);

            assertThat(scene.entity("a#\u00A0").get(Visual.MESH)).isEqualTo("art/level.obj");
        }
    }
}
