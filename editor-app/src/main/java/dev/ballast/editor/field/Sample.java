package dev.ballast.editor.field;

import dev.ballast.geometry.Dimension;
import dev.ballast.scene.Component;
import dev.ballast.scene.Property;

/** The values of one owner's component, and the world that they count in. */
public record Sample(Component values, Dimension dimension) {
    /** Tells whether a property has an effect here. */
    public boolean uses(Property<?> property) {
        return property.appliesTo(values, dimension);
    }
}
