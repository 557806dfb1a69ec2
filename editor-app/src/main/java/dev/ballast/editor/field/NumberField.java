package dev.ballast.editor.field;

import dev.ballast.scene.Data;
import dev.ballast.scene.Unit;
import dev.ballast.scene.ValueType;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** One number, with either its unit after it or, as a part of several, a tag before it that can be dragged. */
final class NumberField implements Field {
    /** The floats in a model's file leave up to this many degrees where 0 is meant. */
    private static final double ANGLE_NOISE = 1e-4;

    static final TextBox.Notation NOTATION = new TextBox.Notation() {
        @Override
        public String exact(Object value) {
            return Data.format((Double) value);
        }

        @Override
        public String brief(Object value, Unit unit, Predicate<String> fits) {
            double number = (Double) value;
            return NumberText.fitting(unit.equals(Unit.DEGREES) && Math.abs(number) < ANGLE_NOISE ? 0 : number, fits);
        }

        @Override
        public boolean isValid(Object value, Slot slot) {
            return slot.range().contains((Double) value);
        }

        @Override
        public Object read(String text, Slot slot) {
            double number = Arithmetic.evaluate(text, slot.unit());
            if (!slot.range().contains(number)) {
                throw new IllegalArgumentException("The value must be "
                        + (number < slot.range().min()
                                ? "at least " + PropertyHelp.amount(slot.range().min(), slot.unit())
                                : "at most " + PropertyHelp.amount(slot.range().max(), slot.unit()))
                        + ".");
            }
            return number;
        }

        @Override
        public UnaryOperator<Object> change(String text, Slot slot) {
            return Adjustment.read(text, slot.unit()).orElseGet(() -> TextBox.Notation.super.change(text, slot));
        }
    };

    private final FieldSpec spec;
    private final TextBox box;
    private final Label unit = new Label();
    private final HBox frame;
    private @Nullable Slot slot;

    private NumberField(FieldSpec spec) {
        this.spec = spec;
        box = new TextBox(spec, NOTATION);
        frame = Controls.stretch(new HBox(box));
        frame.getStyleClass().add("number");
    }

    static NumberField plain(FieldSpec spec) {
        NumberField field = new NumberField(spec);
        field.unit.getStyleClass().add("unit");
        field.unit.setMinWidth(Region.USE_PREF_SIZE);
        field.frame.getChildren().add(field.unit);
        return field;
    }

    /** Returns the field for one of several numbers, such as "x" or "min". */
    static NumberField tagged(FieldSpec whole, String name) {
        NumberField field = new NumberField(whole.part(name, ValueType.NUMBER));
        Label tag = new Label(name.length() == 1 ? name.toUpperCase(Locale.ROOT) : name);
        tag.setId(field.spec.id() + "-label");
        tag.getStyleClass().addAll("tag", "tag-" + name);
        tag.setMinWidth(Region.USE_PREF_SIZE);
        tag.setMaxHeight(Double.MAX_VALUE);
        field.frame.getChildren().add(0, tag);
        field.frame.getStyleClass().add("tagged");
        field.scrubWith(tag);
        return field;
    }

    @Override
    public Region node() {
        return frame;
    }

    @Override
    public void show(Slot next) {
        slot = next;
        unit.setText(next.unit().symbol());
        box.show(next);
    }

    @Override
    public void scrubWith(Node label) {
        Scrubber.install(label, () -> Optional.ofNullable(frame.isVisible() ? slot : null), spec);
    }

    @Override
    public boolean showsUnit() {
        return true;
    }
}
