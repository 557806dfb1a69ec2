package dev.ballast.scene;

import java.util.List;
import java.util.function.UnaryOperator;

/** A way to cure a {@link Problem}. Nothing is worked out until it is asked for its changes. */
public final class Fix {
    private final String label;
    private final UnaryOperator<Scene> edit;

    private Fix(String label, UnaryOperator<Scene> edit) {
        this.label = label;
        this.edit = edit;
    }

    /** Declares a fix. The label is a short order, such as "Remove the joint". */
    public static Fix of(String label, UnaryOperator<Scene> edit) {
        return new Fix(label, edit);
    }

    /** Declares a fix that edits one entity, and does nothing once that is gone. */
    public static Fix of(String label, String entityId, UnaryOperator<Entity> edit) {
        return of(label, scene -> scene.contains(entityId) ? scene.update(entityId, edit) : scene);
    }

    public String label() {
        return label;
    }

    /**
     * Returns the changes to make to the scene that has the problem, generated entities included. Other fixes may have
     * been applied to it first. This can take a moment, as when it looks for a free place.
     */
    public List<SceneChange> changes(Scene scene) {
        return scene.changesTo(edit.apply(scene));
    }

    @Override
    public String toString() {
        return label;
    }
}
