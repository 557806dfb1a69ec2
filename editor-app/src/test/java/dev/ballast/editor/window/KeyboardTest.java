package dev.ballast.editor.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.component.Collider;
import dev.ballast.component.RigidBody;
import dev.ballast.editor.EditorFixture;
import dev.ballast.editor.control.Focus;
import dev.ballast.editor.document.Selection;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Slider;
import javafx.scene.control.TabPane;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Pane;
import javafx.stage.Window;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class KeyboardTest extends EditorFixture {
    /** The toolbar's menus and the offers repeat the menu bar, and the rest are in their row's context menu. */
    private static final String ELSEWHERE = "(menu|offer|engine|fix)-.*|add|fit|speed|.*-(reset|revert)";

    @Test
    void everyButtonTakesTabOrIsInAMenu() {
        loadASunkenCrate();
        interact(() -> document.select(Selection.of("crate", "floor")));
        run("why-no-collision");
        shown("#verdict-close");
        run("go-to-tabs");
        assertThat(read(() -> stage.getScene().getFocusOwner())).isInstanceOf(TabPane.class);
        for (String tool : List.of("tool-move", "tool-touch", "tool-joint")) {
            run(tool);
            assertThat(read(() ->
                            lookup((Node node) -> node instanceof ButtonBase || node instanceof Slider)
                                    .queryAll()
                                    .stream()
                                    .filter(control -> !control.isFocusTraversable())
                                    .map(control -> String.valueOf(control.getId()))
                                    .filter(id -> workspace.actions().find(id).isEmpty() && !id.matches(ELSEWHERE))
                                    .toList()))
                    .isEmpty();
        }
        run("section");
        run("go-to-viewport");
        click("#section-flip");
        assertThat(read(() -> stage.getScene().getFocusOwner().getId()))
                .as("a click leaves the keys where they were")
                .isEqualTo("viewport");
    }

    @Test
    void theMenuKeyOpensTheMenuOfWhatHasTheFocus() {
        loadASunkenCrate();
        run("show-problems");
        shown("#fix-crate-1");
        focus("#problems");
        push(KeyCode.DOWN);
        assertThat(menu()).containsSubsequence("Move it clear", "Ignore each other", "Copy");
        push(KeyCode.ESCAPE);

        interact(() -> document.select(Selection.of("crate")));
        for (String panel : List.of("#tree-rows", "#viewport")) {
            focus(panel);
            assertThat(menu()).contains("Add", "Duplicate");
            push(KeyCode.ESCAPE);
        }

        focus("#field-rigidBody-mass");
        assertThat(menu()).containsExactly("Reset Mass");
        click("#menu-reset-row");
        await(() -> document.scene().entity("crate").get(RigidBody.MASS) == 1);

        focus("#section-rigidBody-title");
        assertThat(menu()).containsExactly("Remove Component");
        click("#menu-remove-component");
        await(() -> !document.scene().entity("crate").has(RigidBody.COMPONENT));
        awaitTheKeysIn("#dock-inspector");

        focus("#problems");
        run("show-events");
        awaitTheKeysIn("#dock-console");
    }

    @Test
    void aDropDownKeepsEnterAndEscFromItsDialogOnlyWhileItIsOpen() {
        picker.willChoose(SAMPLES.resolve("models/mug.obj"));
        run("add-model");
        ComboBox<?> box = shown("#dialog .combo-box");
        interact(box::requestFocus);
        for (KeyCode key : List.of(KeyCode.ENTER, KeyCode.ESCAPE)) {
            push(KeyCode.F4);
            await(box::isShowing);
            push(key);
            await(() -> !box.isShowing());
            assertThat(read(box::getScene)).as("after " + key).isNotNull();
        }
        push(KeyCode.ESCAPE);
        await(() -> box.getScene() == null);
    }

    @Test
    void tabTakesABarBeforeWhatIsBelowIt() {
        assertThat(read(() -> lookup((Node node) ->
                                node instanceof BorderPane pane && pane.getTop() != null && pane.getCenter() != null)
                        .queryAllAs(BorderPane.class)
                        .stream()
                        .filter(pane -> Focus.isWithin(pane, lookup("#console").query()))
                        .toList()))
                .isNotEmpty()
                .allMatch(pane -> pane.getChildren().indexOf(pane.getTop()) == 0);
    }

    private void loadASunkenCrate() {
        load(Scene.of(
                Entity.of("floor").with(Collider.SIZE, new Vector3d(9, 1, 9)),
                Entity.of("crate")
                        .with(Entity.POSITION, new Vector3d(0, 0.7, 0))
                        .with(RigidBody.MASS, 5.0)
                        .with(Collider.COMPONENT)));
    }

    private void focus(String query) {
        Node node = shown(query);
        interact(() -> Focus.firstStopIn(node).orElseThrow().requestFocus());
    }

    /** Waits for the control that had the keys to pass them on. */
    private void awaitTheKeysIn(String query) {
        Node panel = shown(query);
        await(() -> {
            Node owner = stage.getScene().getFocusOwner();
            return Focus.isWithin(owner, panel) && (owner instanceof Pane || owner instanceof TabPane);
        });
    }

    private List<String> menu() {
        await(() -> openMenu().isEmpty());
        push(KeyCode.SHIFT, KeyCode.F10);
        await(() -> openMenu().isPresent());
        return read(() -> openMenu().orElseThrow().getItems().stream()
                .map(MenuItem::getText)
                .toList());
    }

    private static Optional<ContextMenu> openMenu() {
        return Window.getWindows().stream()
                .flatMap(window -> window instanceof ContextMenu menu ? Stream.of(menu) : Stream.empty())
                .findFirst();
    }
}
