package dev.ballast.editor.inspector;

import dev.ballast.component.Collider;
import dev.ballast.component.RigidBody;
import dev.ballast.editor.EditorFixture;
import dev.ballast.editor.document.Selection;
import dev.ballast.scene.Entity;
import java.util.List;
import java.util.Objects;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** The moves that a user makes in a form. */
public abstract class InspectorFixture extends EditorFixture {
    protected static Entity crate(String id) {
        return Entity.of(id).with(Collider.COMPONENT).with(RigidBody.COMPONENT);
    }

    protected void select(String... ids) {
        interact(() -> document.select(Selection.of(ids)));
        settle();
    }

    /** Clicks into a field, which selects its text, and types over it. */
    protected void typeInto(String field, String text) {
        TextField box = shown(field);
        interact(() -> box.getScene().getRoot().requestFocus());
        clickOn(box);
        await(() -> box.isFocused() && box.getSelectedText().equals(box.getText()));
        write(text, 0);
    }

    /** Puts a text into a field and presses Enter. It spares the robot, which takes a frame for every key. */
    protected void enter(String field, String text) {
        TextField box = shown(field);
        interact(() -> {
            box.requestFocus();
            box.setText(text);
            box.fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.ENTER, false, false, false, false));
        });
        settle();
    }

    /** Opens a picker, searches it, and takes the first match. */
    protected void pick(String picker, String search) {
        click(picker);
        TextField box = shown("#picker-search");
        settle();
        interact(() -> box.setText(search));
        type(KeyCode.ENTER);
        settle();
    }

    protected void awaitTheKeysOn(String control) {
        Node node = shown(control);
        await(() -> node.getScene().getFocusOwner() == node);
    }

    protected String typed(String field) {
        TextField box = shown(field);
        return read(box::getText);
    }

    /** Returns every text that can be seen in a part of a window. */
    protected List<String> textsIn(String part) {
        Node root = shown(part);
        return read(() ->
                from(root)
                        .lookup((Node node) -> node instanceof Labeled && canBeSeen(node))
                        .queryAllAs(Labeled.class)
                        .stream()
                        .map(Labeled::getText)
                        .filter(Objects::nonNull)
                        .toList());
    }

    protected boolean isShown(String query) {
        return read(() ->
                lookup(query).match(InspectorFixture::canBeSeen).tryQuery().isPresent());
    }

    private static boolean canBeSeen(Node node) {
        return node == null || (node.isVisible() && canBeSeen(node.getParent()));
    }

    protected Entity entity(String id) {
        return read(() -> document.scene().entity(id));
    }
}
