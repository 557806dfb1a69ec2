package dev.ballast.editor.field;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;

/** One number, or three where all three have an effect or are in the file. */
final class OneOrThreeField implements Field {
    private final NumberField one;
    private final NumbersField three;
    private final HBox line;

    OneOrThreeField(FieldSpec spec) {
        one = NumberField.plain(spec);
        three = NumbersField.vector(spec);
        three.node().setId(spec.id() + "-parts");
        line = Controls.line(one.node(), three.node());
    }

    @Override
    public Region node() {
        return line;
    }

    @Override
    public void show(Slot slot) {
        boolean split = slot.scope().axes().y()
                || slot.values().stream().map(OneOrThreeField::shortest).anyMatch(List.class::isInstance);
        Controls.show(one.node(), !split);
        Controls.show(three.node(), split);
        one.show(slot.part("one", value -> triple(value).get(0), (old, number) -> number));
        three.show(slot.within(Scope.WHOLE).part("three", OneOrThreeField::triple, (old, numbers) -> numbers));
    }

    @Override
    public void scrubWith(Node label) {
        one.scrubWith(label);
    }

    @Override
    public boolean showsUnit() {
        return one.node().isVisible();
    }

    private static List<?> triple(Object value) {
        return value instanceof List<?> numbers ? numbers : List.of(value, 0.0, 0.0);
    }

    private static Object shortest(Object value) {
        Object first = triple(value).get(0);
        return triple(first).equals(value) ? first : value;
    }
}
