package dev.ballast.editor.field;

import java.util.function.UnaryOperator;
import javafx.scene.control.Button;
import javafx.scene.layout.Background;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;

/** A swatch that opens a {@link ColorMixer}, and the colour's code. */
final class ColorField implements Field {
    private final Region patch = new Region();
    private final Button swatch = new Button("", patch);
    private final TextBox code;
    private final HBox line;
    private final Remark remark;

    ColorField(FieldSpec spec) {
        remark = spec.remark();
        code = new TextBox(spec, TextBox.words(ColorField::fullCode));
        patch.getStyleClass().add("patch");
        swatch.setId(spec.id() + "-swatch");
        swatch.getStyleClass().addAll("field-button", "swatch");
        swatch.setAccessibleText("Mix the colour");
        swatch.setTooltip(Controls.tooltip("Mix the colour. Enter or a click elsewhere keeps it, and Esc cancels."));
        line = Controls.line(swatch, code);
    }

    /** Accepts "fa0" and "ffaa00" for "#ffaa00". */
    private static String fullCode(String typed) {
        return typed.strip()
                .replaceFirst("^#?(\\p{XDigit})(\\p{XDigit})(\\p{XDigit})$", "$1$1$2$2$3$3")
                .replaceFirst("^\\p{XDigit}{6}$", "#$0");
    }

    private static Color colorOf(Object code) {
        return Color.web((String) code);
    }

    @Override
    public Region node() {
        return line;
    }

    @Override
    public void show(Slot slot) {
        code.show(slot);
        patch.setBackground(
                Background.fill(slot.common().map(ColorField::colorOf).orElse(Color.TRANSPARENT)));
        swatch.setOnAction(event -> mix(slot));
    }

    private void mix(Slot slot) {
        Preview<UnaryOperator<Object>> edit = slot.previews().get();
        ColorMixer.open(
                line,
                colorOf(slot.values().get(0)),
                new Preview<>(
                        color -> remark.attempt(() -> edit.show().accept(old -> ColorMixer.codeOf(color))),
                        () -> remark.attempt(edit.commit()),
                        edit.cancel()));
    }
}
