package dev.ballast.editor.field;

import java.util.Locale;
import javafx.scene.control.ColorPicker;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;

/** A swatch that opens a palette, and the colour's code. */
final class ColorField implements Field {
    private final ColorPicker swatch = new ColorPicker();
    private final TextBox code;
    private final HBox line;
    private final Remark remark;

    ColorField(FieldSpec spec) {
        remark = spec.remark();
        code = new TextBox(spec, TextBox.words(ColorField::fullCode));
        swatch.setId(spec.id() + "-swatch");
        line = Controls.line(swatch, code);
    }

    /** Accepts "fa0" and "ffaa00" for "#ffaa00". */
    private static String fullCode(String typed) {
        return typed.strip()
                .replaceFirst("^#?(\\p{XDigit})(\\p{XDigit})(\\p{XDigit})$", "$1$1$2$2$3$3")
                .replaceFirst("^\\p{XDigit}{6}$", "#$0");
    }

    private static String codeOf(Color color) {
        return String.format(
                Locale.ROOT,
                "#%02x%02x%02x",
                Math.round(color.getRed() * 255),
                Math.round(color.getGreen() * 255),
                Math.round(color.getBlue() * 255));
    }

    @Override
    public Region node() {
        return line;
    }

    @Override
    public void show(Slot slot) {
        code.show(slot);
        swatch.setOnAction(null);
        swatch.setValue(slot.common().map(value -> Color.web((String) value)).orElse(Color.TRANSPARENT));
        swatch.setOnAction(event -> remark.attempt(() -> slot.set(codeOf(swatch.getValue()))));
    }
}
