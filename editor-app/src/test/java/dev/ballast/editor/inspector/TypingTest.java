package dev.ballast.editor.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.component.RigidBody;
import dev.ballast.editor.document.Selection;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.util.List;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.stage.WindowEvent;
import org.joml.Vector3d;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class TypingTest extends InspectorFixture {
    private static final String MASS = "#field-rigidBody-mass";

    @BeforeEach
    void selectACrate() {
        load(Scene.of(
                crate("a").with(Entity.POSITION, new Vector3d(1.23456789012, 0, 0)),
                crate("b").with(RigidBody.MASS, 7.0)));
        select("a");
    }

    @Test
    void aSumIsCommittedAndUndoneWithoutLeavingTheField() {
        typeInto(MASS, "(1+2)*1,5 kg");
        type(KeyCode.ENTER);
        assertThat(entity("a").get(RigidBody.MASS)).isEqualTo(4.5);
        assertThat(typed(MASS)).isEqualTo("4.5");
        assertThat(isShown(MASS + "-reset")).isTrue();

        push(KeyCode.SHORTCUT, KeyCode.Z);
        assertThat(typed(MASS)).isEqualTo("1");
        assertThat(isShown(MASS + "-reset")).isFalse();
        assertThat(read(() -> stage.getScene().getFocusOwner().getId())).isEqualTo("field-rigidBody-mass");

        push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.Z);
        assertThat(typed(MASS)).isEqualTo("4.5");
        click(MASS + "-reset");
        assertThat(entity("a").find(RigidBody.MASS)).isEmpty();
    }

    @Test
    void aBadValueIsRefusedInPlaceAndChangesNothing() {
        enter(MASS, "heavy");
        assertThat(textOf(MASS + "-remark")).isEqualTo("\"heavy\" is not a number or a sum.");
        assertThat(typed(MASS)).isEqualTo("heavy");
        type(KeyCode.ESCAPE);
        assertThat(isShown(MASS + "-remark")).isFalse();

        typeInto(MASS, "-3");
        type(KeyCode.TAB);
        assertThat(textOf(MASS + "-remark")).contains("at least");
        assertThat(typed(MASS)).isEqualTo("1");
        assertThat(read(document::isModified)).isFalse();
    }

    @Test
    void unfinishedTextGoesToTheEntityThatItWasTypedFor() {
        typeInto(MASS, "42");
        select("b");
        assertThat(entity("a").get(RigidBody.MASS)).isEqualTo(42);
        assertThat(entity("b").get(RigidBody.MASS)).isEqualTo(7);
        assertThat(typed(MASS)).isEqualTo("7");

        typeInto(MASS, "8");
        select();
        await(() -> document.scene().entity("b").get(RigidBody.MASS) == 8);
        assertThat(textsIn("#inspector")).contains("Nothing selected");
    }

    @Test
    void unfinishedTextIsAuthoredBeforePlayStarts() {
        typeInto(MASS, "42");
        click("#play");

        assertThat(read(document::authored).entity("a").get(RigidBody.MASS)).isEqualTo(42);
    }

    @Test
    void unfinishedTextCountsAsUnsavedWhenTheWindowIsClosed() {
        typeInto(MASS, "42");
        Platform.runLater(() -> stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST)));

        await(document::isModified);
        assertThat(read(stage::isShowing)).isTrue();
        assertThat(entity("a").get(RigidBody.MASS)).isEqualTo(42);
    }

    @Test
    void passingThroughARoundedFieldRewritesNothing() {
        assertThat(typed("#field-entity-position-x")).startsWith("1.23").hasSizeLessThan(8);

        click("#field-entity-position-x");
        type(KeyCode.ENTER, KeyCode.TAB);
        assertThat(read(document::isModified)).isFalse();

        enter("#field-entity-position-y", "2");
        assertThat(entity("a").get(Entity.POSITION)).isEqualTo(new Vector3d(1.23456789012, 2, 0));
    }

    @Test
    void severalEntitiesShowMixedValuesAndChangeInOneStep() {
        select("a", "b");
        assertThat(typed(MASS)).isEmpty();
        assertThat(typed("#field-entity-position-y")).isEqualTo("0");

        enter(MASS, "3");
        assertThat(List.of(entity("a"), entity("b"))).allMatch(crate -> crate.get(RigidBody.MASS) == 3);

        run("undo");
        assertThat(read(document::isModified)).isFalse();
    }

    @Test
    void draggingALabelIsPreviewedAndIsOneStepUnlessEscCancelsIt() {
        moveTo(this.<Node>shown(MASS + "-label"))
                .press(MouseButton.PRIMARY)
                .moveBy(20, 0)
                .moveBy(20, 0);
        await(() -> document.scene().entity("a").get(RigidBody.MASS) == 1.4);
        release(MouseButton.PRIMARY);
        run("undo");
        assertThat(read(document::isModified)).isFalse();

        moveTo(this.<Node>shown("#field-entity-position-y-label"))
                .press(KeyCode.SHIFT)
                .press(MouseButton.PRIMARY)
                .moveBy(-30, 0);
        await(() -> document.scene().entity("a").get(Entity.POSITION).y() == -0.03);
        release(KeyCode.SHIFT).type(KeyCode.ESCAPE).moveBy(-10, 0).release(MouseButton.PRIMARY);
        assertThat(read(document::isModified)).isFalse();
        assertThat(read(document::selection)).isEqualTo(Selection.of("a"));
    }
}
