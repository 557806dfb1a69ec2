package dev.ballast.editor.files;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.backend.BodyType;
import dev.ballast.backend.JointKind;
import dev.ballast.component.Collider;
import dev.ballast.component.Joint;
import dev.ballast.component.Prefab;
import dev.ballast.component.RigidBody;
import dev.ballast.component.ShapeKind;
import dev.ballast.component.Space2d;
import dev.ballast.component.Visual;
import dev.ballast.editor.action.Actions;
import dev.ballast.editor.document.Selection;
import dev.ballast.editor.edit.EditActions;
import dev.ballast.editor.play.Playback;
import dev.ballast.file.SceneFile;
import dev.ballast.geometry.Dimension;
import dev.ballast.geometry.Rotations;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.util.Subscription;
import org.joml.Vector3d;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PrefabsTest extends FilesFixture {
    private static final String DOOR = "prefabs/door.scene.json";
    private static final String TETRAHEDRON =
            "v 0 -1 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nf 1 2 3\nf 1 2 4\nf 1 3 4\nf 2 3 4\n";
    private static final Scene YARD = Scene.of(
            Entity.of("wall").with(Collider.COMPONENT).with(Entity.POSITION, new Vector3d(0, 1, 5)),
            Entity.of("k3x")
                    .with(Entity.NAME, "Door")
                    .with(RigidBody.MASS, 20.0)
                    .with(Collider.COMPONENT)
                    .with(Entity.POSITION, new Vector3d(2, 1, 5))
                    .with(Entity.ROTATION, Rotations.fromAngles(0, 1, 0)),
            Entity.of("hinge")
                    .with(Entity.POSITION, new Vector3d(1, 1, 5))
                    .with(Joint.KIND, JointKind.REVOLUTE)
                    .with(Joint.BODY1, "wall")
                    .with(Joint.BODY2, "k3x"),
            Entity.of("sign").with(Collider.IGNORE, List.of("k3x")));

    private Path yard;

    @BeforeEach
    void openYard() throws IOException {
        PrefabActions.declare(editor.workspace(), files);
        yard = newProject("game");
        document.edit("Build", scene -> YARD);
    }

    @Test
    void savingAsAPrefabMovesNothingAndKeepsEveryLink() throws IOException {
        String owner = makeDoor();

        assertThat(read("game/" + DOOR).entities()).extracting(Entity::id).containsExactly("door", "hinge");
        assertThat(read("game/" + DOOR).entity("hinge").find(Joint.BODY1)).isEmpty();
        assertThat(entity(owner + "/hinge").get(Joint.BODY1)).isEqualTo("wall");
        assertThat(entity("sign").get(Collider.IGNORE)).containsExactly(owner + "/door");
        assertThat(document.scene().worldMatrix(owner + "/door").equals(YARD.worldMatrix("k3x"), 1e-9))
                .isTrue();
        assertThat(document.scene().worldMatrix(owner + "/hinge").equals(YARD.worldMatrix("hinge"), 1e-9))
                .isTrue();
        assertThat(editor.workspace().blueprint().getValue().joint(owner + "/hinge"))
                .isPresent();

        document.undo();
        assertThat(document.scene()).isEqualTo(YARD);
    }

    @Test
    void aPlacedInstanceStandsOnThePointAndOnTheOneBeforeIt() {
        makeDoor();
        document.drop().setPoint(() -> new Vector3d(9, 2, 0));

        String lower = place(DOOR);
        String upper = place(DOOR);

        assertThat(document.scene().worldPose(lower + "/door").position().distance(9, 2.5, 0))
                .isLessThan(1e-6);
        assertThat(document.scene().worldPose(upper + "/door").position().distance(9, 3.5, 0))
                .isLessThan(1e-6);
    }

    @Test
    void applyReachesTheOtherInstancesAndUndoGivesTheFileBack() throws IOException {
        String first = makeDoor();
        String second = place(DOOR);
        String original = Files.readString(folder.resolve("game/" + DOOR));
        document.edit(
                "Tune",
                scene -> scene.update(first + "/door", door -> door.with(RigidBody.MASS, 5.0))
                        .add(Entity.of("q7b").with(Entity.NAME, "Knob").with(Collider.COMPONENT), first + "/door"));
        Scene tuned = document.scene();

        run("prefab-apply", first + "/door");

        assertThat(entity(second + "/door").get(RigidBody.MASS)).isEqualTo(5);
        assertThat(document.scene().parent(second + "/knob")).contains(second + "/door");
        assertThat(entity(first).overrides().data())
                .as("a link to the outside stays")
                .containsOnlyKeys("hinge");
        assertThat(document.scene().contains("q7b")).isFalse();

        document.undo();
        editor.settle();
        assertThat(folder.resolve("game/" + DOOR)).hasContent(original);
        assertThat(document.scene()).isEqualTo(tuned);

        document.redo();
        editor.settle();
        assertThat(entity(second + "/door").get(RigidBody.MASS)).isEqualTo(5);
    }

    @Test
    void applyingToAnOuterPrefabLeavesTheInnerFileAlone() throws IOException {
        makeDoor();
        String door = place(DOOR);
        document.edit("Rename", scene -> scene.update(door, instance -> instance.with(Entity.NAME, "Gate")));
        String gate = run("prefab-create", door);
        document.edit("Tune", scene -> scene.update(gate + "/gate/door", leaf -> leaf.with(RigidBody.MASS, 5.0)));

        run("prefab-apply", gate);

        assertThat(entity(place("prefabs/gate.scene.json") + "/gate/door").get(RigidBody.MASS))
                .isEqualTo(5);
        assertThat(read("game/" + DOOR).entity("door").get(RigidBody.MASS)).isEqualTo(20);
    }

    @Test
    void revertTakesBackAPartOrTheWholeInstance() {
        makeDoor();
        String door = place(DOOR);
        Scene placed = document.scene();
        document.edit(
                "Tune",
                scene -> scene.remove(door + "/hinge").update(door + "/door", leaf -> leaf.with(RigidBody.MASS, 5.0)));

        run("prefab-revert", door + "/door");
        assertThat(entity(door).overrides().data()).containsOnlyKeys("hinge");
        run("prefab-revert", door);
        assertThat(document.scene()).isEqualTo(placed);
    }

    @Test
    void unpackingKeepsOverridesAndWhateverNamedAPart() {
        String owner = run("prefab-unpack", makeDoor());

        assertThat(document.scene()).isEqualTo(document.editable());
        List<String> parts = document.scene().children(owner);
        assertThat(parts).hasSize(2).noneMatch(id -> id.contains("/"));
        assertThat(entity("sign").get(Collider.IGNORE)).containsExactly(parts.get(0));
        assertThat(editor.workspace().blueprint().getValue().joint(parts.get(1)))
                .isPresent();
        assertThat(entity(parts.get(1)).get(Joint.BODY1)).isEqualTo("wall");
    }

    @Test
    void aDuplicateOfAnInstanceHasItsOverridesAndTheJointsThatHoldItsParts() {
        String owner = makeDoor();
        document.edit(
                "Rig",
                scene -> scene.add(Entity.of("spring").with(Joint.BODY2, owner + "/door"))
                        .add(Entity.of("bell"), owner + "/door"));
        document.select(Selection.of(owner));

        Actions actions = new Actions();
        EditActions.declare(actions, document);
        actions.get("duplicate").run();

        String spring = document.selection().ids().get(0);
        String copy = document.selection().ids().get(1);
        assertThat(entity(spring).get(Joint.BODY2)).isEqualTo(copy + "/door");
        assertThat(entity(copy + "/hinge").get(Joint.BODY1)).isEqualTo("wall");
        assertThat(document.scene().children(copy + "/door"))
                .extracting(id -> entity(id).displayName())
                .containsExactly("bell");
    }

    @Test
    void aSceneCannotComeToContainItself() throws IOException {
        String door = makeDoor();
        save();
        String before = Files.readString(folder.resolve("game/" + DOOR));

        place("main.scene.json");
        saveAs(folder.resolve("game/" + DOOR));
        document.edit("Nest", scene -> scene.add(Entity.of("inner").with(Prefab.SCENE, DOOR), door));
        run("prefab-apply", door);
        prompts.answer = ScriptedPrompts.Answer.NO;
        open(folder.resolve("game/" + DOOR));
        place("main.scene.json");

        assertThat(prompts.failures).hasSize(4).allMatch(message -> message.contains("would contain itself"));
        assertThat(prompts.failures.get(3)).contains(DOOR + " → main.scene.json → " + DOOR);
        assertThat(folder.resolve("game/" + DOOR)).hasContent(before);
    }

    @Test
    void aBrokenPrefabIsAProblemThatLosesNoOverrideAndMendsItself() throws IOException {
        String owner = makeDoor();
        Scene whole = document.scene();
        String good = Files.readString(folder.resolve("game/" + DOOR));
        Subscription watching = files.catalog().watch(editor.ui());
        try {
            write("game/" + DOOR, "{ \"format\": \"ballast-scene\",\n \"entities\": [ oops");
            editor.await(() -> editor.workspace()
                    .blueprint()
                    .getValue()
                    .problemsOf(owner)
                    .toString()
                    .contains(DOOR + "\", line 2"));
            write("game/" + DOOR, good);
            editor.await(() ->
                    document.scene().contains(owner + "/door") && console().split("Changed on disk").length > 2);
            editor.settle();
        } finally {
            watching.unsubscribe();
        }

        assertThat(document.scene()).isEqualTo(whole);
        assertThat(files.catalog().pathsProperty().get()).containsExactly("main.scene.json", DOOR);
    }

    @Test
    void saveAsTakesPrefabsAndTheirModelsAlongPastTakenNames() throws IOException {
        write("game/rock.obj", TETRAHEDRON);
        write("sequel/rock.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
        prompts.placement = new ModelPlacement(ModelPlacement.LengthUnit.METRES, false, ModelPlacement.Role.PROP);
        String rock = run("prefab-create", place("rock.obj"));

        saveAs(folder.resolve("sequel/yard.scene.json"));
        assertThat(document.isModified()).isFalse();
        open(folder.resolve("sequel/yard.scene.json"));

        assertThat(entity(rock).overrides().data()).isEmpty();
        assertThat(folder.resolve("sequel").resolve(entity(rock + "/rock").get(Visual.MESH)))
                .hasContent(TETRAHEDRON);
        assertThat(editor.workspace()
                        .blueprint()
                        .getValue()
                        .body(rock + "/rock")
                        .orElseThrow()
                        .type())
                .isEqualTo(BodyType.DYNAMIC);
    }

    @Test
    void anUntitledSceneHoldsItsPrefabsUntilItIsSaved() throws IOException {
        prompts.answer = ScriptedPrompts.Answer.NO;
        files.newScene();
        document.edit("Build", scene -> YARD);
        String owner = makeDoor();
        document.edit("Tune", scene -> scene.update(owner + "/door", door -> door.with(RigidBody.MASS, 5.0)));
        run("prefab-apply", owner);
        assertThat(folder.resolve("game/prefabs")).doesNotExist();

        saveAs(yard.resolveSibling("second.scene.json"));

        assertThat(read("game/" + DOOR).entity("door").get(RigidBody.MASS)).isEqualTo(5);
    }

    @Test
    void withNoProjectFileAPrefabIsSavedAndOpenedWhereItFindsItsModels() throws IOException {
        prompts.answer = ScriptedPrompts.Answer.NO;
        write("loose/rock.obj", TETRAHEDRON);
        write("loose/props/old.scene.json", "{ format: 'ballast-scene', entities: [] }");
        open(write("loose/yard.scene.json", "{ format: 'ballast-scene', entities: [] }"));
        run("prefab-create", place("rock.obj"));
        assertThat(folder.resolve("loose/rock.scene.json")).exists();

        document.select(Selection.of(place("props/old.scene.json")));
        editor.workspace().actions().get("prefab-open").run();
        editor.settle();

        assertThat(document.file()).contains(folder.resolve("loose/props/old.scene.json"));
        assertThat(document.project().root()).contains(folder.resolve("loose"));
    }

    @Test
    void aPrefabOf2dThingsIs2dAndLandsInTheScenesSpace() {
        document.edit(
                "Build",
                scene -> Scene.of(
                                Entity.of("side").with(Space2d.COMPONENT).with(Entity.POSITION, new Vector3d(0, 0, -3)))
                        .add(Entity.of("wheel").with(RigidBody.COMPONENT).with(Collider.COMPONENT), "side"));
        run("prefab-create", "wheel");

        String placed = place("prefabs/wheel.scene.json");

        assertThat(document.scene().parent(placed)).contains("side");
        assertThat(document.scene().worldPose(placed + "/wheel").position().z()).isEqualTo(-3);
        assertThat(editor.workspace().blueprint().getValue().dimensionOf(placed + "/wheel"))
                .isEqualTo(Dimension.TWO_D);
    }

    @Test
    void droppedFilesAreBroughtInWithOneQuestionAndALoneSceneElsewhereIsOpened() throws IOException {
        write("library/hull.obj", TETRAHEDRON);
        Path boat = write(
                "library/boat.scene.json",
                SceneFile.toText(
                        Scene.of(Entity.of("hull")
                                .with(Collider.SHAPE, ShapeKind.HULL)
                                .with(Collider.MESH, "hull.obj")),
                        document.project().components()));

        files.takeDropped(List.of(write("a.obj", TETRAHEDRON), boat, write("b.obj", TETRAHEDRON)), true);
        editor.await(() -> document.editable().size() == YARD.size() + 3);
        editor.settle();

        assertThat(prompts.placements).isEqualTo(1);
        assertThat(List.of("models/a.obj", "models/b.obj", "prefabs/boat.scene.json", "hull.obj"))
                .allMatch(path -> Files.exists(yard.resolveSibling(path)));

        save();
        files.takeDropped(List.of(boat), false);
        editor.settle();
        assertThat(document.file()).contains(boat);
    }

    @Test
    void anEditOfAPartReachesTheRunningWorldAndStopDropsIt() {
        String owner = makeDoor();
        Playback playback = editor.workspace().playback();
        playback.pause();

        document.edit("Tune", scene -> scene.update(owner + "/door", door -> door.with(RigidBody.MASS, 5.0)));

        editor.await(() -> playback.frameProperty()
                .get()
                .flatMap(frame -> frame.blueprint().body(owner + "/door"))
                .filter(body -> body.mass().mass() == 5)
                .isPresent());
        playback.stop();
        assertThat(entity(owner + "/door").get(RigidBody.MASS)).isEqualTo(20);
    }

    private String makeDoor() {
        return run("prefab-create", "k3x");
    }

    private String place(String path) {
        files.placing().addAsset(path);
        editor.settle();
        return document.selection().primary().orElse("");
    }

    /** Runs an action on one entity, and returns what is selected afterwards. */
    private String run(String action, String id) {
        document.select(Selection.of(id));
        editor.workspace().actions().get(action).run();
        editor.settle();
        return document.selection().primary().orElseThrow();
    }

    private Entity entity(String id) {
        return document.scene().entity(id);
    }

    private Scene read(String path) throws IOException {
        return SceneFile.read(folder.resolve(path), document.project().components());
    }

    @Test
    void aMissingInstanceIsNotSavedAsThePrefabThatItNames() {
        document.edit(
                "Add",
                scene -> scene.add(Entity.of("lost").with(Entity.NAME, "Door").with(Prefab.SCENE, DOOR)));

        run("prefab-create", "lost");

        assertThat(folder.resolve("game/" + DOOR)).doesNotExist();
        assertThat(prompts.failures).singleElement().asString().contains("would contain itself");
    }

    @Test
    void aPlacedDoorHangsAsFarAboveTheFloorAsTheOneThatWasSaved() {
        document.edit("Floor", scene -> scene.add(Entity.of("floor").with(Collider.SIZE, new Vector3d(40, 0.8, 40))));
        editor.settle();
        String saved = makeDoor();
        document.drop().setPoint(() -> new Vector3d(9, 0.4, 0));

        String placed = place(DOOR);

        assertThat(document.scene().worldMatrix(saved + "/door").equals(YARD.worldMatrix("k3x"), 1e-9))
                .isTrue();
        assertThat(document.scene().worldPose(placed + "/door").position().distance(9, 1, 0))
                .isLessThan(1e-6);
    }
}
