package dev.ballast.editor.field;

import dev.ballast.scene.Component;
import dev.ballast.scene.InvalidValueException;
import dev.ballast.scene.Property;

/**
 * What one owner holds for one property.
 *
 * @param stored the data, or {@link Slot#LEFT_OUT}
 * @param shown the same in its clean form, or the default that stands in for it
 * @param fits whether it has the form that the property's own control can show, in range or not
 * @param fault what is wrong with it; empty where nothing is
 */
record Reading(Object stored, Object shown, boolean fits, String fault) {
    static Object storedIn(Component values, Property<?> property) {
        return values.data().getOrDefault(property.key(), Slot.LEFT_OUT);
    }

    static Reading of(Object stored, Property<?> property) {
        if (stored == Slot.LEFT_OUT) {
            return new Reading(stored, property.whenLeftOut().isPresent() ? stored : property.defaultData(), true, "");
        }
        try {
            return new Reading(stored, property.check(stored), true, "");
        } catch (InvalidValueException fault) {
            return faulty(stored, property, PropertyHelp.reasonOf(fault));
        }
    }

    private static Reading faulty(Object stored, Property<?> property, String fault) {
        try {
            return new Reading(stored, property.type().normalize(stored), true, fault);
        } catch (InvalidValueException wrongForm) {
            return new Reading(stored, stored, false, fault);
        }
    }

    boolean isFaulty() {
        return !fault.isEmpty();
    }
}
