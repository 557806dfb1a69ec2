package dev.ballast.editor.console;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.advice.internal.Verdict;
import dev.ballast.component.Collider;
import dev.ballast.component.Joint;
import dev.ballast.component.Prefab;
import dev.ballast.component.RigidBody;
import dev.ballast.editor.HeadlessEditor;
import dev.ballast.editor.action.Action;
import dev.ballast.editor.document.Document;
import dev.ballast.editor.document.Selection;
import dev.ballast.editor.edit.AddActions;
import dev.ballast.editor.workspace.Workspace;
import dev.ballast.file.SceneFile;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Problem;
import dev.ballast.scene.Scene;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LiveProblemsTest {
    private static final Entity FLOOR = Entity.of("floor")
            .with(Entity.POSITION, new Vector3d(0, -0.5, 0))
            .with(Collider.SIZE, new Vector3d(400, 1, 400));

    private final HeadlessEditor editor = new HeadlessEditor();
    private final Workspace workspace = editor.workspace();
    private final Document document = editor.document();

    private static Entity box(String id, double x, double y) {
        return Entity.of(id)
                .with(Entity.POSITION, new Vector3d(x, y, 0))
                .with(RigidBody.COMPONENT)
                .with(Collider.COMPONENT);
    }

    private List<Problem> problems() {
        editor.settle();
        return workspace.problems().getValue();
    }

    private void load(Entity... entities) {
        document.load(null, document.project(), Scene.of(entities));
    }

    @Test
    void manyLikeProblemsAreOneLineAndOneUndoStep() {
        load(Stream.concat(
                        Stream.of(FLOOR, Entity.of("hinge").with(Joint.COMPONENT)),
                        IntStream.range(0, 100).mapToObj(i -> box("box" + i, 2 * i, 0.2)))
                .toArray(Entity[]::new));
        Scene broken = document.scene();
        List<ProblemLine> lines = ProblemLine.of(problems(), Set.of());
        assertThat(lines)
                .extracting(ProblemLine::fixes)
                .containsExactly(List.of("Remove the joint"), List.of("Fix all: Move it clear"));
        assertThat(ProblemLine.of(problems(), Set.of(lines.get(1).text()))).hasSize(102);

        workspace.fix(lines.get(1).problems(), 0);

        assertThat(problems()).hasSize(1);
        assertThat(document.undoLabelProperty().get()).isEqualTo("Fix 100 Problems");
        document.undo();
        assertThat(document.scene()).isEqualTo(broken);
    }

    @Test
    void aFixOfAProblemThatHasGoneDoesNothingAndOneThatIsClickedTwiceActsOnce() {
        load(FLOOR, box("box", 0, 0.2));
        List<Problem> shown = problems();
        document.edit("Move", scene -> scene.replace(box("box", 0, 3)));
        workspace.fix(shown, 0);
        editor.settle();
        assertThat(document.undoLabelProperty().get()).isEqualTo("Move");

        document.undo();
        editor.settle();
        workspace.fix(shown, 0);
        workspace.fix(shown, 0);
        editor.settle();
        assertThat(document.scene().entity("box").get(Entity.POSITION).y()).isEqualTo(0.5);
    }

    @Test
    void theBlueprintDoesNotWaitForTheChecks() {
        CountDownLatch busy = new CountDownLatch(1);
        workspace.checker().run(() -> busy.await(1, TimeUnit.MINUTES), done -> {}, failure -> {});
        load(FLOOR);
        for (double y : List.of(2.0, 1.0, 0.2)) {
            document.edit("Move", scene -> Scene.of(FLOOR, box("box", 0, y)));
            editor.await(workspace::isBlueprintCurrent);
            assertThat(workspace
                            .blueprint()
                            .getValue()
                            .worldPose("box")
                            .position()
                            .y())
                    .isEqualTo(y);
        }
        assertThat(workspace.problems().getValue()).isEmpty();

        busy.countDown();

        assertThat(problems()).singleElement().asString().contains("30 cm inside");
    }

    @Test
    void theAnswerFollowsFixesAndClosesWithItsEntity() {
        OpenQuestion question = new OpenQuestion(workspace);
        load(FLOOR.with(Collider.SENSOR, true), box("box", 0, 2).with(Collider.IGNORE, List.of("floor")));
        document.select(Selection.of("box"));
        assertThat(question.action().enabled().getValue()).isFalse();
        document.select(Selection.of("box", "floor"));
        question.action().run();

        for (String reason : List.of("Ignore", "sensor")) {
            editor.settle();
            Verdict verdict = question.verdictProperty().get().orElseThrow();
            assertThat(verdict.sentence()).contains(reason);
            question.apply(verdict.fixes().get(0));
        }
        editor.settle();
        assertThat(question.verdictProperty().get().orElseThrow().sentence()).endsWith("1.5 m apart.");

        document.edit("Delete", scene -> scene.remove("box"));
        editor.settle();
        assertThat(question.verdictProperty().get()).isEmpty();
    }

    @Test
    void inPlayTheAnswerIsAboutTheMomentAndItsFixLastsUntilStop() {
        OpenQuestion question = new OpenQuestion(workspace);
        load(FLOOR.with(Collider.SENSOR, true), box("box", 0, 2));
        document.select(Selection.of("box", "floor"));
        editor.settle();
        workspace.playback().step(15);
        editor.await(() -> workspace
                .playback()
                .frameProperty()
                .get()
                .filter(frame -> frame.step() == 15)
                .isPresent());
        question.action().run();
        editor.settle();

        question.apply(question.verdictProperty().get().orElseThrow().fixes().get(0));

        editor.await(() -> question.verdictProperty().get().orElseThrow().collide());
        assertThat(question.verdictProperty().get().orElseThrow().sentence()).endsWith("1.17 m apart.");
        workspace.playback().stop();
        editor.await(() -> !question.verdictProperty().get().orElseThrow().collide());
    }

    @Test
    void fixesInAPrefabInstanceBecomeItsOverrides(@TempDir Path folder) throws IOException {
        Scene prefab = Scene.of(box("crate", 0, 0.2), Entity.of("hinge").with(Joint.COMPONENT));
        SceneFile.write(
                folder.resolve("prop.scene.json"), prefab, document.project().components());
        document.load(
                null,
                document.project().withRoot(folder),
                Scene.of(FLOOR, Entity.of("prop").with(Prefab.SCENE, "prop.scene.json")));
        assertThat(problems())
                .extracting(problem -> problem.entity().orElseThrow())
                .containsExactly("prop/hinge", "prop/crate");

        workspace.fix(problems(), 0);

        assertThat(problems()).isEmpty();
        assertThat(document.authored().size()).isEqualTo(2);
        assertThat(document.scene().worldPose("prop/crate").position().y()).isEqualTo(0.5);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void nothingThatTheAddMenuMakesHasAProblem(boolean onGround) {
        AddActions.declare(workspace.actions(), document, workspace.blueprint()::getValue);
        List<Action> objects = workspace.actions().all().stream()
                .filter(action -> action.enabled().getValue())
                .toList();
        assertThat(objects).hasSizeGreaterThan(15);
        for (Action object : objects) {
            load();
            editor.settle();
            if (onGround) {
                workspace
                        .actions()
                        .get(object.id().startsWith("add-2d-") ? "add-2d-chain-ground" : "add-hills")
                        .run();
                editor.settle();
            }
            object.run();
            assertThat(problems()).as(object.id()).isEmpty();
        }
    }

    @Test
    void norDoesAnyJointThatItPutsBetweenTwoCrates() {
        AddActions.declare(workspace.actions(), document, workspace.blueprint()::getValue);
        List<Action> joints = workspace.actions().all().stream()
                .filter(action -> !action.enabled().getValue())
                .toList();
        assertThat(joints).hasSizeGreaterThan(5);
        for (Action joint : joints) {
            load(FLOOR, box("one", 0, 0.5), box("other", 2, 0.5));
            document.select(Selection.of("one", "other"));
            joint.run();
            assertThat(problems()).as(joint.id()).isEmpty();
        }
    }
}
