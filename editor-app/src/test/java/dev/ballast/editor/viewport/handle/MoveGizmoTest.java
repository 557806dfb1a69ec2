package dev.ballast.editor.viewport.handle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.component.Collider;
import dev.ballast.component.RigidBody;
import dev.ballast.debug.DebugScene;
import dev.ballast.editor.document.Document;
import dev.ballast.editor.document.Selection;
import dev.ballast.editor.viewport.camera.Axis;
import dev.ballast.editor.viewport.camera.Camera;
import dev.ballast.editor.viewport.camera.View;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Rotations;
import dev.ballast.project.Project;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import dev.ballast.simulation.Input;
import dev.ballast.simulation.Simulation;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class MoveGizmoTest {
    private static final View VIEW = new View(Camera.HOME, 800, 600);
    private static final Entity CRATE =
            Entity.of("crate").with(RigidBody.COMPONENT).with(Collider.COMPONENT);

    private final Document document = new Document(Project.defaults());
    private final Manipulator manipulator = new Manipulator(document);

    @ParameterizedTest
    @EnumSource(Axis.class)
    void anArrowMovesAlongItsAxisInOneUndoStep(Axis axis) {
        open(Scene.of(CRATE), "crate");

        drag(axis.direction(), axis.direction().mul(2.5));
        manipulator.commit();

        assertThat(position("crate")).isEqualTo(axis.direction().mul(1.5));
        document.undo();
        assertThat(document.scene()).isEqualTo(Scene.of(CRATE));
        assertThat(document.undoLabelProperty().get()).isEmpty();
    }

    @Test
    void aSquareMovesEveryTopmostEntityOnceWithinItsPlane() {
        open(
                Scene.of(
                                CRATE.with(Entity.POSITION, new Vector3d(-1, 0, 0)),
                                Entity.of("lamp").with(Entity.POSITION, new Vector3d(1, 0, 0)))
                        .add(Entity.of("lid"), "crate"),
                "crate",
                "lamp",
                "lid");

        drag(new Vector3d(0.5, 0, 0.5), new Vector3d(2.5, 0, -0.5));

        assertThat(position("crate")).isEqualTo(new Vector3d(1, 0, -1));
        assertThat(position("lid")).isEqualTo(new Vector3d(1, 0, -1));
        assertThat(position("lamp")).isEqualTo(new Vector3d(3, 0, -1));
    }

    @Test
    void aChildOfATurnedStretchedAndMirroredParentFollowsThePointer() {
        Entity parent = Entity.of("parent")
                .with(Entity.ROTATION, Rotations.fromAngles(0.3, 1, -0.6))
                .with(Entity.SCALE, new Vector3d(2, -0.5, 3));
        open(Scene.of(parent).add(CRATE, "parent"), "crate");

        drag(new Vector3d(1, 0, 0), new Vector3d(3, 0, 0));

        assertThat(position("crate").distance(2, 0, 0)).isLessThan(1e-6);
    }

    @Test
    void aChildOfAParentOfNoSizeStaysPut() {
        Scene scene = Scene.of(Entity.of("parent").with(Entity.SCALE, new Vector3d(0, 1, 1)))
                .add(CRATE, "parent");
        open(scene, "crate");

        drag(new Vector3d(1, 0, 0), new Vector3d(3, 0, 0));

        assertThat(document.scene()).isEqualTo(scene);
    }

    @Test
    void aCancelledDragLeavesNothing() {
        open(Scene.of(CRATE), "crate");
        drag(new Vector3d(1, 0, 0), new Vector3d(3, 0, 0));

        manipulator.cancel();

        assertThat(document.scene()).isEqualTo(Scene.of(CRATE));
        assertThat(document.undoLabelProperty().get()).isEmpty();
    }

    @Test
    void theGizmoHasTheSameSizeNearAndFarAndDropsAnArrowThatPointsAtTheEye() {
        open(Scene.of(CRATE), "crate");

        for (double distance : new double[] {0.5, 500}) {
            View front = new View(new Camera(new Vector3d(), 0, 0, distance), 800, 600);
            assertThat(figure("move-x", front).orElseThrow().corners().get(0).distance(488, 300))
                    .isLessThan(1e-6);
            assertThat(figure("move-z", front)).isEmpty();
        }
    }

    @Test
    void inPlayABodyIsMovedFromItsSimulatedPoseAndCancellingPutsItBackThere() {
        Entity thrown = CRATE.with(RigidBody.ANGULAR_VELOCITY, new Vector3d(0, 2, 0));
        open(Scene.of(thrown), "crate");
        document.beginPlay();
        try (Simulation simulation = Simulation.start(document.scene(), Project.defaults())) {
            document.sceneProperty()
                    .subscribe((before, after) -> simulation.submit(Input.edit(before.changesTo(after))));
            IntStream.range(0, 30).forEach(step -> simulation.step());
            Pose fallen = simulation.frame().worldPose("crate");
            manipulator.setHandles(
                    MoveGizmo.handles(DebugScene.of(simulation.frame(), List.of()), document.selection()));

            drag(
                    fallen.position().add(1, 0, 0, new Vector3d()),
                    fallen.position().add(3, 0, 0, new Vector3d()));
            assertThat(simulation
                            .frame()
                            .worldPose("crate")
                            .isCloseTo(Pose.at(2, 0, 0).mul(fallen), 1e-5))
                    .isTrue();

            manipulator.cancel();
            assertThat(simulation.frame().worldPose("crate").isCloseTo(fallen, 1e-5))
                    .isTrue();
        }
    }

    private void open(Scene scene, String... selected) {
        document.load(null, Project.defaults(), scene);
        document.select(Selection.of(selected));
        manipulator.setHandles(
                MoveGizmo.handles(DebugScene.of(Blueprint.of(scene, Project.defaults())), document.selection()));
    }

    private void drag(Vector3dc from, Vector3dc to) {
        Vector2d start = VIEW.project(from).orElseThrow();
        Vector2d end = VIEW.project(to).orElseThrow();
        assertThat(manipulator.grab(VIEW, start.x, start.y)).isTrue();
        manipulator.drag(VIEW, (start.x + end.x) / 2, (start.y + end.y) / 2);
        manipulator.drag(VIEW, end.x, end.y);
    }

    private Optional<Figure> figure(String id, View view) {
        return manipulator.handles().stream()
                .filter(handle -> handle.id().equals(id))
                .findAny()
                .orElseThrow()
                .figure(view);
    }

    private Vector3dc position(String id) {
        return document.scene().worldPose(id).position();
    }
}
