package dev.ballast.editor.tree;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.component.Collider;
import dev.ballast.component.ShapeKind;
import dev.ballast.editor.EditorFixture;
import dev.ballast.editor.document.Selection;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.joml.Vector3d;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SceneTreePanelTest extends EditorFixture {
    private static final Scene YARD = Scene.of(
                    Entity.of("shed").with(Entity.POSITION, new Vector3d(5, 0, 0)),
                    Entity.of("crate")
                            .with(Entity.POSITION, new Vector3d(1, 2, 3))
                            .with(Collider.COMPONENT),
                    Entity.of("ball").with(Collider.SHAPE, ShapeKind.SPHERE))
            .add(Entity.of("rake"), "shed");

    @BeforeEach
    void loadYard() {
        load(YARD);
    }

    @Test
    void clicksAndArrowKeysSelect() {
        click("#row-shed");
        press(KeyCode.SHIFT).clickOn("#row-ball").release(KeyCode.SHIFT);
        assertThat(selected()).containsExactly("shed", "crate", "ball");
        press(KeyCode.CONTROL).clickOn("#row-crate").release(KeyCode.CONTROL);
        assertThat(selected()).containsExactly("shed", "ball");

        type(KeyCode.HOME, KeyCode.RIGHT, KeyCode.RIGHT);

        assertThat(selected()).containsExactly("rake");
    }

    @Test
    void draggingOntoARowReparentsAndKeepsTheWorldPose() {
        drag("#row-crate").dropTo("#row-shed");

        Scene scene = read(document::scene);
        assertThat(scene.children("shed")).containsExactly("rake", "crate");
        assertThat(scene.worldPose("crate")).isEqualTo(YARD.worldPose("crate"));
        assertThat(rows()).containsExactly("shed", "rake", "crate", "ball");
    }

    @Test
    void draggingToTheEdgeOfARowReordersAndEscapeCancels() {
        drag("#row-ball").moveTo("#row-shed").type(KeyCode.ESCAPE).drop();
        assertThat(read(document::scene)).isSameAs(YARD);

        drag("#row-ball").moveTo("#row-shed").moveBy(0, -9).drop();

        assertThat(rows()).containsExactly("ball", "shed", "crate");
    }

    @Test
    void renamingKeepsTheTextAsTypedAndItsKeysStayInTheField() {
        click("#row-crate");
        type(KeyCode.F2)
                .write("_fox box")
                .type(KeyCode.HOME, KeyCode.DELETE)
                .write("_")
                .type(KeyCode.ENTER);
        type(KeyCode.F2).write("discarded").type(KeyCode.ESCAPE);

        assertThat(read(document::scene)).isEqualTo(YARD.update("crate", crate -> crate.with(Entity.NAME, "_fox box")));
        assertThat(selected()).containsExactly("crate");
    }

    @Test
    void searchFindsWhatIsFoldedAway() {
        push(KeyCode.SHORTCUT, KeyCode.F).write("RAK");
        assertThat(rows()).containsExactly("shed", "rake");

        type(KeyCode.ENTER);

        assertThat(selected()).containsExactly("rake");
    }

    @Test
    void theContextMenuActsOnTheRowUnderThePointer() {
        clickOn("#row-ball", MouseButton.SECONDARY);
        click("#menu-delete");

        assertThat(rows()).containsExactly("shed", "crate");
    }

    @Test
    void aProblemMarksTheFoldedParentAndClickingItInTheConsoleRevealsTheEntity() {
        load(YARD.update(
                "rake", rake -> rake.with(Collider.SHAPE, ShapeKind.SPHERE).withData("collider", "radius", -1.0)));
        shown("#row-shed .severity-error");

        click("#status-problems", "#problems .severity-error");

        assertThat(selected()).containsExactly("rake");
        shown("#row-rake .severity-error");
    }

    @Test
    void aSelectionMadeElsewhereScrollsIntoSightAmongManyRowsThatHaveNoControls() {
        load(Scene.of(
                IntStream.range(0, 10_000).mapToObj(i -> Entity.of("e" + i)).toArray(Entity[]::new)));

        interact(() -> document.select(Selection.of("e7777")));
        click("#row-e7776");

        assertThat(selected()).containsExactly("e7776");
        assertThat(read(() -> lookup(".entity-row").queryAll().size())).isLessThan(200);
    }

    private List<String> selected() {
        return read(() -> document.selection().ids());
    }

    private List<String> rows() {
        ListView<String> list = shown("#tree-rows");
        return read(() -> List.copyOf(list.getItems()));
    }
}
