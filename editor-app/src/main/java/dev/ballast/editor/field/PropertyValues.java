package dev.ballast.editor.field;

import dev.ballast.geometry.Axes;
import dev.ballast.geometry.Dimension;
import dev.ballast.scene.Component;
import dev.ballast.scene.Property;
import dev.ballast.scene.Unit;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * One declared property across the owners of a subject: what to show for it, and how an edit is checked and stored.
 * Owners on which it has no effect are left alone, unless they hold a value to mend.
 */
final class PropertyValues {
    private final Subject subject;
    private final Property<?> property;
    private final Map<Object, Reading> readings = new LinkedHashMap<>();
    private final Map<String, Unit> units = new LinkedHashMap<>();
    private final Set<Axes> axes = new HashSet<>();
    private final Set<Dimension> worlds = EnumSet.noneOf(Dimension.class);
    private boolean forSomeOnly;

    /** Reads the owners in one pass, and checks each different value once. */
    PropertyValues(Subject subject, Property<?> property) {
        this.subject = subject;
        this.property = property;
        for (Sample sample : subject.samples()) {
            Object stored = Reading.storedIn(sample.values(), property);
            if (concerns(sample, stored)) {
                readings.computeIfAbsent(stored, data -> Reading.of(data, property));
                Unit unit = property.unit(sample.values(), sample.dimension());
                units.putIfAbsent(unit.symbol(), unit);
                axes.add(property.axes(sample.values(), sample.dimension()));
                worlds.add(sample.dimension());
            } else {
                forSomeOnly = true;
            }
        }
    }

    /** Tells whether the property deserves a row. */
    boolean isShown() {
        return !readings.isEmpty();
    }

    /** Tells whether there are owners on which it has no effect, such as spheres among boxes for a size. */
    boolean isForSomeOnly() {
        return forSomeOnly;
    }

    boolean differsFromDefault() {
        return readings.values().stream()
                .anyMatch(reading -> reading.stored() != Slot.LEFT_OUT && !property.isDefault(reading.shown()));
    }

    /** Returns what is wrong with the first stored value that is invalid. */
    Optional<String> fault() {
        return readings.values().stream()
                .filter(Reading::isFaulty)
                .map(Reading::fault)
                .findFirst();
    }

    boolean fitsItsControl() {
        return readings.values().stream().allMatch(Reading::fits);
    }

    /** Tells whether all owners count in the same unit; a hinge's and a slider's limits do not. */
    boolean hasOneUnit() {
        return units.size() == 1;
    }

    Slot slot() {
        String label = "Change " + property.label();
        return new Slot(
                subject.owners(),
                readings.values().stream().map(Reading::shown).toList(),
                units.values().iterator().next(),
                property.range(),
                Scope.of(property, axes, worlds),
                change -> subject.edit(label, storing(change)),
                () -> subject.preview(label).taking(this::storing));
    }

    void reset() {
        subject.edit(
                "Reset " + property.label(),
                (owner, held) -> concerns(held, Reading.storedIn(held.values(), property))
                        ? held.values().without(property.key())
                        : held.values());
    }

    void revert() {
        subject.revert(property.key());
    }

    private boolean concerns(Sample sample, Object stored) {
        return sample.uses(property)
                || (stored != Slot.LEFT_OUT && Reading.of(stored, property).isFaulty());
    }

    private Subject.Change storing(UnaryOperator<Object> change) {
        return (owner, held) -> {
            Component values = held.values();
            Reading old = Reading.of(Reading.storedIn(values, property), property);
            if (!concerns(held, old.stored())) {
                return values;
            }
            boolean leftOut = old.shown() == Slot.LEFT_OUT;
            Object before = leftOut ? subject.startingData(owner, property) : old.shown();
            Object after = change.apply(before);
            if (after == Slot.LEFT_OUT) {
                return values.without(property.key());
            }
            // Numbers that are out of range are mended one by one, so those still waiting must not refuse the first.
            Object clean = old.fits() && old.isFaulty() ? property.type().normalize(after) : property.check(after);
            if (!leftOut && clean.equals(before)) {
                return values;
            }
            return property.isDefault(clean) ? values.without(property.key()) : values.withData(property.key(), clean);
        };
    }
}
