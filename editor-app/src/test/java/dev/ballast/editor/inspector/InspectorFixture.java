package dev.ballast.editor.inspector;

import dev.ballast.component.Collider;
import dev.ballast.component.RigidBody;
import dev.ballast.editor.EditorFixture;
import dev.ballast.editor.document.Selection;
import dev.ballast.scene.Entity;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;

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

    protected void enter(String field, String text) {
        typeInto(field, text);
        type(KeyCode.ENTER);
        settle();
    }

    /** Opens a picker, searches it, and takes the first match. */
    protected void pick(String picker, String search) {
        click(picker);
        shown("#picker-search");
        settle();
        write(search, 0);
        type(KeyCode.ENTER);
        settle();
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
