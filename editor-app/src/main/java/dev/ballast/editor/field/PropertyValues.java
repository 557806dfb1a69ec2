package dev.ballast.editor.field;

import dev.ballast.geometry.Dimension;
import dev.ballast.scene.Component;
import dev.ballast.scene.InvalidValueException;
import dev.ballast.scene.Property;
import dev.ballast.scene.Unit;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** One declared property across all owners of a subject: what to show for it, and how an edit is checked and stored. */
record PropertyValues(Subject subject, Property<?> property) {
    /** Tells whether the property deserves a row: it has an effect on every owner, or holds a value to mend. */
    boolean isShown() {
        return subject.owners().stream()
                        .allMatch(owner -> property.appliesTo(subject.values(owner), subject.dimension(owner)))
                || fault().isPresent();
    }

    boolean differsFromDefault() {
        return stored().anyMatch(data ->
                !fits(data) || !property.isDefault(property.type().normalize(data)));
    }

    /** Returns what is wrong with the first stored value that is invalid. */
    Optional<String> fault() {
        return stored().flatMap(data -> refusal(property::check, data).stream()).findFirst();
    }

    /** Tells whether every stored value has the form that the property's own control can show, in range or not. */
    boolean fitsItsControl() {
        return stored().allMatch(this::fits);
    }

    /** Tells whether all owners count in the same unit; a hinge's and a slider's limits do not. */
    boolean hasOneUnit() {
        return subject.owners().stream()
                        .map(owner -> unit(owner).symbol())
                        .distinct()
                        .count()
                == 1;
    }

    Slot slot() {
        String label = "Change " + property.label();
        return new Slot(
                subject.owners(),
                subject.owners().stream()
                        .map(owner -> shown(subject.values(owner)))
                        .toList(),
                unit(subject.owners().get(0)),
                property.range(),
                Scope.of(subject, property),
                change -> subject.edit(label, storing(change)),
                () -> subject.preview(label).taking(this::storing));
    }

    /** Returns all that a row shows, in a form that is quick to compare while the property's own data stays the same. */
    List<Object> source() {
        return subject.owners().stream()
                .<Object>map(owner -> {
                    Component values = subject.values(owner);
                    Dimension dimension = subject.dimension(owner);
                    return List.of(
                            owner,
                            dimension,
                            values.isSet(property),
                            values.data(property),
                            property.appliesTo(values, dimension),
                            property.unit(values, dimension).symbol(),
                            property.axes(values, dimension));
                })
                .toList();
    }

    void reset() {
        subject.edit("Reset " + property.label(), (owner, values) -> values.without(property.key()));
    }

    private Unit unit(String owner) {
        return property.unit(subject.values(owner), subject.dimension(owner));
    }

    private Stream<Object> stored() {
        return subject.owners().stream()
                .map(subject::values)
                .filter(values -> values.isSet(property))
                .map(values -> values.data(property));
    }

    private boolean fits(Object data) {
        return refusal(property.type()::normalize, data).isEmpty();
    }

    private boolean isLeftOut(Component values) {
        return property.whenLeftOut().isPresent() && !values.isSet(property);
    }

    private Object shown(Component values) {
        if (isLeftOut(values)) {
            return Slot.LEFT_OUT;
        }
        Object data = values.data(property);
        return fits(data) ? property.type().normalize(data) : data;
    }

    private Subject.Change storing(UnaryOperator<Object> change) {
        return (owner, values) -> {
            Object before = isLeftOut(values) ? subject.startingData(owner, property) : shown(values);
            Object after = change.apply(before);
            if (after == Slot.LEFT_OUT) {
                return values.without(property.key());
            }
            // Numbers that are out of range are mended one by one, so those still waiting must not refuse the first.
            boolean mending = fits(before) && refusal(property::check, before).isPresent();
            Object clean = mending ? property.type().normalize(after) : property.check(after);
            if (!isLeftOut(values) && clean.equals(before)) {
                return values;
            }
            return property.isDefault(clean) ? values.without(property.key()) : values.withData(property.key(), clean);
        };
    }

    private static Optional<String> refusal(Consumer<Object> check, Object data) {
        try {
            check.accept(data);
            return Optional.empty();
        } catch (InvalidValueException e) {
            return Optional.of(PropertyHelp.reasonOf(e));
        }
    }
}
