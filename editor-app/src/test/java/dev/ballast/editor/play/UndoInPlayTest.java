package dev.ballast.editor.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.component.Collider;
import dev.ballast.component.RigidBody;
import dev.ballast.editor.document.Gesture;
import dev.ballast.editor.document.Selection;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Undo takes back one edit, whichever moment of the run is shown. */
class UndoInPlayTest extends PlayFixture {
    private static final Scene DROP = Scene.of(
            Entity.of("floor").with(Collider.SIZE, new Vector3d(20, 1, 20)),
            Entity.of("ball")
                    .with(Entity.POSITION, new Vector3d(0, 10, 0))
                    .with(Collider.COMPONENT)
                    .with(RigidBody.MASS, 8.0));
    private static final UnaryOperator<Scene> DAMPED =
            scene -> scene.update("ball", ball -> ball.with(RigidBody.LINEAR_DAMPING, 0.3));

    UndoInPlayTest() {
        super(DROP);
    }

    @Test
    void anEditThatWasRepeatedMeanwhileStays() {
        editAt(20, DAMPED);
        editAt(5, weighing(60));
        goTo(40);

        document.undo();
        assertThat(sceneAt(41)).isEqualTo(DAMPED.apply(DROP));

        document.redo();
        assertThat(sceneAt(42)).isEqualTo(weighing(60).apply(DAMPED.apply(DROP)));
    }

    @Test
    void anEditThatLiesAheadIsStruckOutAndThePresentStays() {
        editAt(10, weighing(60));
        editAt(20, weighing(70).andThen(scene -> scene.remove("floor"))::apply);
        goTo(5);

        document.undo();

        assertThat(sceneAt(6)).isEqualTo(DROP);
        assertThat(playback.tuned()).isEqualTo(weighing(60).apply(DROP));
        assertThat(sceneAt(30)).isEqualTo(weighing(60).apply(DROP));
    }

    @ParameterizedTest
    @ValueSource(ints = {10, 30})
    void aReplacedValueComesBack(int undoneAt) {
        editAt(20, weighing(60));
        editAt(5, weighing(20));
        goTo(undoneAt);

        document.undo();

        assertThat(sceneAt(40)).isEqualTo(weighing(60).apply(DROP));
    }

    @Test
    void aCancelledDragGivesBackTheValueThatItReplaced() {
        editAt(20, weighing(60));
        goTo(5);

        Gesture drag = document.begin("Drag");
        drag.preview(weighing(20));
        drag.cancel();

        assertThat(sceneAt(40)).isEqualTo(weighing(60).apply(DROP));
    }

    @Test
    void valuesThatAreLeftOutOfTheRunAreStillOfferedAndDeletionsAreNot() {
        editAt(20, DAMPED.andThen(scene -> scene.remove("floor"))::apply);
        goTo(5);

        playback.cancelEncore();

        assertThat(sceneAt(40)).isEqualTo(DROP);
        assertThat(playback.timeline().hasActsAhead()).isFalse();
        assertThat(playback.tuned()).isEqualTo(DAMPED.apply(DROP));
    }

    @Test
    void laterEditsAreOfferedWhileTheRunIsStillGoingBack() {
        editAt(20, DAMPED.andThen(weighing(60))::apply);
        goTo(5);

        document.edit("Edit", weighing(20));

        assertThat(playback.tuned()).isEqualTo(weighing(20).apply(DAMPED.apply(DROP)));
    }

    @Test
    void anUndoneGizmoLeavesNothingToKeep() {
        goTo(20);
        document.followPlay(raisedTo(9).apply(DROP));
        document.edit("Move", raisedTo(12));

        document.undo();

        assertThat(playback.tuned()).isEqualTo(DROP);
    }

    @Test
    void editsOfOnePartOfAPrefabAtTwoMomentsAreBothKept() {
        editAt(20, overriding(Map.of("gravityScale", 2)));
        editAt(5, overriding(Map.of("mass", 20)));
        assertThat(sceneAt(40))
                .isEqualTo(overriding(Map.of("mass", 20, "gravityScale", 2)).apply(DROP));

        document.undo();
        assertThat(sceneAt(41)).isEqualTo(overriding(Map.of("gravityScale", 2)).apply(DROP));
    }

    @Test
    void aNewValueOnAPartReplacesALaterOne() {
        editAt(20, overriding(Map.of("mass", 60, "gravityScale", 2)));
        editAt(5, overriding(Map.of("mass", 20)));

        assertThat(sceneAt(40))
                .isEqualTo(overriding(Map.of("mass", 20, "gravityScale", 2)).apply(DROP));
    }

    private static UnaryOperator<Scene> weighing(double mass) {
        return scene -> scene.update("ball", ball -> ball.with(RigidBody.MASS, mass));
    }

    private static UnaryOperator<Scene> raisedTo(double height) {
        return scene -> scene.update("ball", ball -> ball.with(Entity.POSITION, new Vector3d(0, height, 0)));
    }

    private static UnaryOperator<Scene> overriding(Map<String, Number> values) {
        return scene -> scene.update(
                "floor",
                owner -> owner.withData(Entity.OVERRIDES, "part", Map.of("components", Map.of("rigidBody", values))));
    }

    private void editAt(int step, UnaryOperator<Scene> edit) {
        goTo(step);
        document.editOwners("Edit", edit, Selection.NONE);
        goTo(step + 1);
    }

    private Scene sceneAt(int step) {
        goTo(step);
        return document.editable();
    }

    private void goTo(int step) {
        playback.seek(step);
        awaitFrame(frame -> frame.step() == step && frame.blueprint().authored().equals(document.editable()));
    }
}
