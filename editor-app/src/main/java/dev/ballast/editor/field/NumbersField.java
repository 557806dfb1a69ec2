package dev.ballast.editor.field;

import dev.ballast.scene.Component;
import dev.ballast.scene.Data;
import dev.ballast.scene.Entity;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;

/** A few numbers side by side: a vector, a rotation's angles, or the ends of an interval. */
final class NumbersField implements Field {
    private final List<NumberField> parts;
    private final UnaryOperator<Slot> view;
    private final HBox line;

    private NumbersField(FieldSpec spec, UnaryOperator<Slot> view, String... names) {
        this.view = view;
        parts = Stream.of(names).map(name -> NumberField.tagged(spec, name)).toList();
        line = Controls.line(parts.stream().map(NumberField::node).toArray(Node[]::new));
        line.setId(spec.id());
    }

    static NumbersField vector(FieldSpec spec) {
        return new NumbersField(spec, slot -> slot, "x", "y", "z");
    }

    static NumbersField rotation(FieldSpec spec) {
        return new NumbersField(spec, NumbersField::asAngles, "x", "y", "z");
    }

    static NumbersField interval(FieldSpec spec) {
        return new NumbersField(
                spec, slot -> slot.part("ends", ends -> ends, (old, ends) -> inOrder(ends)), "min", "max");
    }

    /** Shows a rotation as angles. A stored quaternion stays one until an angle really changes. */
    static Slot asAngles(Slot rotation) {
        return rotation.part(
                "angles", NumbersField::angles, (old, angles) -> angles.equals(angles(old)) ? old : angles);
    }

    private static Object angles(Object rotation) {
        if (((List<?>) rotation).size() == 3) {
            return rotation;
        }
        Component stored = Component.named(Entity.OWN).withData(Entity.ROTATION.key(), rotation);
        return stored.with(Entity.ROTATION, stored.get(Entity.ROTATION)).data(Entity.ROTATION);
    }

    private static Object inOrder(Object interval) {
        List<?> ends = (List<?>) interval;
        if ((Double) ends.get(0) > (Double) ends.get(1)) {
            throw new IllegalArgumentException("The minimum, " + Data.describe(ends.get(0))
                    + ", must not be above the maximum, " + Data.describe(ends.get(1)) + ".");
        }
        return interval;
    }

    @Override
    public Region node() {
        return line;
    }

    @Override
    public void show(Slot slot) {
        Slot numbers = view.apply(slot);
        for (int i = 0; i < parts.size(); i++) {
            parts.get(i).show(numbers.item(i));
            Controls.show(
                    parts.get(i).node(), parts.size() < 3 || slot.scope().axes().has(i));
        }
    }
}
