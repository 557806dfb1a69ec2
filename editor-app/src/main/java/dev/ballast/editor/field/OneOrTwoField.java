package dev.ballast.editor.field;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;

/** One number, which a button splits into two. */
final class OneOrTwoField implements Field {
    private final NumberField both;
    private final NumberField first;
    private final NumberField second;
    private final FontIcon icon = new FontIcon();
    private final HBox line;
    private @Nullable Slot slot;
    private boolean split;

    OneOrTwoField(FieldSpec spec) {
        both = NumberField.plain(spec);
        first = NumberField.tagged(spec, "1st");
        second = NumberField.tagged(spec, "2nd");
        Button link = Controls.iconButton(
                spec.id() + "-split",
                MaterialDesignL.LINK_VARIANT,
                "Switch between one value and two",
                () -> spec.remark().attempt(this::toggle));
        link.setGraphic(icon);
        line = Controls.line(both.node(), first.node(), second.node(), link);
    }

    @Override
    public Region node() {
        return line;
    }

    @Override
    public void show(Slot next) {
        boolean sameOwner = slot != null && slot.owner().equals(next.owner());
        slot = next;
        setSplit((split && sameOwner) || next.values().stream().anyMatch(value -> value instanceof List));
        Slot pair = next.part("pair", OneOrTwoField::pair, (old, numbers) -> numbers);
        both.show(next.part("both", value -> pair(value).get(0), (old, number) -> number));
        first.show(pair.item(0));
        second.show(pair.item(1));
    }

    @Override
    public void scrubWith(Node label) {
        both.scrubWith(label);
    }

    private static List<?> pair(Object value) {
        return value instanceof List<?> two ? two : List.of(value, value);
    }

    private void toggle() {
        setSplit(!split);
        if (!split && slot != null) {
            slot.change(value -> pair(value).get(0));
        }
    }

    private void setSplit(boolean two) {
        split = two;
        icon.setIconCode(two ? MaterialDesignL.LINK_VARIANT_OFF : MaterialDesignL.LINK_VARIANT);
        Controls.show(both.node(), !two);
        Controls.show(first.node(), two);
        Controls.show(second.node(), two);
    }

    @Override
    public boolean showsUnit() {
        return !split;
    }
}
