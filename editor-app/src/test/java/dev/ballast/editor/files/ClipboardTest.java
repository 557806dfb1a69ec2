package dev.ballast.editor.files;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.component.Collider;
import dev.ballast.component.Joint;
import dev.ballast.component.RigidBody;
import dev.ballast.component.Space2d;
import dev.ballast.editor.document.Selection;
import dev.ballast.editor.edit.EditActions;
import dev.ballast.file.SceneFile;
import dev.ballast.geometry.Rotations;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.io.IOException;
import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClipboardTest extends FilesFixture {
    private static final String TRIANGLE = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";
    private static final Scene SHED = Scene.of(Entity.of("shed")
                    .with(Entity.POSITION, new Vector3d(4, 0, 1))
                    .with(Entity.ROTATION, Rotations.fromAngles(0, 1, 0))
                    .with(Entity.SCALE, new Vector3d(-2, 2, 2)))
            .add(Entity.of("post").with(Collider.COMPONENT), "shed")
            .add(
                    Entity.of("door")
                            .with(RigidBody.COMPONENT)
                            .with(Collider.COMPONENT)
                            .with(Entity.POSITION, new Vector3d(1, 2, 3)),
                    "shed")
            .add(Entity.of("hinge").with(Joint.BODY1, "post").with(Joint.BODY2, "door"), "shed");

    private String text = "";

    @BeforeEach
    void declare() {
        prompts.answer = ScriptedPrompts.Answer.NO;
        EditActions.declare(
                editor.workspace().actions(),
                document,
                ClipboardActions.of(editor.workspace(), files, new TextClipboard() {
                    @Override
                    public String text() {
                        return text;
                    }

                    @Override
                    public void setText(String copied) {
                        text = copied;
                    }
                }));
        document.edit("Build", scene -> SHED);
    }

    @Test
    void aCopyLandsBesideItsOriginalWithAHingeOfItsOwn() {
        run("copy", "door");
        List<String> pasted = run("paste", "door");

        assertThat(pasted).extracting(id -> entity(id).displayName()).containsExactly("door 2", "hinge 2");
        assertThat(document.scene().parent(pasted.get(0))).contains("shed");
        assertThat(document.scene().worldMatrix(pasted.get(0)).equals(SHED.worldMatrix("door"), 1e-9))
                .isTrue();
        assertThat(entity(pasted.get(1)).get(Joint.BODY2)).isEqualTo(pasted.get(0));
        assertThat(entity(pasted.get(1)).get(Joint.BODY1)).isEqualTo("post");
    }

    @Test
    void inAnotherSceneThePoseIsKeptAndAJointThatLostItsPostHangsFromTheWorld() {
        run("copy", "door");
        files.newScene();
        run("paste");

        assertThat(document.scene().worldMatrix("door").equals(SHED.worldMatrix("door"), 1e-9))
                .isTrue();
        assertThat(editor.workspace().blueprint().getValue().joint("hinge")).isPresent();
        assertThat(console()).contains("Tied to the fixed world");
    }

    @Test
    void whatWasCutIsFoundAgainByTheJointsThatNamedIt() {
        run("cut", "post");
        assertThat(editor.workspace().blueprint().getValue().joint("hinge")).isEmpty();
        run("paste");

        assertThat(editor.workspace().blueprint().getValue().joint("hinge")).isPresent();
    }

    @Test
    void a2dThingGoesIntoANewSpaceAndThenIntoThatOne() {
        document.edit(
                "Flatten",
                scene -> scene.update("shed", shed -> Entity.of("shed").with(Space2d.COMPONENT)));
        run("copy", "post");
        files.newScene();

        String first = run("paste").get(0);
        String second = run("paste").get(0);

        assertThat(document.scene().children(null))
                .singleElement()
                .matches(id -> entity(id).has(Space2d.COMPONENT));
        assertThat(document.scene().parent(second))
                .isPresent()
                .isEqualTo(document.scene().parent(first));
    }

    @Test
    void modelsFollowFromAnUntitledSceneAndFromAnotherWindowsProject() throws IOException {
        files.addModel(write("art/slope.obj", TRIANGLE));
        editor.settle();
        run("copy", document.selection().primary().orElseThrow());
        newProject("game");
        run("copy", run("paste").get(0));
        text += "\n";
        newProject("sequel");
        run("paste");

        assertThat(folder.resolve("sequel/models/slope.obj")).hasContent(TRIANGLE);
    }

    @Test
    void textCannotHaveAFileCopiedThatIsNoAsset() throws IOException {
        write("notes/diary.txt", "Dear diary");
        newProject("game");
        text = SceneFile.toText(
                Scene.of(Entity.of("a").with(Collider.MESH, "diary.txt"))
                        .withExtra("copiedFrom", folder.resolve("notes").toString()),
                document.project().components());

        assertThat(run("paste")).containsExactly("a");
        assertThat(folder.resolve("game/diary.txt")).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource({"hello, holds no entities", "'{ \"a\": 1 }', not a Ballast scene"})
    void otherTextChangesNothingAndSaysWhy(String other, String reason) {
        text = other;
        run("paste");

        assertThat(document.scene()).isSameAs(SHED);
        assertThat(console()).contains(reason);
    }

    private List<String> run(String action, String... selected) {
        document.select(Selection.of(selected));
        editor.workspace().actions().get(action).run();
        editor.settle();
        return document.selection().ids();
    }

    private Entity entity(String id) {
        return document.scene().entity(id);
    }

    @Test
    void anInstanceIsNotPastedIntoItsOwnPrefab() throws IOException {
        String door = doorOnAnOutsidePost();
        run("copy", door);
        open(folder.resolve("game/prefabs/door.scene.json"));
        Scene prefab = document.scene();

        run("paste");

        assertThat(document.scene()).isEqualTo(prefab);
        assertThat(console()).contains("Nothing was pasted", "would contain itself");
    }

    @Test
    void aPastedInstanceKeepsItsLinksOnlyToWhatIsInTheScene() throws IOException {
        run("copy", doorOnAnOutsidePost());
        String beside = run("paste").get(0);
        assertThat(entity(beside + "/hinge").get(Joint.BODY1)).isEqualTo("post");
        assertThat(entity(beside + "/door").get(Collider.IGNORE)).containsExactly("post");
        open(write(
                "game/other.scene.json",
                SceneFile.toText(Scene.empty(), document.project().components())));

        String alone = run("paste").get(0);

        assertThat(entity(alone).overrides().data()).isEmpty();
        assertThat(editor.workspace().blueprint().getValue().joint(alone + "/hinge"))
                .isPresent();
        assertThat(console()).contains("Tied to the fixed world");
    }

    @Test
    void anIgnoreListLosesWhatStayedBehind() {
        document.edit(
                "Ignore",
                scene -> scene.update("door", door -> door.with(Collider.IGNORE, List.of("post", "mat")))
                        .add(Entity.of("mat").with(Collider.COMPONENT)));
        run("copy", "door", "mat");
        files.newScene();

        run("paste");

        assertThat(entity("door").get(Collider.IGNORE)).containsExactly("mat");
    }

    private String doorOnAnOutsidePost() throws IOException {
        PrefabActions.declare(editor.workspace(), files);
        newProject("game");
        document.edit("Build", scene -> SHED.update("door", door -> door.with(Collider.IGNORE, List.of("post"))));
        return run("prefab-create", "door").get(0);
    }
}
