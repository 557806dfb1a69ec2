package dev.ballast.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ConvertCommandTest {
    private static final String TRIANGLE = "v 0 0 0\nv 0 0 1\nv 1 0 0\nf 1 2 3\n";
    private static final String LEVEL = "{id: 'level', components: {collider: {shape: 'mesh', mesh: 'art/level.obj'}}}";

    @TempDir
    Path folder;

    @Test
    void aSceneTakesItsModelsAlongIntoAnotherProject() throws IOException {
        write("from/art/level.obj", TRIANGLE);
        write("to/project.toml", "");
        Path output = folder.resolve("to/levels/a.scene.json");

        Run run = Run.of("convert", Run.scene(folder.resolve("from/a.scene.json"), LEVEL), output);

        assertThat(run.status()).isZero();
        assertThat(folder.resolve("to/art/level.obj")).hasContent(TRIANGLE);
        assertThat(output).content().contains("\"mesh\": \"art/level.obj\"");
    }

    @Test
    void anotherModelOfTheSameNameIsNotOverwrittenHoweverOftenItRuns() throws IOException {
        write("from/art/level.obj", TRIANGLE);
        Path theirs = write("to/art/level.obj", "theirs");
        Path input = Run.scene(folder.resolve("from/a.scene.json"), LEVEL);
        Path output = folder.resolve("to/a.scene.json");

        Run.of("convert", input, output);
        Run again = Run.of("convert", input, output);

        assertThat(again.status()).isZero();
        assertThat(theirs).hasContent("theirs");
        assertThat(theirs.getParent().toFile().list()).containsExactlyInAnyOrder("level.obj", "level-2.obj");
        assertThat(output).content().contains("art/level-2.obj");
    }

    @ParameterizedTest
    @CsvSource({"art/Yard.OBJ, art/Yard.OBJ", "../Yard.obj, models/Yard.obj"})
    void aModelBecomesAMeshColliderAndIsCopiedOnlyFromOutside(String place, String assetPath) throws IOException {
        write("project/project.toml", "");
        Path output = folder.resolve("project/yard.scene.json");

        Run run = Run.of("convert", write("project/" + place, TRIANGLE), output);

        assertThat(run.status()).isZero();
        assertThat(output)
                .content()
                .contains("\"id\": \"Yard\"", "{ \"shape\": \"mesh\", \"mesh\": \"" + assetPath + "\" }");
        assertThat(folder.resolve("project").resolve(assetPath)).hasContent(TRIANGLE);
    }

    @Test
    void aSceneWithAMissingModelIsStillWrittenWhole() throws IOException {
        Path output = folder.resolve("to/a.scene.json");

        Run run = Run.of("convert", Run.scene(folder.resolve("from/a.scene.json"), LEVEL), output);

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).contains("art/level.obj", "missing");
        assertThat(output).content().contains("art/level.obj");
    }

    @Test
    void otherSettingsAtTheDestinationAreMentioned() throws IOException {
        write("moon/project.toml", "[physics]\ngravity = [0, -1.62, 0]");

        Run run = Run.of(
                "convert", Run.scene(folder.resolve("moon/a.scene.json"), ""), folder.resolve("earth/a.scene.json"));

        assertThat(run.err()).contains("other settings: gravity.");
    }

    @ParameterizedTest
    @CsvSource({
        "a.obj, b.obj, must end in .scene.json",
        "a.obj, b.glb, line 1: a vertex needs three numbers",
        "a.gltf, b.scene.json, it is not a glTF file",
        "a.rube, b.scene.json, it is not JSON",
        "a.fbx, b.scene.json, export it as GLB",
        "a.obj, b.scene.json, line 1: a vertex needs three numbers",
        "a.scene.json, b.scene.json, line 1"
    })
    void aRefusalWritesNothing(String input, String output, String cause) throws IOException {
        Run.of("convert", write(input, "v 1"), folder.resolve("new/" + output)).assertRefused(cause);

        assertThat(folder.resolve("new")).doesNotExist();
    }

    @Test
    void replacingASceneAndDroppingCommentsAreMentioned() throws IOException {
        Path output = folder.resolve("b.scene.json");
        Path plain = Run.scene(folder.resolve("plain.scene.json"), "{id: 'a', name: \"#1 // it's /* no comment\"}");
        Path commented = Run.scene(folder.resolve("a.scene.json"), "/* none yet */");

        assertThat(Run.of("convert", plain, output).err()).isEmpty();
        assertThat(Run.of("convert", commented, output).err()).contains("was replaced", "comments");
        assertThat(Run.of("convert", commented, commented).err())
                .contains("comments")
                .hasLineCount(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"check", "simulate"})
    void aCommandThatWantsASceneSendsAModelHere(String command) throws IOException {
        Run.of(command, write("Yard.OBJ", TRIANGLE)).assertRefused("ballast convert");
    }

    private Path write(String path, String text) throws IOException {
        Files.createDirectories(folder.resolve(path).getParent());
        return Files.writeString(folder.resolve(path), text);
    }

    @Test
    void aSceneGoesOutAsGlbAndComesBackKeepingLaterEdits() throws IOException {
        Path scene = Run.scene(
                folder.resolve("a.scene.json"),
                "{\"id\": \"crate\", \"components\": {\"rigidBody\": {\"mass\": 5, \"linearDamping\": 1}, \"collider\": {}}}");
        Path model = folder.resolve("out/a.glb");
        Path back = folder.resolve("game/back.scene.json");
        assertThat(Run.of("convert", scene, model, "--preset", "Godot").out())
                .contains("Exported a.glb. It has 1 body, 1 collider and 0 joints.")
                .containsIgnoringCase("damping");
        assertThat(Files.readString(model, StandardCharsets.ISO_8859_1))
                .contains("OMI_physics_body")
                .doesNotContain("KHR_physics");
        assertThat(Run.of("convert", model, back).out()).contains("Imported a.glb");

        Files.writeString(back, Files.readString(back).replace("\"mass\": 5", "\"mass\": 5, \"ccd\": true"));
        Files.writeString(scene, Files.readString(scene).replace("\"mass\": 5", "\"mass\": 8"));
        Run.of("convert", scene, model, "--preset", "godot");
        assertThat(Run.of("convert", model, back).out()).contains("Updated from a.glb");
        assertThat(back).content().contains("\"mass\": 8", "\"ccd\": true", "models/a-2.glb#");
        assertThat(Run.of("check", back).status()).isZero();
    }

    @Test
    void aFlatSceneGoesOutAsRubeAndItsJsonIsToldFromAScene() throws IOException {
        Path scene = Run.scene(
                folder.resolve("a.scene.json"),
                "{\"id\": \"ball\", \"components\": {\"space2d\": {}, \"rigidBody\": {}, \"collider\": {\"shape\": \"sphere\"}}}");
        assertThat(Run.of("convert", scene, folder.resolve("a.json")).out()).contains("Exported a.json. It has 1 body");
        assertThat(Run.of("convert", folder.resolve("a.json"), folder.resolve("b.scene.json"))
                        .out())
                .contains("Imported a.json. It has 1 body");
        Run.of("simulate", folder.resolve("a.json")).assertRefused("another tool's file");
        Run.of("simulate", Files.copy(folder.resolve("a.json"), folder.resolve("a.rube")))
                .assertRefused("another tool's file");
        Run.of("convert", scene, folder.resolve("a.glb")).assertRefused("3D");
        Run.of("convert", scene, folder.resolve("a.glb"), "--preset", "unity").assertRefused("Choose khr or godot");
        Run.of("convert", scene, folder.resolve("c.json"), "--pixels-per-metre", "32")
                .assertRefused("only for Tiled maps");
    }

    @Test
    void anExportNeverReplacesAModelThatTheSceneUses() throws IOException {
        Path model = folder.resolve("level.glb");
        Run.of(
                "convert",
                Run.scene(folder.resolve("a.scene.json"), "{\"id\": \"floor\", \"components\": {\"collider\": {}}}"),
                model);
        Run.of("convert", model, folder.resolve("b.scene.json"));
        byte[] before = Files.readAllBytes(model);
        Run.of("convert", folder.resolve("b.scene.json"), model).assertRefused("The scene uses \"level.glb\"");
        Run.of("convert", model, model).assertRefused("its own input");
        assertThat(model).hasBinaryContent(before);
    }
}
