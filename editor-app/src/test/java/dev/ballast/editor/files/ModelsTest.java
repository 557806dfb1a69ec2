package dev.ballast.editor.files;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.component.Collider;
import dev.ballast.component.Visual;
import dev.ballast.editor.play.Playback;
import dev.ballast.simulation.Frame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ModelsTest extends FilesFixture {
    /** 100 wide, 200 along Y and 300 along Z. */
    private static final String SLOPE = "v 0 0 0\nv 100 0 0\nv 0 200 300\nf 1 2 3\n";

    private static final String ANOTHER = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";

    @Test
    void aModelFromOutsideIsCopiedInWithoutReplacingAnotherOfItsName() throws IOException {
        newProject("game");
        Path taken = write("game/models/slope.obj", ANOTHER);
        Path outside = write("art/slope.obj", SLOPE);

        assertThat(addModel(outside)).isEqualTo("models/slope-2.obj");
        assertThat(addModel(outside)).isEqualTo("models/slope-2.obj");
        assertThat(addModel(taken)).isEqualTo("models/slope.obj");

        assertThat(taken).hasContent(ANOTHER);
        assertThat(folder.resolve("game/models/slope-2.obj")).hasContent(SLOPE);
        assertThat(editor.workspace().problems().getValue()).isEmpty();
    }

    @Test
    void unitsAndUpAxisGiveTheSizeThatWasShown() throws IOException {
        Path file = write("slope.obj", SLOPE);
        prompts.placement = new ModelPlacement(ModelPlacement.LengthUnit.CENTIMETRES, true, ModelPlacement.Role.LEVEL);

        open(file);

        Vector3d top = document.scene().entities().get(0).localMatrix().transformPosition(new Vector3d(100, 200, 300));
        assertThat(top.distance(1, 3, -2)).isLessThan(1e-6);
        assertThat(prompts.placement
                        .sizeOf(ModelFile.read(file, Optional.empty()))
                        .distance(1, 3, 2))
                .isLessThan(1e-6);
    }

    @Test
    void anUntitledSceneHoldsAModelUntilItIsSaved() throws IOException {
        newProject("game");
        files.newScene();
        Path outside = write("art/slope.obj", SLOPE);
        addModel(outside);
        Files.delete(outside);
        assertThat(editor.workspace().problems().getValue()).isEmpty();
        assertThat(folder.resolve("game/models")).doesNotExist();

        saveAs(folder.resolve("game/yard.scene.json"));

        assertThat(folder.resolve("game/models/slope.obj")).hasContent(SLOPE);
    }

    @Test
    void savingIntoAnotherProjectTakesTheModelsAlong() throws IOException {
        newProject("game");
        addModel(write("game/models/slope.obj", SLOPE));
        Path taken = write("sequel/models/slope.obj", ANOTHER);

        saveAs(folder.resolve("sequel/yard.scene.json"));
        assertThat(document.isModified()).isFalse();
        open(folder.resolve("sequel/yard.scene.json"));

        assertThat(folder.resolve("sequel")
                        .resolve(document.scene().entities().get(0).get(Collider.MESH)))
                .hasContent(SLOPE);
        assertThat(taken).hasContent(ANOTHER);
    }

    @Test
    void aModelThatUndoBringsBackAfterSaveAsFollowsAtTheNextSave() throws IOException {
        newProject("game");
        addModel(write("game/art/slope.obj", SLOPE));
        document.undo();
        saveAs(Files.createDirectory(folder.resolve("sequel")).resolve("yard.scene.json"));

        document.redo();
        save();

        assertThat(folder.resolve("sequel/art/slope.obj")).hasContent(SLOPE);
    }

    @Test
    void aGltfBringsItsBufferAndImagesAlongAndNamesThoseThatHadToBeRenamed() throws IOException {
        newProject("game");
        Path taken = write("game/models/slope.bin", "another model's");

        assertThat(addModel(writeGltf("art"))).isEqualTo("models/slope.gltf");
        assertThat(taken).hasContent("another model's");
        assertThat(folder.resolve("game/models/slope.gltf")).content().contains("slope-2.bin", "maps/old%20stone.png");
        assertThat(folder.resolve("game/models/maps/old stone.png")).hasContent("stone");
        assertThat(document.scene().entities().get(0).get(Visual.MESH)).isEqualTo("models/slope.gltf");
        assertThat(editor.workspace().problems().getValue()).isEmpty();
    }

    @Test
    void aGltfOfAnUntitledSceneGoesWholeWithEachSaveAs() throws IOException {
        Path original = writeGltf("art");
        addModel(original);
        Files.delete(original.resolveSibling("slope.bin"));

        for (String project : List.of("game", "sequel")) {
            saveAs(Files.createDirectory(folder.resolve(project)).resolve("yard.scene.json"));
            assertThat(folder.resolve(project + "/models/slope.gltf")).hasSameBinaryContentAs(original);
            assertThat(folder.resolve(project + "/models/slope.bin")).hasSize(9);
            assertThat(folder.resolve(project + "/models/maps/old stone.png")).hasContent("stone");
        }
    }

    @Test
    void aGltfIsReadAgainWhenOnlyItsBufferHasChanged() throws IOException {
        newProject("game");
        Path model = writeGltf("game");
        addModel(model);
        Files.write(model.resolveSibling("slope.bin"), new byte[] {0, 0, 0, 7, 0, 0, 0, 1, 1, 0});
        files.assets().reloadChanged();
        editor.settle();

        assertThat(document.project().assets().mesh("slope.gltf").bounds().max().x())
                .isEqualTo(7);
    }

    private Path writeGltf(String place) throws IOException {
        write(place + "/maps/old stone.png", "stone");
        Files.write(folder.resolve(place + "/slope.bin"), new byte[] {0, 0, 0, 1, 0, 0, 0, 1, 1});
        return write(place + "/slope.gltf", """
    {"asset": {"version": "2.0"}, "nodes": [{"mesh": 0}], "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
     "accessors": [{"bufferView": 0, "componentType": 5121, "count": 3, "type": "VEC3"}],
     "bufferViews": [{"buffer": 0, "byteLength": 9}], "buffers": [{"uri": "slope.bin", "byteLength": 9}],
     "images": [{"uri": "maps/old%20stone.png"}]}""");
    }

    @Test
    void aFormatThatIsNotReadGetsAdvice() throws IOException {
        files.addModel(write("hero.fbx", "Kaydara FBX Binary"));
        editor.settle();

        assertThat(prompts.failures).singleElement().asString().contains("hero.fbx", "export it as", "OBJ");
        assertThat(document.scene().size()).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"add", "play", "focus"})
    void aModelThatWasExportedAgainIsReadAgain(String occasion) throws IOException {
        newProject("game");
        Path model = write("game/slope.obj", SLOPE);
        addModel(model);
        Files.writeString(model, ANOTHER);
        Playback playback = editor.workspace().playback();

        switch (occasion) {
            case "add" -> addModel(model);
            case "play" -> playback.pause();
            default -> files.assets().reloadChanged();
        }
        editor.settle();
        editor.await(() -> playback.status() != Playback.Status.STARTING);
        Blueprint shown = playback.frameProperty()
                .get()
                .map(Frame::blueprint)
                .orElse(editor.workspace().blueprint().getValue());
        playback.stop();

        assertThat(shown.bodies())
                .isNotEmpty()
                .allSatisfy(body -> assertThat(
                                body.colliders().get(0).shape().bounds().size().x())
                        .isEqualTo(1));
        assertThat(console()).containsOnlyOnce("Changed on disk: slope.obj.");
    }

    @ParameterizedTest
    @CsvSource({"true, Play began", "false, Another scene was opened"})
    void aModelIsNotAddedToASceneThatTookThePlaceOfItsOwn(boolean play, String reason) throws IOException {
        newProject("game");
        files.addModel(write("art/slope.obj", SLOPE));
        editor.await(() -> prompts.placements == 1);

        if (play) {
            document.beginPlay();
        } else {
            files.newScene();
        }
        editor.settle();

        assertThat(document.scene().size()).isZero();
        assertThat(prompts.failures).singleElement().asString().contains(reason);
    }

    @Test
    void afterSaveAsOnlyTheModelsThatUndoMayNeedComeFromEarlierProjects() throws IOException {
        newProject("game");
        write("game/unused.obj", SLOPE);
        addModel(write("game/kept.obj", SLOPE));
        addModel(write("game/undone.obj", SLOPE));
        document.undo();

        for (String project : List.of("second", "third")) {
            saveAs(Files.createDirectory(folder.resolve(project)).resolve("yard.scene.json"));
        }
        Files.delete(folder.resolve("third/kept.obj"));

        assertThat(List.of("unused.obj", "kept.obj", "undone.obj"))
                .filteredOn(document.project().assets()::contains)
                .containsExactly("undone.obj");
    }

    private String addModel(Path file) {
        files.addModel(file);
        editor.settle();
        assertThat(prompts.failures).isEmpty();
        return document.scene()
                .entity(document.selection().primary().orElseThrow())
                .get(Collider.MESH);
    }
}
