package dev.ballast.editor.field;

import dev.ballast.scene.Component;
import dev.ballast.scene.Property;
import java.util.List;

/** What a form edits: the same component of one entity or of several, or the project's settings. */
public interface Subject {
    /** A change to the component of each owner. It refuses by throwing an {@link IllegalArgumentException}. */
    @FunctionalInterface
    interface Change {
        Component apply(String owner, Sample held);
    }

    /** Returns the ids of those whose values are edited together; there is at least one. */
    List<String> owners();

    /** Returns what the owners hold, the first one's first. Owners that hold the same may share a sample. */
    List<Sample> samples();

    /** Returns the data that a left-out key takes when it is first set. */
    Object startingData(String owner, Property<?> property);

    /** Changes all owners in one step, or none of them. */
    void edit(String label, Change change);

    Preview<Change> preview(String label);

    /** Tells whether an owner is a part of a prefab, and has a value of its own for this key. */
    default boolean isOverridden(String key) {
        return false;
    }

    /** Gives each owner that overrides a key the prefab's value again. */
    default void revert(String key) {}
}
