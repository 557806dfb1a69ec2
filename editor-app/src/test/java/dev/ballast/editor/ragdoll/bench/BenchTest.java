package dev.ballast.editor.ragdoll.bench;

import static dev.ballast.editor.ragdoll.bench.Mannequins.DOLL;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.component.RigidBody;
import dev.ballast.editor.HeadlessEditor;
import dev.ballast.editor.document.Document;
import dev.ballast.editor.workspace.Workspace;
import dev.ballast.geometry.Bounds;
import dev.ballast.geometry.Dimension;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.project.Project;
import dev.ballast.ragdoll.Ragdoll;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import dev.ballast.simulation.Frame;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.joml.Vector3d;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BenchTest {
    private final HeadlessEditor editor = new HeadlessEditor();
    private final Workspace workspace = editor.workspace();
    private final Document document = editor.document();
    private final Bench bench = new Bench(
            workspace, document.sceneProperty().map(scene -> scene.find(DOLL).map(Entity::id)));
    private final List<Bounds> views = new ArrayList<>();

    @BeforeEach
    void startTheDropTest() {
        Project project = Mannequins.on("jolt");
        document.load(
                null,
                project.withSettings(project.settings().with(PhysicsSettings.TIME_SCALE, 8.0)),
                Scene.of(Mannequins.doll().with(Entity.POSITION, new Vector3d(5, 0, 0))));
        workspace.sideScene().onLookAt(views::add);
        editor.await(() -> document.scene().contains("doll/head"));
        run("bench-drop");
        awaitFrame(frame -> frame.step() > 0);
    }

    @AfterEach
    void stopAll() {
        workspace.playback().stop();
        document.load(null, Project.defaults(), Scene.empty());
    }

    @Test
    void aCopyFallsBesideTheOriginalOverAndOverAndTheDocumentIsUntouched() {
        Scene before = document.scene();

        editor.await(() -> bench.statusProperty().get().startsWith("At rest after"));
        Frame later =
                awaitFrame(frame -> frame.worldPose("doll/head").position().y() < 0.4);

        assertThat(later.worldPose("doll/pelvis").position().x()).isBetween(5.8, 9.0);
        assertThat(views).singleElement().satisfies(view -> {
            assertThat(view.min().x()).isLessThan(4.5);
            assertThat(view.max().x())
                    .isGreaterThan(later.worldPose("doll/head").position().x());
        });
        assertThat(document.scene()).isSameAs(before);
        assertThat(document.undoLabelProperty().get()).isEmpty();
        assertThat(document.isModified()).isFalse();
    }

    @Test
    void aChangeOfTheRagdollTheSettingsOrTheEngineRestartsIt() {
        // With time stopped, only a restart can show another frame.
        document.edit("Freeze", scene -> scene.withSettings(scene.settings().with(PhysicsSettings.TIME_SCALE, 0.0)));
        assertThat(awaitFrame(frame -> frame.blueprint().settings().get(PhysicsSettings.TIME_SCALE) == 0)
                        .step())
                .isZero();

        document.edit("Weigh", scene -> scene.update("doll/head", head -> head.with(RigidBody.MASS, 9.0)));
        assertThat(awaitFrame(frame -> frame.blueprint()
                                        .body("doll/head")
                                        .orElseThrow()
                                        .mass()
                                        .mass()
                                == 9)
                        .step())
                .isZero();

        document.setProject(document.project()
                .withSettings(document.project().settings().with(PhysicsSettings.BACKEND_3D, "bullet")));
        assertThat(awaitFrame(frame -> frame.backend(Dimension.THREE_D)
                                .orElseThrow()
                                .id()
                                .equals("bullet"))
                        .step())
                .isZero();
        assertThat(views).as("the camera is left alone").hasSize(1);
    }

    @Test
    void anotherTestTakesItsPlace() {
        run("bench-hang");

        awaitFrame(frame -> frame.blueprint().scene().contains("bench:hook"));

        assertThat(isChecked("bench-hang")).isTrue();
        assertThat(isChecked("bench-drop")).isFalse();
        assertThat(views).hasSize(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"second click", "play", "delete", "load"})
    void itStopsOn(String cause) {
        switch (cause) {
            case "second click" -> run("bench-drop");
            case "play" -> workspace.playback().play();
            case "delete" -> document.edit("Delete", scene -> scene.remove(DOLL));
            default -> document.load(null, document.project(), document.authored());
        }
        editor.settle();

        assertThat(workspace.sideScene().frameProperty().get()).isEmpty();
        assertThat(isChecked("bench-drop")).isFalse();
    }

    @Test
    void aBrokenRagdollPausesItUntilItIsMended() {
        document.edit("Break", scene -> scene.update(DOLL, doll -> doll.with(Ragdoll.MODEL, "gone.glb")));
        editor.await(() -> bench.statusProperty().get().contains("no bone"));
        assertThat(workspace.sideScene().frameProperty().get()).isEmpty();

        document.undo();

        assertThat(awaitFrame(frame -> frame.step() > 0).body("doll/head")).isPresent();
    }

    private void run(String action) {
        workspace.actions().get(action).run();
    }

    private boolean isChecked(String action) {
        return workspace.actions().get(action).checked().orElseThrow().getValue();
    }

    private Frame awaitFrame(Predicate<Frame> wanted) {
        editor.await(
                () -> workspace.sideScene().frameProperty().get().filter(wanted).isPresent());
        return workspace.sideScene().frameProperty().get().orElseThrow();
    }
}
