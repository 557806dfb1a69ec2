package dev.ballast.editor.field;

import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.layout.Region;

/** The control for one value. It is made once, and shown new slots as the selection and the values change. */
interface Field {
    /** Returns the part that stands beside the label. */
    Region node();

    void show(Slot slot);

    /** Returns the part that needs the full width, under the label. */
    default Optional<Region> details() {
        return Optional.empty();
    }

    /** Lets a drag on the row's label change the value, where the value is one number. */
    default void scrubWith(Node label) {}

    /** Tells whether the control has room for the unit; if not, the row's label shows it. */
    default boolean showsUnit() {
        return false;
    }
}
