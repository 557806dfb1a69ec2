package dev.ballast.editor.fit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.blueprint.ColliderPlan;
import dev.ballast.component.Collider;
import dev.ballast.component.Joint;
import dev.ballast.component.Prefab;
import dev.ballast.component.RigidBody;
import dev.ballast.component.ShapeKind;
import dev.ballast.component.Visual;
import dev.ballast.editor.HeadlessEditor;
import dev.ballast.editor.document.Document;
import dev.ballast.editor.document.Gesture;
import dev.ballast.editor.document.Selection;
import dev.ballast.editor.drop.DropAction;
import dev.ballast.editor.job.Job;
import dev.ballast.editor.workspace.Workspace;
import dev.ballast.geometry.ConvexDecomposer;
import dev.ballast.geometry.Dimension;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Shape;
import dev.ballast.project.Project;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import dev.ballast.simulation.QueryFilter;
import dev.ballast.simulation.Ray;
import dev.ballast.simulation.Simulation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.DoublePredicate;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FittingTest {
    private static final Entity ROCK = Meshes.model("rock", "models/rock.obj");
    private static final Entity ARCH = Meshes.model("arch", "models/arch.obj");

    private final HeadlessEditor editor = new HeadlessEditor();
    private final Workspace workspace = editor.workspace();
    private final Document document = editor.document();

    @Test
    void manyModelsAreOneUndoStepAndABrokenOneSpoilsNoOther() {
        Scene scene = Scene.of(
                        Entity.of("group"),
                        Entity.of("shown").with(Visual.MESH, "models/bottle.obj"),
                        Meshes.model("lost", "lost.obj"))
                .add(ROCK, "group");
        load(scene, "group", "shown", "lost");

        fit(FitKind.CAPSULE);

        assertThat(Stream.of("rock", "shown").map(document.scene()::entity))
                .allMatch(entity -> entity.get(Collider.SHAPE) == ShapeKind.CAPSULE);
        assertThat(document.scene().entity("rock").get(Visual.MESH)).isEqualTo("models/rock.obj");
        assertThat(log()).contains("Fitted 2 models", "lost was not fitted", "is missing");
        document.undo();
        assertThat(document.scene()).isEqualTo(scene);
    }

    @Test
    void piecesKeepTheOpeningTheMaterialAndTheJointAndGiveWayToTheNextFit() {
        load(
                Scene.of(
                        ARCH.with(Collider.FRICTION, 0.9).with(Collider.LAYERS, List.of("3")),
                        Entity.of("lamp")
                                .with(RigidBody.COMPONENT)
                                .with(Collider.COMPONENT)
                                .with(Entity.POSITION, new Vector3d(9)),
                        Entity.of("joint").with(Joint.BODY1, "arch").with(Joint.BODY2, "lamp")),
                "arch");

        fit(FitKind.PIECES);

        Blueprint blueprint = Blueprint.of(document.editable(), document.project());
        List<ColliderPlan> pieces = blueprint.body("arch").orElseThrow().colliders();
        assertThat(blueprint.problems()).isEmpty();
        assertThat(blueprint.joint("joint").orElseThrow().body1()).contains("arch");
        assertThat(pieces)
                .hasSizeBetween(4, 16)
                .allMatch(piece -> piece.layers() == 1 << 3 && piece.material().friction() == 0.9);
        try (Simulation simulation = Simulation.start(blueprint)) {
            DoublePredicate blocked = x -> simulation
                    .queries(Dimension.THREE_D)
                    .castRay(Ray.of(new Vector3d(x, 1, 3), new Vector3d(0, 0, -1), 6), QueryFilter.SOLIDS)
                    .isPresent();
            assertThat(DoubleStream.of(-1, -0.6, 0, 0.6, 1).filter(blocked)).containsExactly(-1.0, 1.0);
        }

        document.edit(
                "Rig",
                scene -> scene.update(
                        "joint", joint -> joint.with(Joint.BODY1, pieces.get(1).id())),
                Selection.of(pieces.get(0).id()));
        fit(FitKind.BOX);

        assertThat(document.scene().children("arch")).isEmpty();
        assertThat(document.scene().entity("arch").get(Collider.FRICTION)).isEqualTo(0.9);
        assertThat(document.scene().entity("joint").get(Joint.BODY1)).isEqualTo("arch");
    }

    @Test
    void collidersBelowAModelStayOnShowInTheirColour() {
        load(
                Scene.of(ROCK.with(Visual.COLOR, 0x336699))
                        .add(Entity.of("sign").with(Collider.COMPONENT), "rock"),
                "rock");

        fit(FitKind.BOX);

        assertThat(document.scene().entity("sign").find(Visual.COLOR)).contains(0x336699);
    }

    @Test
    void aPrefabIsFittedAndDroppedThroughOverrides(@TempDir Path folder) throws IOException {
        Files.copy(Path.of(System.getProperty("ballast.root"), "scenes/models/arch.obj"), folder.resolve("arch.obj"));
        Files.writeString(folder.resolve("gate.scene.json"), """
        { "format": "ballast-scene", "version": 1, "entities": [
          { "id": "arch", "components": { "collider": { "shape": "mesh", "mesh": "arch.obj" } } } ] }
        """);
        Entity floor = Entity.of("floor")
                .with(Collider.SIZE, new Vector3d(9, 1, 9))
                .with(Entity.POSITION, new Vector3d(0, -1, 0));
        document.load(
                null,
                Project.defaults().withRoot(folder),
                Scene.of(floor, Entity.of("gate").with(Prefab.SCENE, "gate.scene.json")));
        document.select(Selection.of("gate"));
        DropAction.declare(workspace);

        fit(FitKind.PIECES);
        assertThat(Blueprint.of(document.editable(), document.project())
                        .body("gate/arch")
                        .orElseThrow()
                        .colliders())
                .hasSizeGreaterThan(3);
        fit(FitKind.BOX);
        workspace.actions().get("drop").run();
        finish();

        Blueprint reopened = Blueprint.of(document.editable(), document.project());
        assertThat(reopened.body("gate/arch").orElseThrow().colliders())
                .singleElement()
                .matches(collider -> collider.shape() instanceof Shape.Box);
        assertThat(reopened.worldPose("gate/arch").position().y()).isCloseTo(-0.5, within(0.02));
    }

    @Test
    void theSameFitAgainLeavesNoUndoStep() {
        load(Scene.of(ROCK), "rock");

        fit(FitKind.BOX);
        fit(FitKind.BOX);
        document.undo();

        assertThat(document.scene()).isEqualTo(Scene.of(ROCK));
    }

    @Test
    void aModelThatItsColliderHadMovedStaysWhereItWas() {
        load(Scene.of(Meshes.model("cube", "0.made").with(Collider.OFFSET, new Vector3d(0, 3, 0))), "cube");

        fit(FitKind.BOX);

        String holder = document.scene().children("cube").get(0);
        assertThat(document.scene().entity(holder).get(Visual.MESH)).isEqualTo("0.made");
        assertThat(Blueprint.of(document.editable(), document.project())
                        .body("cube")
                        .orElseThrow()
                        .colliders())
                .extracting(ColliderPlan::pose)
                .containsExactly(Pose.at(0, 3, 0));
    }

    @Test
    void editsMadeMeanwhileAreKept() {
        load(Scene.of(ROCK, ROCK.withId("reshaped"), ROCK.withId("deleted")), "rock", "reshaped", "deleted");
        start(FitKind.SPHERE);
        document.edit(
                "Edit",
                scene -> scene.remove("deleted")
                        .update("rock", rock -> rock.with(Collider.FRICTION, 0.1))
                        .update("reshaped", rock -> rock.with(Collider.SHAPE, ShapeKind.HULL)));
        Gesture drag = document.begin("Move");
        drag.preview(scene -> scene.update("rock", rock -> rock.with(Entity.POSITION, new Vector3d(5))));
        awaitJob("waits for your edit");
        drag.commit();
        finish();

        Entity rock = document.scene().entity("rock");
        assertThat(List.of(rock.get(Collider.SHAPE), rock.get(Collider.FRICTION), rock.get(Entity.POSITION)))
                .containsExactly(ShapeKind.SPHERE, 0.1, new Vector3d(5));
        assertThat(document.scene().entity("reshaped").get(Collider.SHAPE)).isEqualTo(ShapeKind.HULL);
        assertThat(log()).contains("reshaped was not fitted", "deleted was not fitted");
    }

    @Test
    void aFitThatEndsDuringPlayWaitsForStop() {
        load(Scene.of(ROCK), "rock");
        start(FitKind.SPHERE);
        document.beginPlay();
        awaitJob("waits for Stop");
        document.endPlay();
        finish();

        assertThat(document.authored().entity("rock").get(Collider.SHAPE)).isEqualTo(ShapeKind.SPHERE);
    }

    @Test
    void aDecompositionShowsProgressAndOpeningAnotherSceneCancelsIt() {
        load(Scene.of(ARCH), "arch");
        start(FitKind.PIECES);
        Job job = workspace.jobs().running().get(0);
        editor.await(() -> job.progressProperty().get() > 0);

        load(Scene.of(ARCH), "arch");

        assertThat(workspace.jobs().running()).isEmpty();
        assertThat(log()).contains("cancelled");
    }

    @Test
    void withoutBulletOrWithoutAModelTheLogSaysWhatIsMissing() {
        load(Scene.of(ARCH, Entity.of("box").with(Collider.COMPONENT)), "arch");
        new Fitting(workspace, FitKind.PIECES).start(Optional::empty);
        finish();
        document.select(Selection.of("box"));
        fit(FitKind.HULL);

        assertThat(log()).contains("need the Bullet module", "Nothing selected has a model");
        assertThat(document.isModified()).isFalse();
    }

    private void load(Scene scene, String... selected) {
        document.load(null, Meshes.projectWith(Meshes.box(new Vector3d(1), Pose.IDENTITY)), scene);
        document.select(Selection.of(selected));
    }

    private void fit(FitKind kind) {
        start(kind);
        finish();
    }

    private void start(FitKind kind) {
        new Fitting(workspace, kind).start(ConvexDecomposer::installed);
    }

    private void finish() {
        editor.await(workspace.jobs().running()::isEmpty);
    }

    private void awaitJob(String label) {
        editor.await(() -> workspace.jobs().running().stream()
                .anyMatch(job -> job.labelProperty().get().contains(label)));
    }

    private String log() {
        return workspace.log().messages().toString();
    }
}
